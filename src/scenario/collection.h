/* The pieces that a club owns. */
#pragma once

#include "scenario/scenario.h"

void read_collection(Scenario *scenario, const Files *files, Report *report, const Node *node);
