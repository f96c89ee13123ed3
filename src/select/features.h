/* The scenario's `features`, and the places that it wants kept clear. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* Adds requests for every entry that no line or card has used. Lowers each force's `walls` by the pins that count
 * against its purchase. Returns the `counted` pins that nothing in the scenario asks for, and so a method may. */
GPtrArray *select_features(const Scenario *scenario, Selection *selection, int walls[LIMIT_FORCES]);

/* Lists on the table the pieces that found no room. */
void record_features(const Selection *selection, const Outcome *outcomes, Table *table);

/* How well a pin that is `counted` stands for one of an entry's pieces; 0 if it cannot. */
int pin_likeness(const Description *pin, const Description *entry);
