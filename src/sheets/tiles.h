/* The furniture of a page that is one tile of something larger: trim lines, matching marks and the assembly map. */
#pragma once

#include "page/tiling.h"
#include "sheets/truesize.h"

typedef struct {
    const Tiling *tiling;
    int column, row;
    const char *name;    /* tiles are called NAME-1, NAME-2... */
    const Path *outline; /* of the subject, in tile space */
} Tile;

/* A mark to match across a seam: a diamond, so that nobody takes it for a piece's ringed point. */
void tile_draw_mark(Document *document, Point centre);

/* Shifts Cairo's origin so that tile space shows through the window; cairo_restore undoes it. */
void tile_enter(const Sheet *sheet, const Tile *tile, Box room);

/* Draws the marks over the subject, and the foot of the page. */
void tile_finish(const Sheet *sheet, const Tile *tile, Box room);
