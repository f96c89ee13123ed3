/* The pieces that a club owns. */
#pragma once

#include "scenario/scenario.h"

void read_collection(Scenario *scenario, const Files *files, Report *report, const Node *node);

/* What one entry is called: by its `name`, or else by its size. NULL after a fault. */
char *owned_read_name(Report *report, const Node *entry, const Terrain *terrain, Units units);
