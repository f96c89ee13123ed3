#include "editor/hold.h"

#include "api/pins.h"
#include "editor/adding.h"
#include "editor/objectives.h"
#include "table/describe.h"

/* NULL after an error. */
static Board *write_down(Editor *editor, Report *report, Board *board, bool finely)
{
    g_auto(Pins) pins =
        pins_new(board->scenario, board->table, &(PinOrder){board->table->features, true, finely, true});
    if (node_count(pins.entries) == 0 && !objectives_are_loose(board))
        return board_ref(board);
    g_auto(Change) change = change_begin(editor, report, board);
    objectives_hold(&change);
    return change_write(&change) && pins_write(&pins, change.draft) ? change_finish(&change) : NULL;
}

Board *board_hold(Editor *editor, Report *report, Board *board)
{
    g_autoptr(Board) held = write_down(editor, report, board, false);
    if (!held || held == board || tables_match(board->table, held->table))
        return g_steal_pointer(&held);
    return write_down(editor, report, board, true);
}

static bool is_stray(const Board *board, const MapPiece *piece)
{
    const Feature *feature = piece_feature(board, piece);
    const Description *entry = piece_description(board, piece);
    return feature && !feature_is_copy(feature) && !feature_is_border(feature) &&
           !(entry && description_has_position(entry));
}

/* A piece of the method's that no pin stands for, and that found no room. */
static bool is_stray_miss(const Unplaced *unplaced)
{
    return unplaced->card < 0 && unplaced->entry < 0;
}

/* Holding has just given it a pin, which is the last of its like. */
static void disown_miss(Change *change, const Unplaced *miss)
{
    for (int i = LENGTH(change->entries) - 1; i >= 0; i--) {
        const Description *pin = change_peek(change, i);
        if (pin && pin->left_out && !g_str_equal(pin->left_out, NEVER_ROLLED) &&
            g_str_equal(description_kind(pin), miss->kind)) {
            change_entry(change, i)->left_out = NEVER_ROLLED;
            return;
        }
    }
}

bool board_has_strays(const Board *board)
{
    bool any = false;
    FOR_EACH_IN (const MapPiece, piece, board->pieces)
        any = any || is_stray(board, piece);
    FOR_EACH_IN (const Unplaced, unplaced, board->table->unplaced)
        any = any || is_stray_miss(unplaced);
    return any;
}

Board *board_shed_strays(Editor *editor, Report *report, Board *board)
{
    if (!board_has_strays(board))
        return board_ref(board);
    g_autoptr(Board) held = board_hold(editor, report, board);
    if (!held)
        return NULL;
    g_auto(Change) change = change_begin(editor, report, held);
    FOR_EACH_IN (const MapPiece, piece, board->pieces) {
        const MapPiece like = {piece->sort, piece->index, piece->kind, -1, piece->pose};
        const int found = is_stray(board, piece) ? board_find(held, &like) : -1;
        if (found >= 0 && board_piece(held, found)->entry >= 0)
            adding_remove(&change, board_piece(held, found));
    }
    for (int i = LENGTH(held->scenario->features); i < LENGTH(change.entries); i++)
        if (change_peek(&change, i)->left_out && !change_peek(&change, i)->card)
            change_entry(&change, i)->left_out = NEVER_ROLLED;
    FOR_EACH_IN (const Unplaced, unplaced, board->table->unplaced)
        if (is_stray_miss(unplaced))
            disown_miss(&change, unplaced);
    return change_finish(&change);
}

bool board_is_held(const Board *board)
{
    FOR_EACH (const Description, entry, board->scenario->features)
        if (entry->rolled)
            return true;
    return false;
}

void change_release(Change *change)
{
    for (int i = 0; i < LENGTH(change->entries); i++)
        if (change_peek(change, i) && change_peek(change, i)->rolled)
            change_drop(change, i);
    objectives_release(change);
}

bool piece_is_locked(const Board *board, const MapPiece *piece)
{
    const Description *description = piece_description(board, piece);
    const Feature *feature = piece_feature(board, piece);
    if (piece->sort == PIECE_OBJECTIVE)
        return objective_is_locked(board, piece->index);
    if (description)
        return description_has_position(description) && !description->rolled;
    return piece->sort >= PIECE_ZONE || (feature && feature->fixed);
}
