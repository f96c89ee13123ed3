/* A method's way of choosing terrain: its steps are followed with the seed's dice. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* Adds the method's objectives to the bare table, as many as `seed` throws for. */
void throw_for_objectives(const Scenario *scenario, const char *seed, Selection *selection);

/* Adds a slot for each piece. Warns of each rule that had to give way. */
void throw_for_pieces(Report *report, const Scenario *scenario, Selection *selection);

/* Adds a request for each piece that no pin stands for, and what the method asks of the whole table. */
void request_picks(const Scenario *scenario, Selection *selection);

/* Adds to the table's procedure what the dice gave, and what came of it. */
void record_method(const Selection *selection, const Outcome *outcomes, Table *table);
