/* Who fights: `forces` and `terrain`. */
#pragma once

#include "scenario/scenario.h"

void read_forces(Scenario *scenario, Report *report, const Node *list);
void write_forces(Node *root, const Scenario *scenario);

/* Whether each entry of this `forces` has a `terrain`, so that the scenario's own does nothing. False for NULL. */
bool forces_overrule_terrain(const Node *forces);
