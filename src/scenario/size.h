/* How large things are: `table`, `scale` and `ledge`. */
#pragma once

#include "scenario/scenario.h"

enum { MOST_BARE_FEET = 20 }; /* a table with no unit is in feet, if its sides are no more than this */

/* Also settles the units, so only the method choice may be read before it. */
/* After `units`. If the scenario gives none, the table's size settles them. */
void read_table(Scenario *scenario, Report *report, const Node *size);
void write_table(Node *root, const Scenario *scenario);

void read_scale(Scenario *scenario, Report *report, const Node *scale);
void write_scale(Node *root, const Scenario *scenario);

/* If the ledge and the ground scale make a slope that is no hill by the rules. */
void warn_if_too_gentle(const Scenario *scenario, Report *report);
