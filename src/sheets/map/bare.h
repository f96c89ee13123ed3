/* The ground and the terrain alone, for a printed mat or a virtual tabletop. */
#pragma once

#include "sheets/map/layout.h"

/* Enough for a mat to wrap round a board, if the map has that much to mirror. */
double bare_map_most_bleed(const Table *table, double ratio);

/* One page of exactly the table's size at the ratio, with any bleed round it; or the same on tiles. */
void print_bare_map(Document *document, const Table *table, const LayoutOrder *order);
