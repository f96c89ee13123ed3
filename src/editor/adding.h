/* Gestures that put a feature or crossing on the table, or take one off. The table must be held. */
#pragma once

#include "editor/change.h"

/* Whether a new piece of this terrain can be put down whole, or drawn point by point. */
bool adding_drops(const Terrain *terrain);
bool adding_draws(const Terrain *terrain);

/* One point is the place of a piece, which reaches `size` east and north; or with no size, of the usual piece. More
 * points are its outline or its path. */
void adding_feature(Change *change, const Terrain *terrain, const Path *points, Point size);
void adding_crossing(Change *change, CrossingKind kind, Point at);

/* A step away; or several, if other pieces stand there. */
Point adding_free_spot(const Board *board, Point from, Point step);

/* Beside the original. */
void adding_copy(Change *change, const Feature *feature);

void adding_remove(Change *change, const MapPiece *piece);

/* Puts a piece of another terrain in its place, with its outline and name. */
void adding_exchange(Change *change, const Feature *feature, const Terrain *terrain);
