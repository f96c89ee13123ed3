/* Every key at the top of a scenario, each declared once. The reader, the writer, the editor's plain controls and the
 * schema all follow these rows. */
#pragma once

#include "scenario/key.h"

/* Ends with one that has no name. */
extern const Key KEYS[];

/* NULL if there is none. */
const Key *key_find(const char *name);

/* Adds the keys that are `saved` to the root of a saved table, but for those that have their default. */
void keys_save(Node *root, const Battle *battle);

/* Reads them from there into the table's battle. */
void keys_load(Table *table, Report *report, const Node *root);
