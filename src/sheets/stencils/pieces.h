/* The things to cut, for stencils and cut files alike. Each is seen from above as on paper, y down, with its marked
 * point at the origin and its arrow along +x. */
#pragma once

#include "table/table.h"

typedef struct {
    char name[16]; /* its letter; or for a flat piece its number on the map, and then a letter for each length */
    char *title;   /* "Kidney", "Woods", "Senlac ridge" */
    int number;    /* on the map, or 0 */
    Stack stack;   /* a flat piece has its outline as the only layer */
    bool flat;
} Piece;

/* `choice` is the value of `--pieces`, or NULL for every stacked piece that the club does not own. With no
 * table they are the standard hills, at this ledge. */
GPtrArray *pieces_choose(Report *report, const Table *table, double ledge_mm, const Node *choice);

/* The layer's name, or "" for a flat piece. */
const char *piece_layer_name(const Piece *piece, int layer);

/* How far the arrow and the second registration point lie from the marked point. */
double piece_reach(const Piece *piece);
