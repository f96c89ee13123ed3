/* The rivers, coasts and roads of the campaign map: `lines`. */
#pragma once

#include "scenario/scenario.h"

void read_lines(Scenario *scenario, Report *report, const Node *list);
