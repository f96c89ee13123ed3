/* A marker for each objective: a disc as wide as its reach, or where that is too large, a token and a measuring strip.
 */
#pragma once

#include "sheets/markers/rows.h"

void add_objective_markers(MarkerRows *rows, const Table *table);
