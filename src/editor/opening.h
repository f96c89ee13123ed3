/* Where a scenario's text comes from: a file, a saved table or an example. Each result belongs to the caller. */
#pragma once

#include "editor/board.h"
#include "editor/wire.h"

/* A scenario is only decoded, whatever faults it has. A saved table becomes a scenario that gives it again, and then
 * `*converted` is set. NULL after an error. */
char *opening_text(Editor *editor, Report *report, const char *name, GBytes *bytes, bool *converted);

/* A scenario with the files that it names written in, so that it can go anywhere. NULL after an error. */
char *opening_alone(Sandtable *core, Report *report, const char *name, const char *text);

/* The names of the examples. The first two are to start from. */
extern const char *const EXAMPLE_NAMES[];

/* It stands alone. */
char *opening_example(Editor *editor, int index);

enum { FRESH_STARTS = 2 }; /* the first examples, which are for the player's own battles */

/* A fresh start, with what belongs to the player and not to the last battle: paper, materials, centimetres and the
 * collection. NULL if that would not be sound. */
Board *opening_carry_over(Editor *editor, Board *fresh, const Board *last);
