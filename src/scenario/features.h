/* What the players lay by hand: `features`. */
#pragma once

#include "scenario/scenario.h"

/* After the forces, lines and collection, which its entries may name. */
void read_features(Scenario *scenario, Report *report, const Node *list);
