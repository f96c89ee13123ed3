/* Choosing terrain and laying it, put together. */
#pragma once

#include "select/select.h"

/* The whole table for a selection. NULL after an error, such as a line or sangar that finds no ground. */
Table *roll_selection(Report *report, const Scenario *scenario, const Selection *selection);

/* Selects with this seed first. */
Table *roll_seed(Report *report, const Scenario *scenario, const char *seed);
