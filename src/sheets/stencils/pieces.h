/* The things to cut, for stencils and cut files alike. Each is seen from above as on paper, y down, with its marked
 * point at the origin and its arrow along +x. */
#pragma once

#include "rules/material.h"
#include "table/table.h"

typedef struct {
    char name[16];     /* its letter; a flat piece's number, with a letter for each length; or X1 for a crossing */
    const char *title; /* "Kidney", "Woods", "Senlac ridge" */
    int number;        /* on the map, or 0 */
    Stack stack;       /* a flat piece has its outline as the only layer */
    bool flat;
    Point size;             /* of a flat area, as the setup sheet gives it; else nothing */
    Point pins[2];          /* the first is the marked point, unless the table's edge has cut too near that */
    Point arrow[2];         /* its tail and tip: from the marked point, unless that would take it off the piece */
    int plies[MOST_LAYERS]; /* how many times to cut each layer */
    GPtrArray *bevels[MOST_LAYERS]; /* the rings to slope each layer up to; none unless it is of foam */
    GPtrArray *edges;               /* open paths: the sides that lie on the table's edge */
} Piece;

typedef struct {
    const Table *table; /* or NULL, for the standard hills */
    const Rules *rules;
    double ledge_mm;
    Material material;
    const Node *choice; /* the value of `--pieces`, or NULL for every stacked piece that the club does not own */
} PieceOrder;

GPtrArray *pieces_choose(Report *report, const PieceOrder *order);

/* The layer's name, or "" for a flat piece. */
const char *piece_layer_name(const Piece *piece, int layer);

/* Whether a pin hole needs a dot of its own, as it is not the marked point. */
static inline bool pin_is_dot(Point pin)
{
    return pin.x != 0 || pin.y != 0;
}

/* A flat piece, or a very small one, has only its marked point. */
static inline int piece_pin_count(const Piece *piece)
{
    return 1 + pin_is_dot(piece->pins[1]);
}
