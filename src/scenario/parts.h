/* The readers of a scenario's parts, in the order in which they must run. Private to this folder. */
#pragma once

#include "scenario/scenario.h"

/* Also settles the units. */
void read_table(Scenario *scenario, Report *report, const Node *root);
void read_forces(Scenario *scenario, Report *report, const Node *root);
void read_lines(Scenario *scenario, Report *report, const Node *list);
void read_deck_changes(Scenario *scenario, Report *report, const Node *root);
void read_records(Scenario *scenario, Report *report, const Node *list);
void read_collection(Scenario *scenario, Report *report, const Node *node);
void read_pins(Scenario *scenario, Report *report, const Node *list);

/* `[east, north]` from the south-west corner. False after a fault. */
bool read_position(const Scenario *scenario, Report *report, const Node *node, Point *position);

/* Warns if the players ask for something that their desert would not have. */
void check_belongs(const Scenario *scenario, Report *report, const Node *node, const Terrain *terrain);

/* The value of `key` if the entry is a map of `keys`; else the entry itself, as a short form. */
const Node *read_entry(Report *report, const Node *entry, const char *key, const char *const *keys);
