/* From a scenario back to a tree. */
#pragma once

#include "scenario/entries.h"

/* The scenario in one fixed form, however it was typed, with its collection inline. It has no `rules`, `paper` or
 * `theme`: those are the caller's to add. */
Node *scenario_write(const Scenario *scenario);

/* Without quotes if it is a plain number. */
Node *write_seed(const char *text);
