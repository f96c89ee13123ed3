/* Tiled roofs, from above. */
#pragma once

#include "art/painters.h"

/* Roofs that do not overlap can share these. */
typedef struct {
    Plate *shadows;
    Plate *pitches[3]; /* from the best lit to the least */
    Plate *tiles, *eaves;
} Roofs;

Roofs roofs_new(const Brush *brush);

/* A hipped roof: one pitch rises from each wall, to a ridge that is `span` in from it. */
void roofs_add(const Brush *brush, const Roofs *roofs, const Path *walls, double span);

/* On four walls: two pitches, with the ridge along its length. */
void roofs_add_gabled(const Brush *brush, const Roofs *roofs, const Path *walls);

/* Where the hip from a corner meets the ridge. */
Point hip_top(const Path *walls, int corner, double span);
