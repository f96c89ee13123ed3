/* From a scenario back to a tree. */
#pragma once

#include "scenario/scenario.h"

/* The scenario in one fixed form, however it was typed, with its collection inline. It has no `rules`, `paper` or
 * `theme`: those are the caller's to add. */
Node *scenario_write(const Scenario *scenario);

/* One entry of `features`. */
Node *write_description(const Description *description, const Battle *battle);

/* Without quotes if it is a plain number. */
Node *write_seed(const char *text);
