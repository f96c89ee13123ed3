/* Saved tables of earlier formats (docs/saved-table.md). Every one that was ever released must keep opening. */
#pragma once

#include "yaml/node.h"

/* Turns a saved table's tree, of any format, into today's. False after reporting that it has no format, or a newer one.
 * Some of the user's own keys may go, so the tree is for reading, and is not to be saved. */
bool upgrade_saved(Report *report, Node *root);
