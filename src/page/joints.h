/* Splitting a piece that is too large for the material into parts that key together. */
#pragma once

#include "geom/path.h"

/* Rings that together make up `ring`, each of which nest_fits the sheet even when `spare` larger all round. */
GPtrArray *joints_split(const Path *ring, Point sheet, double gap, double spare);
