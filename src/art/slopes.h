/* The smooth ground that a stack of flat layers stands for, from which its shading and hachures are drawn. */
#pragma once

#include "land/levels.h"

/* Its height in layers, so that each contour lies at a whole number. The ground levels out at about `run` from the
 * nearest contour, half a layer above or below that. A line along the `frame` is no contour, but where the table ends.
 */
Raster *slopes_new(const Levels *levels, Box frame, double cell, double run);

/* The way straight downhill. Its length is the fall, in layers, for each unit of distance. */
Point slopes_fall(const Raster *heights, Point at);
