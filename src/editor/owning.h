/* Changes to the pieces that are owned (belongings.h), and to a battle's `collection`, which follows them. One that is
 * in a file of its own is first written in, since the editor writes no file but the scenario.
 *
 * A feature whose piece is renamed, or is removed, or was resized in another battle, keeps its place and shape. */
#pragma once

#include "editor/change.h"

/* Brings the battle's copies of the player's pieces up to date. Whatever is not held or locked is laid afresh. */
void owning_join(Change *change);

/* The same, by itself: perhaps the same board. NULL after an error. */
Board *owning_joined(Report *report, Board *board);

/* These change the list and then join it. `index` is among the belongings. What they do to the player's own records is
 * added to the editor's `owned_changes`. */
void owning_add(Change *change, const Terrain *terrain);
void owning_remove(Change *change, int index);

/* Features that use the piece follow it to a new size. */
void owning_set(Change *change, int index, const char *key, const Node *value);

/* The battle's own pieces become the player's. */
void owning_adopt(Change *change);

/* A piece with no name is called by its size, so other units rename it. */
void owning_restate(Change *change, Units units);

/* Joins, without the kinds that only the present game has. Those of the battle's own take the kind that they are like.
 */
void owning_leave_game(Change *change);

/* Gives a fresh start the pieces that the last battle lists itself, if that is how this player keeps theirs. */
void owning_inherit(Change *change, const Board *last);
