/* What the forces fight for, and who comes late: `objectives`, and a force's `enters`. */
#pragma once

#include "scenario/scenario.h"

void read_objectives(Scenario *scenario, Report *report, const Node *node);
void read_arrivals(Scenario *scenario, Report *report, const Node *list, int force);

/* Both. The root has its `forces` already. */
void write_objectives(Node *root, const Scenario *scenario);

/* One entry of the list. */
Node *write_objective(const Objective *objective, const Battle *battle);
