/* How pieces lie together, so that a table reads as one piece of country. */
#pragma once

#include "rules/rules.h"

/* Reads the rules' `affinities`, once their terrains and landscapes are known. The first `built_in` have our names. */
void affinities_read(Rules *rules, Report *report, int built_in);

/* Whether an exchange step for this landscape puts the terrain into the deck. */
bool landscape_brings(const Rules *rules, const Landscape *landscape, const Terrain *terrain);
