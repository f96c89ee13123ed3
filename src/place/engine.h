/* From a scenario to a battlefield. The seed is given apart from the scenario, so that one scenario can roll many. */
#pragma once

#include "scenario/scenario.h"

/* The exchange, the contact throws and the cards drawn, with nothing laid yet. NULL after an error. */
Battlefield *engine_deal(Report *report, const Scenario *scenario, const char *seed);

/* The whole table. NULL after an error: a card that is not in the deck, or a line or sangar that finds no ground. */
Battlefield *engine_roll(Report *report, const Scenario *scenario, const char *seed);
