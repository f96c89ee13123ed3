/* The things to cut, for stencils and cut files alike. Each is seen from above as on paper, y down, with its marked
 * point at the origin and its arrow along +x. */
#pragma once

#include "rules/material.h"
#include "table/table.h"

typedef struct {
    char name[16]; /* its letter; or for a flat piece its number on the map, and then a letter for each length */
    char *title;   /* "Kidney", "Woods", "Senlac ridge" */
    int number;    /* on the map, or 0 */
    Stack stack;   /* a flat piece has its outline as the only layer */
    bool flat;
    Point pins[2];                  /* the first is the marked point, unless the table's edge has cut too near that */
    int plies[MOST_LAYERS];         /* how many times to cut each layer */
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

/* How far the arrow's tip lies from the marked point. */
double piece_reach(const Piece *piece);
