/* A method's way of choosing terrain: its steps are followed with the seed's dice. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* Adds the method's objectives to the bare table, as many as `seed` throws for. */
void select_objectives(const Scenario *scenario, const char *seed, Selection *selection);

/* Adds a request for each piece, but for those that `pins` stand for. Warns of each rule that had to give way. */
void select_method(Report *report, const Scenario *scenario, const GPtrArray *pins, Selection *selection);

/* Gives the table its procedure, and lists the pieces that found no room. */
void record_method(const Selection *selection, const Outcome *outcomes, Table *table);
