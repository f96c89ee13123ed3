/* Objectives that have no position. */
#pragma once

#include "table/table.h"

/* Spreads them evenly between the zones of a finished table, on ground that can be reached. It takes no chance, so the
 * two sides are served alike unless the terrain is in the way. */
void lay_objectives(Table *table);
