/* What the readers of a symbol's parts, drawings and values share. */
#pragma once

#include "symbol/symbol.h"

/* In all the drawings of one symbol, with their copies. */
enum { LIMIT_DRAWN_POINTS = 5000 };

typedef struct {
    Report *report;
    GPtrArray *symbols, *drawings; /* the store's, which own what is read */
    int points;                    /* in the symbol's drawings so far */
} SymbolReader;

/* named_signs.c: one of data/signs.yaml, or one that the program draws. NULL after a fault. */
const Drawing *drawing_of_name(Report *report, const Node *name);

/* values.c. Each gives its fallback for NULL, or after a fault. */

/* `6mm`, or `25%` of the piece's width. A negative `least_mm` lets it be negative, and 0 lets it be nothing. */
SymbolLength symbol_length_read(Report *report, const Node *node, double least_mm, SymbolLength fallback);

/* `40%`, as a share from 0 to 1. */
double symbol_share_read(Report *report, const Node *node, double fallback);

SymbolInks symbol_inks_read(Report *report, const Node *node);

/* `only`. Every occasion, for NULL. */
Occasions symbol_occasions_read(Report *report, const Node *node, bool has_stretches);

/* `[x, y]`, in squares. */
Point symbol_point_read(Report *report, const Node *node);

/* The one key of the map that is among `keys`, which says what it is; −1 after a fault. `what` is "part" or "shape". */
int symbol_kind_read(Report *report, const Node *map, const char *what, const char *const *keys);

/* drawing.c */

/* A shape, or a list of shapes, which joins the reader's drawings. NULL after a fault. */
const Drawing *drawing_read(SymbolReader *reader, const Node *node);

/* With no shapes. */
Drawing *drawing_new(DrawingKind kind);
void drawing_free(Drawing *drawing);
