/* Before format 3, a saved table had the size and whole outline of a club's piece only in its scenario. */
#pragma once

#include "table/table.h"

/* Gives them to a table that was just read and lacks them. `scenario` is the tree that was saved with it. If that is
 * NULL or broken, the table does without. */
void upgrade_owned_pieces(Table *table, const Node *scenario);
