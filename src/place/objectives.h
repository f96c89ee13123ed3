/* Objectives that have no position. */
#pragma once

#include "place/ground.h"

/* Spreads them evenly between the zones of a finished table, on ground that can be reached. The two sides are served
 * alike unless the terrain is in the way. */
void lay_objectives(Ground *ground);

/* A rule of the method that the objective would break at this place, or NULL. */
const Clause *objective_breaks(const Ground *ground, const Objective *objective, Point at);
