/* Changes to the fight, from the fields that fight.c offers. */
#pragma once

#include "editor/board.h"

/* One way in which a river, road or coast may run, by the keys of `lines`. */
typedef struct {
    const char *name, *label;
    Banks banks;
    Edge edge, from, to;
} Way;

/* Ends with one that has no name. */
extern const Way WAYS[];

/* `key` is one of the scenario's, like `title` or `forces.1.edge`; or `forces.add`, `forces.1.remove` and the like. An
 * empty value leaves it unsaid. The board must be sound. NULL if the change is refused, and then the report says why.
 */
Board *settings_change(Report *report, Board *board, const char *key, const char *value);

/* What else a setting did, which the player may not have expected; or NULL. */
char *settings_tell(const Board *before, const Board *after, const char *key);
