#include "editor/hold.h"

#include "api/pins.h"
#include "editor/objectives.h"
#include "scenario/release.h"
#include "table/describe.h"

Board *board_hold(Editor *editor, Report *report, Board *board)
{
    if (pins_are_complete(board->scenario, board->table))
        return board_ref(board);
    for (PinFit fit = FIT_SHORT;; fit++) {
        g_auto(Change) change = change_begin(editor, report, board);
        if (change_write(&change)) /* it has no entries to change */
            pins_write(change.draft,
                       &(PinOrder){board->scenario, board->table, board->job->input.selection, .fit = fit});
        g_autoptr(Board) held = change_finish(&change);
        if (!held || fit == FIT_CLOSE || tables_match(board->table, held->table))
            return g_steal_pointer(&held);
    }
}

void change_release(Change *change)
{
    g_autofree bool *gone = release_features(change->board->scenario);
    for (int i = 0; i < LENGTH(change->board->scenario->features); i++)
        if (gone[i])
            change_drop(change, i);
    objectives_release(change);
    draft_set(change->draft, "held", NULL);
}

bool piece_is_locked(const Board *board, const MapPiece *piece)
{
    const Description *description = piece_description(board, piece);
    if (piece->sort == PIECE_OBJECTIVE)
        return objective_is_locked(board, piece->index);
    return description ? description_has_position(description) && !description->pin.rolled : piece->sort >= PIECE_ZONE;
}
