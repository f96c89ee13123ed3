/* Thin washes of colour, as a map is tinted by hand. Each covers the part of a raster that is above some level. */
#pragma once

#include "art/brush.h"
#include "geom/raster.h"

/* `strength` runs from 0, which would not show, to 1, which hides what is beneath. Nothing without tints. */
void wash_above(const Brush *brush, const Raster *raster, double level, Colour colour, double strength);

/* How steeply the ground of these heights falls away from the light: 1 for one in one, and negative where it faces
 * the light. */
Raster *wash_shade(const Raster *heights);

/* The distance inside a ring, and 0 outside it. */
Raster *wash_depths(const Path *ring, double cell);

/* Light and shade on a mound that fills the ring, which brings out its ridge and spurs. */
void wash_mound(const Brush *brush, const Path *ring, double strength);
