/* A table in a column. Its header is repeated wherever it is continued. */
#pragma once

#include "sheets/column.h"

enum { MOST_CELLS = 10 };

typedef struct {
    const char *title;
    double share; /* of the width, against the other headings'; a long word in a cell may win it more */
    Align align;
    bool bold;
} Heading;

typedef struct Grid Grid;

/* `headings` ends with one whose title is NULL. */
Grid *grid_new(Column *column, Type type, const Heading *headings);

/* One text for each heading, which it copies. A NULL lets the cell before it run on. Text is centred in a row of
 * `least_height`. */
void grid_row(Grid *grid, const char *const *cells, double least_height);

/* Gives the last row its one picture: in a cell, as if the row were `height` tall, and `inset` from its sides. */
void grid_picture(Grid *grid, int cell, double height, double inset, Picture picture);

/* Leaves out each heading but the first that has no text under it. No cell may run on. */
void grid_drop_empty_cells(Grid *grid);

/* Adds the table to the end of its column, and frees it. With no rows, it adds nothing. */
void grid_finish(Grid *grid);

/* The rule between rows, as a picture along the top of its box. With an `index`, it is the heavy one. */
void grid_draw_rule(Document *document, Box box, const Picture *picture);
