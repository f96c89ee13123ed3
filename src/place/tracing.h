/* From a field of heights to contours that can be cut. */
#pragma once

#include "place/ground.h"

/* The heights are in layers, and reach past the table's edges. Ground that has none of the `tops` on it is left out,
 * as is a spur that a valley has cut off from its hill. */
void lay_contours(Ground *ground, const Raster *heights, int levels, const Path *tops);
