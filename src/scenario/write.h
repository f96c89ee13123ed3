/* From a scenario back to a tree. */
#pragma once

#include "scenario/scenario.h"

/* The scenario in one fixed form, however it was typed, with its collection inline. It has no `rules`, `paper` or
 * `theme`: those are the caller's to add. */
Node *scenario_write(const Scenario *scenario);

/* The same, pinning exactly these features of a table that was rolled from it. */
Node *scenario_write_pinned(const Scenario *scenario, const Table *table, const GPtrArray *features);
