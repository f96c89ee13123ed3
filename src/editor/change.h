/* One gesture's edit, while it is made. It is taken only if the new text is a sound scenario.
 *
 * The entries of `features` are changed as descriptions, which keep their indexes until the end. Then only the keys
 * that differ are written, so that the rest stays as the player typed it. Anything else is changed in the draft
 * directly. */
#pragma once

#include "editor/board.h"
#include "yaml/draft.h"

typedef struct {
    Report *report; /* an error here refuses the gesture */
    Board *board;   /* as things stood before */
    Draft *draft;
    GPtrArray *entries;  /* a changed copy of each of the scenario's descriptions, or NULL; and then the new ones */
    GArray *gone;        /* a bool for each */
    GStringChunk *texts; /* for names that the entries borrow */
    MapPiece focus;      /* what to select afterwards; its `kind` is NULL for nothing */
    /* The board's features and objectives that the piece in hand has only been pushed under, and so does not carry. */
    GPtrArray *bystanders;
} Change;

/* The board must be sound. */
Change change_begin(Report *report, Board *board);
void change_clear(Change *change);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Change, change_clear)

static inline const Battle *change_battle(const Change *change)
{
    return &change->board->table->battle;
}

/* An entry as it now stands; NULL if it is gone. */
const Description *change_peek(const Change *change, int index);

/* The same, to alter. */
Description *change_entry(Change *change, int index);

/* What takes this feature's place, now that its entry may have changed: perhaps several stretches, or none. */
GPtrArray *change_derive(const Change *change, const Feature *feature);

/* The same, if its entry were this. */
GPtrArray *change_derive_from(const Change *change, const Feature *feature, const Description *entry);

void change_drop(Change *change, int index);

/* Takes the description, and returns its index. */
int change_add(Change *change, Description *description);

/* Whether any line or entry still has this name. */
bool change_has_name(const Change *change, const char *name);

/* What an entry stands for, if it is a pin that stands for anything; else NULL. */
const Slot *change_slot(const Change *change, int index);

/* A pin that stands for one of another entry's pieces must keep that entry's name and host. This frees it, by taking
 * one from that entry's count. It does nothing to any other. */
void change_detach(Change *change, int index);

/* Gives a line's pins up, so that the engine lays it afresh; and with `removed`, the line itself. */
void change_free_line(Change *change, int line, bool removed);

/* Takes the flagged entries out of a list in the text. If that would leave none, the key gets `instead`, or with NULL
 * goes too. */
bool change_remove(Change *change, const char *key, const bool *gone, const char *instead);

/* Writes the entries into the draft. No more may be changed after it. False after an error. */
bool change_write(Change *change);

/* Writes them, and lays the new text. NULL if the gesture is refused; the report then says why. */
Board *change_finish(Change *change);

/* The engine lays every piece with an eye to the others, so moving one would move the rest. Before the first touch, the
 * table is therefore held: all that the engine laid is written into the text, and marked `rolled`. This gives the same
 * table, with nothing left to the engine: perhaps the same board. NULL after an error. */
Board *board_hold(Report *report, Board *board);
