/* One version of the scenario's text, read and laid. Nothing changes a board: a gesture makes new text, and so a new
 * one. Every request brings its text, and the editor only remembers the last few boards, to save laying them again. */
#pragma once

#include "api/job.h"
#include "editor/wire.h"

#define BOARD_NAME "the scenario" /* for its messages. Having no folder, it names files as the host knows them */

typedef struct RealPlace RealPlace;

struct Editor {
    Sandtable core; /* the host's, but that it reads the attachments first */
    /* The files that the request being answered brings, for a battle that is not of the host's folder: in base 64, by
     * the path that the scenario gives. May be NULL. */
    const json_t *attachments;
    Files host_files; /* for a request that brings none */
    /* The player's pieces, as that request brings them (belongings.h); and a pair of records, before and after, for
     * each that it changes. No board depends on them. */
    json_t *owned, *owned_changes;
    Folder folder;
    const char *tiles; /* the host's address for them, or NULL */
    RealPlace *place;
    Node *methods;     /* the built-in ones */
    GPtrArray *boards; /* the latest last */
};

typedef enum { PIECE_FEATURE, PIECE_CROSSING, PIECE_OBJECTIVE, PIECE_ZONE, PIECE_ARRIVAL } PieceSort;
extern const char *const PIECE_SORT_NAMES[];

/* Anything on the map that can be picked up. */
typedef struct {
    PieceSort sort;
    int index;        /* in the table's list of that sort */
    const char *kind; /* its terrain's id or style, `ford` or `bridge`; or the name of its sort */
    int entry;        /* in the scenario's list of that sort; −1 if the engine alone knows of it */
    Pose pose;
    bool locked; /* rolling again would leave it where it is */

    /* What it is, on the board's table. Those of the other sorts are NULL. */
    const Feature *feature;
    const Crossing *crossing;
    const Objective *objective;
    const Zone *zone;
    const Arrival *arrival;
    const Description *description; /* the entry of `features` that it came from, or NULL */
} MapPiece;

typedef struct {
    Editor *editor;
    char *text;
    Report *report;
    const Source *source;     /* of the text, in the report; NULL if it is no text at all */
    const Scenario *scenario; /* NULL after an error, as are the next two */
    const Table *table;
    GArray *pieces;

    Job *job;
    Sandtable core;     /* the editor's, but that it notes the files that it reads */
    GHashTable *stamps; /* from the path of each to its stamp, which is "" if it could not be read */
} Board;

/* A reference for the caller. It is never NULL. */
Board *board_open(Editor *editor, const char *text);
Board *board_ref(Board *board);
void board_unref(Board *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_unref)

/* A digest, to tell whether a file has changed; "" for NULL. */
char *stamp_of(GBytes *bytes);

static inline const MapPiece *board_piece(const Board *board, int index)
{
    return &g_array_index(board->pieces, MapPiece, index);
}

/* The index of the nearest piece of the same sort and kind, and of the same entry if it has one; or −1. */
int board_find(const Board *board, const MapPiece *like);

/* Where the setup sheet measures to. */
static inline Point piece_tape_point(const MapPiece *piece)
{
    return piece->feature ? feature_tape_point(piece->feature) : piece->pose.at;
}
