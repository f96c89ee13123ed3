/* What happened as a method ran, kept until the pieces have their numbers on the map. */
#pragma once

#include "table/request.h"
#include "table/table.h"

typedef enum {
    REMARK_HEADING, /* starts a paragraph */
    REMARK_LEAD,    /* runs on into what follows: "7 →", "Red:" */
    REMARK_RESULT,  /* a piece, or an aside */
    REMARK_SLIDE,   /* a piece that has been told of already */
} RemarkKind;

/* A piece is known by its place among the method's picks; −1 is none. Texts are borrowed. */
typedef struct {
    RemarkKind kind;
    const char *text, *after; /* before and after the piece's number */
    int pick;
    const char *motion; /* how it scatters or slides, which is told only if it is laid; or NULL */
} Remark;

typedef struct {
    const char *table; /* NULL for dice that give a count or a distance */
    ShortText dice, face;
    int pick; /* the first piece that came of it, or the one that it moves; or −1 */
    bool kept;
} Throw;

typedef struct {
    GArray *remarks, *throws;
    GArray *requests;                  /* for each pick, the int index of the request that stands for it */
    guint piece_remarks, piece_throws; /* how many at the start of each list are of the pieces */
} Story;

Story story_new(void);
void story_clear(Story *story);

/* Puts the story of the pieces before that of the objectives. */
void story_add_pieces(Story *story, const Story *pieces);

/* Takes it out again, for a table whose pieces those dice did not give. */
void story_withhold_pieces(Story *story);

/* Adds `story` and `throws` to the table's procedure. */
void story_record(const Story *story, const Outcome *outcomes, Table *table);
