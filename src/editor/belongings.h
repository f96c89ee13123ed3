/* The pieces that a battle may be laid from: the player's, which every request brings, and any that it lists itself.
 *
 * The player's are records like entries of `collection`, each with an `id`. One that is removed stays, as `gone`. A
 * battle's text has copies of them, as they were when they last mattered to it, and a copy is known by that id. Any
 * other entry is the battle's own; and so is a copy that someone has typed over, which hides its original there. */
#pragma once

#include "editor/board.h"

typedef struct {
    Owned piece;          /* its terrain is NULL if it cannot be laid in this battle */
    bool named;           /* or else it is called by its size */
    const char *id;       /* which an entry that has none takes from what it says */
    const json_t *record; /* the player's; NULL if it is the battle's own */
    int entry;            /* in the battle's collection; or −1 */
    bool gone;
} Belonging;

typedef struct {
    GArray *list; /* the battle's own, and then one for each record */
    GStringChunk *texts;
} Belongings;

/* With NULL for `records`, every entry is the battle's own. Unless `wanted` is NULL, only those that serve for it. */
Belongings belongings_of(const Board *board, const json_t *records, const Terrain *wanted);
void belongings_clear(Belongings *belongings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Belongings, belongings_clear)

/* Takes its piece from an entry of `collection`. False after an error. */
bool belonging_read(Belonging *belonging, Report *report, const Node *entry, const Board *board, GStringChunk *texts);

/* As an entry of `collection`, with units. A copy of the player's has its `id`. */
Node *belonging_write(const Belonging *belonging);

/* As a record of the player's. */
json_t *belonging_record(const Belonging *belonging);
