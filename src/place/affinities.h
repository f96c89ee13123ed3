/* Where the rules' affinities would have a piece lie: by water, on a road, at the end of a range. */
#pragma once

#include "place/spot.h"

/* Whether it holds for this terrain in this fight. */
bool affinity_applies(const Ground *ground, const Affinity *affinity, const Terrain *terrain);

/* The features on the table that it draws a piece to, as claims. */
GPtrArray *affinity_targets(const Ground *ground, const Affinity *affinity);

/* Adds spots by the features that the piece is drawn to. Each has its affinity's weight as its score. */
void affinity_spots(const Ground *ground, const Request *request, GArray *spots, Random *random);

/* How much a card leans to this place, for being on the side whose landscape brought it into the deck. */
double affinity_lean(const Ground *ground, const Request *request, Point at);

/* Whether a piece of this terrain could help to make a pass that the table still lacks. */
bool affinity_wants_pass(const Ground *ground, const Terrain *terrain);
