/* Stencils, and the guide that goes before them. Each is a piece's nested contours, or one of its layers alone. */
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

/* Draws a Stencil at `pose`. Its words are placed clear of every seam, and only those within `window` are drawn. */
void stencil_draw(Document *document, Pose pose, Box window, const void *subject);

/* stencils.c: sharing stencils out over sheets: large ones are tiled, and small ones packed together. `table` may be
 * NULL. */
void print_stencils(Document *document, const Rules *rules, const Table *table, const StencilOrder *order);

/* guide.c: the first page of the stencils: what to cut, the material needed and how to stack. `stencils` holds Stencil,
 * and they take `pages` pages. */
void stencil_guide(Sheet *sheet, const Rules *rules, const StencilOrder *order, const GArray *stencils, int pages);

/* steps.c: the guide's instructions, which tell only what these stencils and this material need. `stencils` holds
 * Stencil. */
void steps_add(Column *column, const StencilOrder *order, const GArray *stencils);

/* heights.c: the guide's account of low, medium and high hills: their layers, and their height in the material. */
typedef struct {
    const Rules *rules;
    const Material *material;
    Units units;
} Heights;

/* The column borrows `heights` until it is poured. */
void heights_add(Column *column, const Heights *heights);

/* "3 plies" */
ShortText plies_text(int plies);
