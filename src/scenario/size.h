/* The table's size and units. */
#pragma once

#include "scenario/scenario.h"

/* Also settles the units, so it must run before any other reader. */
void read_table(Scenario *scenario, Report *report, const Node *root);
