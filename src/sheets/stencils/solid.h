/* A piece as a solid for a 3D printer: all its layers in one, each sloped, with a flat ledge for figures. */
#pragma once

#include "sheets/stencils/piece.h"

typedef struct {
    Point bed_mm;
    double ply_mm; /* a layer is as high as its plies would be */
    double ledge_mm;
    bool preview; /* it wants only an SVG of each block from above, as it lies on the bed */
} SolidOrder;

/* It is sawn on an even grid into blocks that fit the bed. A landform's grid is square to the table. */
typedef struct {
    int columns;
    GPtrArray *blocks; /* row by row from the back: each the GBytes of a file, or NULL where the piece does not reach */
} Solid;

Solid solid_of(const Piece *piece, SolidOrder order);
void solid_clear(Solid *solid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Solid, solid_clear)

/* At most, and quickly. */
int solids_count_blocks(const GPtrArray *pieces, SolidOrder order);
