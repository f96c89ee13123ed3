/* The pieces that a club owns. */
#pragma once

#include "scenario/scenario.h"

void read_collection(Scenario *scenario, Report *report, const Node *node);
