/* Gestures on objectives. Before any, `objectives` is written as a list that has one entry for each. */
#pragma once

#include "editor/change.h"

/* Those that are `rolled` lose their places. If they are all a method's, it is asked again. */
void objectives_release(Change *change);

/* The same for a table that stays held, and so has no dice to say how many there are. */
void objectives_unplace(Change *change);

/* More or fewer, for the engine to place. */
void objectives_set_count(Change *change, int count);

bool objective_is_locked(const Board *board, int index);

/* The rest are for a table that is held. Under a symmetry they act on the objective at its image too. */
void objective_add(Change *change, Point at, double reach_mm);
void objective_move(Change *change, int index, Point to);
void objective_lock(Change *change, int index, bool locked);
void objective_remove(Change *change, int index);

/* A NULL value removes the key. */
void objective_set(Change *change, int index, const char *key, const Node *value);

/* Those that stand upon a feature follow its new name; or with NULL, stay where they are. */
void objectives_rehost(Change *change, const char *old_name, const char *name);
