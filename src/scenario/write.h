/* From a scenario back to a tree. */
#pragma once

#include "scenario/scenario.h"

/* The scenario in one fixed form, however it was typed, with its collection inline. It has no `rules`, `paper` or
 * `theme`: those are the caller's to add. */
Node *scenario_write(const Scenario *scenario);

/* Without quotes if it is a plain number. */
Node *write_seed(const char *text);

/* One entry of `features`, and one of `objectives`. */
Node *write_description(const Description *description, const Battle *battle);
Node *write_objective(const Objective *objective, const Battle *battle);

/* Adds the keys that say where a line runs. */
void write_route(Node *entry, const Line *line, Units units);
