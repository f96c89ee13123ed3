/* Finding a way between obstacles. */
#pragma once

#include "geom/raster.h"

/* Appends to `route` the corners of a way from its last point to `goal`, and then `goal` itself. The way keeps `room`
 * above `need` wherever it can choose, and prefers more. False if there is none. */
bool route_extend(Path *route, const Raster *room, Point goal, double need);
