/* The engine lays every piece with an eye to the others, so moving one would move the rest. Before the first touch, the
 * table is therefore held: all that the engine laid is written into the text, and marked `rolled`. Rolling again
 * releases it. */
#pragma once

#include "editor/change.h"

/* The same table, with nothing left to the engine: perhaps the same board. NULL after an error. */
Board *board_hold(Editor *editor, Report *report, Board *board);

/* Takes out the record and the pieces that are `rolled`, and leaves those that are locked or laid by hand. */
void change_release(Change *change);

/* Whether rolling again would leave it where it is. */
bool piece_is_locked(const Board *board, const MapPiece *piece);
