/* One stencil: a piece's nested contours, or one of its layers alone. */
#pragma once

#include "page/tiling.h"
#include "sheets/sheet.h"
#include "sheets/stencils/pieces.h"

typedef struct {
    const GPtrArray *pieces; /* of Piece */
    Material material;
    bool separate;
    int table_number; /* in an event's hall; else 0 */
} StencilOrder;

typedef struct {
    const Piece *piece;
    int first, last; /* the layers to cut; any layer above them is drawn as a glue guide */
    Tiling tiling;   /* of one tile, if it shares a sheet */
    int page;        /* its first, counting from the first stencil page */
} Stencil;

/* The stencil's name on its tiles: "C", or "C body". */
ShortText stencil_name(const Stencil *stencil);

/* After the lines of a stencil's first, second and third cuts. */
enum { LINE_GLUE = MOST_LAYERS, LINE_BEVEL, LINE_COUNT };

Style stencil_line_style(const Theme *theme, int line);

/* The marked point, the arrow from its tail to its tip, and a dot for each other pin. */
void stencil_draw_marks(Document *document, Pose pose, const Point arrow[2], const Point pins[2]);

/* Draws a Stencil at `pose`. Only the words that lie within `window` are drawn; clear of every seam. */
void stencil_draw(Document *document, Pose pose, Box window, const void *subject);
