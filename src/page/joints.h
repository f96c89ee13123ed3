/* Splitting the plies of a piece that is too large for the material into parts that key together. */
#pragma once

#include "geom/path.h"

/* It serves one piece, from the bottom ply up. */
typedef struct {
    Point sheet;
    double gap;
    Point pins[2];  /* that no joint should run through */
    GArray *joints; /* those made so far, which the next ply's keep away from */
    int ply;
} Joiner;

/* Each part will nest_fit the sheet even when `spare` larger all round. */
Joiner joiner_new(Point sheet, double gap, double spare, const Point pins[2]);
void joiner_clear(Joiner *joiner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Joiner, joiner_clear)

/* Rings that together make up the next ply. */
GPtrArray *joiner_split(Joiner *joiner, const Path *ring);
