/* What features are `upon` and `along`. Several may share a name, and then it means each of them. */
#pragma once

#include "scenario/scenario.h"

/* Reports names that are unknown, unsuitable or in a circle, and gives each description its depth. `list` is the
 * `features` that they were read from. */
void check_hosts(Scenario *scenario, Report *report, const Node *list);
