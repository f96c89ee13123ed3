/* The ground and the terrain alone, for a printed mat or a virtual tabletop. */
#pragma once

#include "sheets/map/layout.h"

/* One page of exactly the table's size at the ratio, with any bleed round it. */
void print_bare_map(Document *document, const Table *table, const LayoutOrder *order);
