/* Holding a table to the guarantees in docs/rules.md, whoever made it. */
#pragma once

#include "table/breach.h"
#include "table/table.h"

/* Every Breach, in an array that owns them. Areas should be `spacing_mm` apart. */
GArray *table_check(const Table *table, double spacing_mm);
