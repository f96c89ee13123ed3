/* Lifts the scenarios and saved tables of every earlier release into today's form. theme.h does so for themes. */
#pragma once

#include "table/table.h"
#include "yaml/draft.h"

/* Turns a saved table's tree, of any format, into today's. False after reporting that it has no format, or a newer one.
 * Some of the user's own keys may go, so the tree is for reading, and is not to be saved. */
bool upgrade_saved(Report *report, Node *root);

/* Gives a table that was just read the sizes of its owned pieces, if it lacks them. `scenario` is the tree that was
 * saved with it. If that is NULL or broken, the table does without. */
void upgrade_owned_pieces(Table *table, const Node *scenario);

/* Turns old pins into today's, in a scenario's tree. Those under `pinned` go before the other `features`, as they were
 * laid; but with `last` they follow them, for a saved table that knows those by their indexes. */
void upgrade_pins(Report *report, Node *scenario, bool last);

/* The same for the text of a sound scenario, so that its entries are those that were read. It returns the draft, which
 * may be NULL. */
Draft *upgrade_draft(Draft *draft);

/* Makes wide spaces plain in the seed of a freshly parsed scenario, unless its file escapes them, as `pin` does. */
void upgrade_seed(Node *scenario);
