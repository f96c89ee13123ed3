/* The table's size and units, and positions on it. */
#pragma once

#include "scenario/scenario.h"

/* Also settles the units, so it must run before any other reader. */
void read_table(Scenario *scenario, Report *report, const Node *root);

/* `[east, north]` from the south-west corner. False after a fault. */
bool read_position(const Scenario *scenario, Report *report, const Node *node, Point *position);
