/* Telling what was not placed. */
#pragma once

#include "table/table.h"

/* A line for each card, and one for all the pieces of a kind: "8 × ruin, as no room is left for it on the table". The
 * list ends with NULL, and is the caller's. */
GStrv unplaced_tell(const Table *table);
