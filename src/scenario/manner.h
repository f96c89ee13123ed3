/* How the terrain is chosen and laid: `method`, `draws` and `spacing`; and the `conditions` of the fight. */
#pragma once

#include "scenario/scenario.h"

/* Which method it is. That comes first, since a method has defaults for other keys. */
void read_method_choice(Scenario *scenario, Report *report, const Node *value);
void write_method_choice(Node *root, const Scenario *scenario);

/* The method itself: after `symmetry`, and the forces, whose landscapes may settle its inputs. */
void read_method(Scenario *scenario, Report *report);

void read_draws(Scenario *scenario, Report *report, const Node *value);

/* A method's own gap takes the place of the scenario's. */
void follow_method_spacing(Scenario *scenario, Report *report, const Node *value);
void write_spacing(Node *root, const Scenario *scenario);

void read_conditions(Scenario *scenario, Report *report, const Node *value);
void write_conditions(Node *root, const Scenario *scenario);
