/* The saved table (docs/saved-table.md). This is today's format; upgrade/saved.c lifts the earlier ones. */
#pragma once

#include "table/table.h"

enum { SAVED_FORMAT = 3 };

Node *saved_write(const Table *table);

/* Gives a fresh table's numbers the values that they would be read back with, so that both print alike: the last bit of
 * 3 × 25.4 can tip where a label goes. Points are rounded already, as they are laid. */
void saved_round_numbers(Table *table);

/* The exchange, the deck and its odds, as `deck --json` prints them. */
Node *saved_write_deck(const Table *table);

/* NULL after a fault. Keys that it does not know are left alone, for the scripts that add their own. */
Table *saved_read(Report *report, const Node *root, const Rules *rules);

/* The deck, its exchanges and the draws, which a held table's record has too. */
void saved_write_deal(Node *root, const Table *table);
void saved_read_deal(Report *report, const Node *root, Table *table);

/* A feature's place and form, which a pin's `saved` has too. The reader gives NULL after a fault. */
void feature_write(const Feature *feature, const Battle *battle, Node *map);
Feature *feature_read(Report *report, const Node *map, const Rules *rules, const Battle *battle);

/* Points are `[x, y]`, in millimetres, and one off the table is a fault. A ring is a valid polygon, or else NULL. */
Node *point_write(Point point);
Node *path_write(const Path *path);
Point point_read(Report *report, const Node *node, const Battle *battle);
Path *ring_read(Report *report, const Node *node, const Battle *battle);
