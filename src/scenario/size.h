/* The table's size and units. */
#pragma once

#include "scenario/scenario.h"

/* Also settles the units, so only the recipe may be read before it. */
void read_table(Scenario *scenario, Report *report, const Node *root);
