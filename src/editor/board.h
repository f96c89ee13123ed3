/* One version of the scenario's text, read and laid. Nothing changes a board: a gesture makes new text, and so a new
 * one. Every request brings its text, and the editor only remembers the last few boards, to save laying them again. */
#pragma once

#include "api/job.h"
#include "editor/attachments.h"

#define BOARD_NAME "the scenario" /* for its messages. Having no folder, it names files as the host knows them */

struct Editor {
    Sandtable core; /* the host's, but that it reads the attachments first */
    Attachments attachments;
    Folder folder;
    Node *methods;     /* the built-in ones */
    GPtrArray *boards; /* the latest last */
};

typedef enum { PIECE_FEATURE, PIECE_CROSSING, PIECE_OBJECTIVE, PIECE_ZONE, PIECE_ARRIVAL } PieceSort;
extern const char *const PIECE_SORT_NAMES[];

/* Anything on the map that can be picked up. */
typedef struct {
    PieceSort sort;
    int index;        /* in the table's list of that sort */
    const char *kind; /* its terrain's id, `ford` or `bridge`; or the name of its sort */
    int entry;        /* in the scenario's list of that sort; −1 if the engine alone knows of it */
    Pose pose;
} MapPiece;

typedef struct {
    char *text;
    Report *report;
    const Source *source;     /* of the text, in the report; NULL if it is no text at all */
    const Scenario *scenario; /* NULL after an error, as are the next two */
    const Table *table;
    GArray *pieces;

    Job *job;
    Sandtable core;     /* the editor's, but that it notes the files that it reads */
    Files files;        /* which it reads by these */
    GHashTable *stamps; /* from the path of each to its stamp, which is "" if it could not be read */
} Board;

/* A reference for the caller. It is never NULL. */
Board *board_open(Editor *editor, const char *text);
Board *board_ref(Board *board);
void board_unref(Board *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_unref)

/* Whether the files that it names are as they were when it was laid. */
bool board_is_fresh(const Board *board);

/* A digest, to tell whether a file has changed; "" for NULL. */
char *stamp_of(GBytes *bytes);

static inline const MapPiece *board_piece(const Board *board, int index)
{
    return &g_array_index(board->pieces, MapPiece, index);
}

/* The index of the nearest piece of the same sort and kind, and of the same entry if it has one; or −1. */
int board_find(const Board *board, const MapPiece *like);

/* Each is NULL for a piece of another sort. */
const Feature *piece_feature(const Board *board, const MapPiece *piece);
const Crossing *piece_crossing(const Board *board, const MapPiece *piece);
const Objective *piece_objective(const Board *board, const MapPiece *piece);
const Zone *piece_zone(const Board *board, const MapPiece *piece);
const Arrival *piece_arrival(const Board *board, const MapPiece *piece);

/* Where the setup sheet measures to. */
Point piece_tape_point(const Board *board, const MapPiece *piece);

/* The entry of `features` that it came from, or NULL. */
const Description *piece_description(const Board *board, const MapPiece *piece);
