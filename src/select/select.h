/* From a scenario to the requests for one table. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* The seed is given apart from the scenario, so that one scenario can roll many. `round_seed` throws for the number of
 * objectives, which an event's tables share; it is NULL for a table on its own. A held table heeds neither. The result
 * borrows the scenario. NULL after an error, such as a recorded card that is not in the deck. */
Selection *select_terrain(Report *report, const Scenario *scenario, const char *seed, const char *round_seed);

/* Gives a table that was laid from a selection its notes and its record. `outcomes` has one for each request. */
void select_record(const Scenario *scenario, const Selection *selection, const Outcome *outcomes, Table *table);
