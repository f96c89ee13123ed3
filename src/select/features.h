/* The scenario's `features`, and the places that it wants kept clear. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* Adds a slot for each entry that has no position. */
void list_features(const Scenario *scenario, Matching *matching);

/* For every entry that no line or card has used. */
void request_features(const Scenario *scenario, Selection *selection);

/* Lists on the table what found no room, of these pieces and the method's. */
void record_unplaced(const Selection *selection, const Outcome *outcomes, Table *table);
