/* The saved table (docs/saved-table.md). Every format that was ever released must keep opening. */
#pragma once

#include "table/table.h"

enum { SAVED_FORMAT = 2 }; /* the newest */

/* In format 1 if version 1.0 would print it rightly, unless `least_format` is higher. */
Node *saved_write(const Table *table, int least_format);

/* Gives a fresh table's numbers the values that they would be read back with, so that both print alike: the last bit of
 * 3 × 25.4 can tip where a label goes. Points are rounded already, as they are laid. */
void saved_round_numbers(Table *table);

/* The exchange, the deck and its odds, as `deck --json` prints them. */
Node *saved_write_deck(const Table *table);

/* Whether this program can read the tree's format; if not, says why. Ask before loading its `rules`. */
bool saved_is_readable(Report *report, const Node *root);

/* Its `procedure`, which holds the terrain that its method brought, for rules_load; or NULL. */
const Node *saved_procedure(const Node *root);

/* NULL after a fault. Keys that it does not know are left alone, for the scripts that add their own. */
Table *saved_read(Report *report, const Node *root, const Rules *rules);
