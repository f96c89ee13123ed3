/* Keeping a table symmetrical while it is laid. Without a symmetry, these do nothing. */
#pragma once

#include "place/ground.h"

/* Gives a twin to each feature that was laid since the last call. One that lies across its own image stands alone, and
 * so does a sangar, which is one side's purchase. */
void lay_twins(Ground *ground);

/* After the feature has changed its outline. */
void twin_follow(Ground *ground, const Feature *feature);

/* Lowers a piece's room to grow, so that it stays on its own side of its twin. */
void twin_keep_off(const Ground *ground, const Feature *feature, Raster *room);
