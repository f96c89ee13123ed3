/* The pieces that a club owns. */
#pragma once

#include "scenario/scenario.h"

void read_collection(Scenario *scenario, Report *report, const Node *node);
void write_collection(Node *root, const Scenario *scenario);

/* `shortage` means nothing without a collection, and is written only with one. */
void check_shortage(Scenario *scenario, Report *report, const Node *value);
void write_shortage(Node *root, const Scenario *scenario);

/* What one entry is called: by its `name`, or else by its size. NULL after a fault. */
char *owned_read_name(Report *report, const Node *entry, const Terrain *terrain, Units units);
