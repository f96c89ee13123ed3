/* The table's size and units. */
#pragma once

#include "scenario/scenario.h"

enum { MOST_BARE_FEET = 20 }; /* a table with no unit is in feet, if its sides are no more than this */

/* Also settles the units, so only the method choice may be read before it. */
void read_table(Scenario *scenario, Report *report, const Node *root);
