/* Stencils, and the guide that goes before them. Each is a piece's nested contours, or one of its parts alone. */
#pragma once

#include "page/tiling.h"
#include "sheets/sheet.h"
#include "sheets/stencils/pieces.h"

#define UNSEEN_MM 0.03 /* by which a line may stray in a small drawing: less than a printer's dot */

typedef struct {
    const GPtrArray *pieces; /* of Piece */
    Material material;
    bool separate;
    bool plan;        /* all that is stacked is drawn small under a grid, to be copied by hand */
    bool may_plan;    /* so is any landform that would take many sheets */
    int table_number; /* in an event's hall; else 0 */
} StencilOrder;

typedef struct {
    const Piece *piece;
    const Part *lowest;
    bool alone;    /* only that is cut, and those that sit on it are drawn as glue guides. Else all over it are cut */
    bool planned;  /* it has no pages of its own, but is drawn on those of the plan */
    Tiling tiling; /* of one tile, if it shares a sheet */
    int page;      /* its first, counting from the first stencil page */
} Stencil;

typedef enum { PART_UNSHOWN, PART_CUT, PART_GUIDE } PartRole;

PartRole stencil_role(const Stencil *stencil, const Part *part);

static inline const Path *stencil_outline(const Stencil *stencil)
{
    return polygon_outline(stencil->lowest->shape);
}

/* The stencil's name on its tiles: "C", "C body" or "J2a". */
ShortText stencil_name(const Stencil *stencil);

/* Of an upright page that is only read, and so takes none of a plotter's costly paper. */
Point guide_size(const Sheet *sheet);

/* After the lines of a stencil's first, second and third cuts, which a taller one takes in turn. */
enum { LINE_GLUE = MOST_LAYERS, LINE_BEVEL, LINE_COUNT };

Style stencil_line_style(const Theme *theme, int line);

/* The marked point, with the arrow from its tail to its tip; a dot for each other pin; and a landform's second mark. */
void stencil_draw_cross(Document *document, Pose pose, const Point arrow[2]);
void stencil_draw_pins(Document *document, Pose pose, const Path *pins);
void stencil_draw_triangle(Document *document, Point at);

/* Draws a Stencil at `pose`. Its words are placed clear of every seam, and only those within `window` are drawn. */
void stencil_draw(Document *document, Pose pose, Box window, const void *subject);

/* stencils.c: sharing stencils out over sheets: large ones are tiled, and small ones packed together. `table` may be
 * NULL. */
void print_stencils(Document *document, const Rules *rules, const Table *table, const StencilOrder *order);

/* guide.c: the first page of the stencils: what to cut, the material needed and how to stack. `stencils` holds Stencil.
 * Any plan follows the guide, and then `pages` at full size. */
typedef struct {
    const Rules *rules;
    const Table *table; /* or NULL */
    const StencilOrder *order;
    const GArray *stencils;
    const GPtrArray *planned; /* of Piece */
    int pages;
} Guide;

void stencil_guide(Sheet *sheet, const Guide *guide);

/* oblique.c: the whole table as it will look when it is built. It is a Picture, whose subject is the Table. */
void oblique_draw(Document *document, Box box, const Picture *picture);
double oblique_height(const Table *table, double width);

/* plan.c: a landform's parts, a level to a picture, in the order of stacking. The column borrows the piece. */
void plan_add_parts(Column *column, const Piece *piece);

/* The levels of the table, from 0, on which any of these pieces has a part. Each is a page of the plan. */
GArray *plan_levels(const GPtrArray *pieces);
void print_plan(Sheet *sheet, const Table *table, const GPtrArray *pieces);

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
