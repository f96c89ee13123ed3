/* From a tree to a scenario. */
#pragma once

#include "scenario/scenario.h"

/* `root` may be NULL, for all defaults. After faults the result holds defaults in their place, and must not be run. */
Scenario *scenario_read(const Files *files, Report *report, const Node *root, const Rules *rules, StackStore *stacks);

enum { MOST_BARE_FEET = 20 }; /* a table with no unit is in feet, if its sides are no more than this */

/* Whether each entry of this `forces` has a `terrain`, so that the scenario's own does nothing. False for NULL. */
bool forces_overrule_terrain(const Node *forces);
