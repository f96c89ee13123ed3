/* The record of a method, for the sheets to tell: its steps, tables and rules in words, and what the dice gave. It is
 * kept as the tree that a saved table holds under `procedure` (docs/saved-table.md). */
#pragma once

#include "yaml/read.h"

enum { MOST_CHART_COLUMNS = 8 };

/* A copy of a saved one, in which the sheets will find all that they look for. NULL after a fault. */
Node *procedure_read(Report *report, const Node *saved);

/* The same check for its `story` alone, which may be NULL. */
void procedure_check_story(Report *report, const Node *story);

/* "Squares, after early Warhammer 40,000". The result belongs to the caller. */
char *procedure_credit(const Node *procedure);
