/* A board, as the page shows it. src/web/types.js describes each field. */
#pragma once

#include "editor/board.h"
#include "editor/wire.h"

/* Its text and faults; and if it is sound, its table, with a map to fit in `room`. `known` is as for picture_begin_map.
 */
json_t *view_write(const Editor *editor, const Board *board, Point room, const json_t *known);

/* Each side's ground, and a sentence on how even the table is. */
json_t *balance_write(const Table *table);
