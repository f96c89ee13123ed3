/* From a tree to a scenario. */
#pragma once

#include "scenario/scenario.h"

/* `root` may be NULL, for all defaults. After faults the result holds defaults in their place, and must not be run. */
Scenario *scenario_read(const Files *files, Report *report, const Node *root, const Rules *rules);
