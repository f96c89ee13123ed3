/* Bringing a piece right up to the neighbour that its spot names. */
#pragma once

#include "place/spot.h"

/* Where the origin of this ring, which is turned already, must lie for it to be just over `gap` from the neighbour. */
Point neighbour_approach(const Spot *spot, const Path *turned, double gap);

/* Moves the facing side of a four-sided plot on to the neighbour's, so that the two fit together, and its pose to its
 * new middle. False if it then leaves `bounds`, or is no longer longest along its pose. */
bool neighbour_square_up(const Spot *spot, Path *plot, Pose *pose, double gap, Box bounds);

/* Whether a piece that has slid in from the table's edge still abuts, or still flanks. */
bool neighbour_is_close(const Spot *spot, const Path *outline, Point mark);
