/* Who fights: `forces` and `terrain`. */
#pragma once

#include "scenario/scenario.h"

void read_forces(Scenario *scenario, Report *report, const Node *root);
