/* What `title` and `seed` need beyond being read as lines. */
#pragma once

#include "scenario/scenario.h"

/* After the forces and the method, which give the default. */
void default_title(Scenario *scenario, Report *report, const Node *value);

void default_seed(Scenario *scenario, Report *report, const Node *value);
