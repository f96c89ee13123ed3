/* Where the forces set up: `deployment`. */
#pragma once

#include "scenario/scenario.h"

/* The map alone. It comes before the forces, since it may decide their edges. */
void read_map_choice(Scenario *scenario, Report *report, const Node *node);

/* After the forces. */
void read_zones(Scenario *scenario, Report *report, const Node *node);
void write_zones(Node *root, const Scenario *scenario);
