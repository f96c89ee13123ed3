/* Deployment in words: where each force sets up, who comes later, and the objectives. */
#pragma once

#include "table/table.h"

enum { MOST_ZONE_CORNERS = 12 }; /* that are worth measuring one by one */

/* A zone's corners. If part of its rim is an arc round the table's centre, only the arc's ends are among them, and
 * `radius_mm` is set. */
Path *zone_corners(const Battle *battle, const Zone *zone, double *radius_mm);

/* For each zone and arrival in turn, a force's name and then the rest of a sentence about it. Ends with NULL. */
GStrv phrase_deployment(const Table *table);

/* The same for each objective. */
GStrv phrase_objectives(const Table *table);
