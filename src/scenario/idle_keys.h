/* Keys that can do nothing where they stand. Stored scenarios have them and must still open, so each draws
 * a warning and not an error. */
#pragma once

#include "scenario/scenario.h"

/* `entry` is the one that the description was read from, without a fault. */
void warn_of_idle_keys(const Scenario *scenario, Report *report, const Node *entry, const Description *description);

/* Those at the top of a scenario that has been read whole. */
void warn_of_idle_settings(const Scenario *scenario, Report *report);

/* The parts of a method that ask for zones, on a table that has none. */
void warn_if_zoneless(const Scenario *scenario, Report *report);

/* The keys about cards, where none are drawn. */
void warn_of_card_keys(const Scenario *scenario, Report *report);
