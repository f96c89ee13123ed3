/* The part of table_check that is of zones, objectives and arrivals. */
#pragma once

#include "table/breach.h"
#include "table/table.h"

/* Adds each Breach of GUARANTEE_FORCES. */
void check_forces(const Table *table, GArray *breaches);
