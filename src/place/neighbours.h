/* Bringing a piece right up to the neighbour that its spot names. */
#pragma once

#include "place/tactics.h"

/* Where the origin of this ring, which is turned already, must lie for it to be just over `gap` from the neighbour. */
Point neighbour_approach(const Spot *spot, const Path *turned, double gap);

/* Moves the facing side of a four-sided plot on to the neighbour's, so that the two fit together. */
void neighbour_square_up(const Spot *spot, Path *plot, double gap);
