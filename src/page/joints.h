/* Splitting the plies of a piece that is too large for the material into parts that key together. */
#pragma once

#include "geom/polygon.h"

/* It serves one piece, from the bottom ply up. */
typedef struct {
    Point sheet;
    double gap;
    const Path *pins; /* that no joint should run through; borrowed */
    GArray *joints;   /* those made so far, which the next ply's keep away from */
} Joiner;

/* Each part will nest_fit the sheet even when `spare` larger all round. */
Joiner joiner_new(Point sheet, double gap, double spare, const Path *pins);
void joiner_clear(Joiner *joiner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Joiner, joiner_clear)

/* Polygons that together make up the shape, in the ply of that number from the bottom. */
GPtrArray *joiner_split(Joiner *joiner, Polygon *shape, int ply);
