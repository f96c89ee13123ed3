/* A board, as the page shows it. src/web/types.js describes each field. */
#pragma once

#include "editor/board.h"
#include "editor/wire.h"

/* Its text and faults; and if it is sound, its table, with a map to fit in `room`. */
json_t *view_write(const Editor *editor, const Board *board, Point room);

/* Each side's ground, and a sentence on how even the table is. */
json_t *balance_write(const Table *table);

/* It changes whenever one of the files that the scenario names does. */
json_t *named_stamp(const Board *board);

/* The paths of those that could not be read. Until they can, it may name others that are not known of. */
json_t *lacking_files(const Board *board);
