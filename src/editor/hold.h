/* The engine lays every piece with an eye to the others, so moving one would move the rest. Before the first touch, all
 * that it laid is therefore written into the text and marked `rolled`. Rolling again takes those out. */
#pragma once

#include "editor/change.h"

/* The same table, with nothing left to the engine: perhaps the same board. NULL after an error. */
Board *board_hold(Editor *editor, Report *report, Board *board);

/* Takes out the pieces that are `rolled`, and leaves those that are locked or laid by hand. */
void change_release(Change *change);

/* Whether rolling again would leave it where it is. */
bool piece_is_locked(const Board *board, const MapPiece *piece);

/* Whether any feature is written down only to hold it still. */
bool board_is_held(const Board *board);

/* Whether the engine laid, or failed to lay, any piece that the text does not pin. */
bool board_has_strays(const Board *board);

/* After a change to a held table. A method's throws may hang on what changed, such as how many owned pieces are left,
 * and then it lays pieces that were not there. This takes them off. A reference, or NULL after an error. */
Board *board_shed_strays(Editor *editor, Report *report, Board *board);
