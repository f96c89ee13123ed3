/* From a scenario to a table. The seed is given apart from the scenario, so that one scenario can roll many. */
#pragma once

#include "scenario/scenario.h"

/* The exchange, the contact throws and the cards drawn, with nothing laid yet. NULL after an error. */
Table *engine_deal(Report *report, const Scenario *scenario, const char *seed);

/* The whole table. NULL after an error: a card that is not in the deck, or a line or sangar that finds no ground. */
Table *engine_roll(Report *report, const Scenario *scenario, const char *seed);
