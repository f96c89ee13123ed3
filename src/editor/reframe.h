/* When the table's size or units change, the positions and bare lengths in the text must still mean something. */
#pragma once

#include "editor/change.h"

/* Every position keeps its place on the table, in proportion, and every length stays as long as it was. */
bool reframe(Draft *draft, const Battle *from, const Battle *to);

/* Afterwards, pieces and zones that are given by a size are scaled as outlines were; but not standard hills, or those
 * that people own. A map by hand that names its ground scale still covers as much ground.
 * A reference for the caller, or NULL after an error. */
Board *reframe_pieces(Editor *editor, Report *report, Board *board, const Battle *from);
