/* The squares or hexes over a map's art. */
#include "render/draw.h"
#include "sheets/map/map.h"

#define FINE_MM 0.09
#define HEAVIEST_MM 0.6
#define CLOSE_MM 6.0     /* on the page: cells this small would grey the map, so their lines are fainter */
#define PLAYABLE_MM 18.0 /* and from this size, a figure stands in one */

double gridlines_usual_mm(const Battle *battle)
{
    return battle->units == UNITS_CM ? 300 : MM_PER_FOOT;
}

/* They start at the south-west corner, as every measurement does. None lies on an edge of the table. */
static void trace_squares(cairo_t *cr, Box frame, Box window, double side)
{
    for (int i = (int)floor((window.x0 - frame.x0) / side); frame.x0 + (i - 1) * side < window.x1; i++)
        if (i != 0 && fabs(i * side - box_width(frame)) > 0.1)
            draw_trace_line(cr, (Point){frame.x0 + i * side, window.y0}, (Point){frame.x0 + i * side, window.y1});
    for (int i = (int)floor((frame.y1 - window.y1) / side); frame.y1 - (i - 1) * side > window.y0; i++)
        if (i != 0 && fabs(i * side - box_height(frame)) > 0.1)
            draw_trace_line(cr, (Point){window.x0, frame.y1 - i * side}, (Point){window.x1, frame.y1 - i * side});
}

/* Their rows run along the table, and one is at its centre, so that both sides have the same. A row is the zigzag along
 * its top, and the upright flats that hang from that. */
static void trace_hex_rows(cairo_t *cr, Point centre, Box window, double across)
{
    const double side = across / sqrt(3), pitch = 1.5 * side;
    const int first = (int)floor((window.x0 - centre.x) / across) - 1,
              last = (int)ceil((window.x1 - centre.x) / across) + 1;
    for (int row = (int)floor((window.y0 - centre.y) / pitch); centre.y + row * pitch - side < window.y1; row++) {
        const Point west = {centre.x + (row % 2 ? 0 : -across / 2), centre.y + row * pitch - side / 2};
        cairo_new_sub_path(cr);
        for (int half = 2 * first; half <= 2 * last; half++)
            cairo_line_to(cr, west.x + half * across / 2, west.y - (half % 2 ? side / 2 : 0));
        for (int i = first; i <= last; i++)
            draw_trace_line(cr, (Point){west.x + i * across, west.y}, (Point){west.x + i * across, west.y + side});
    }
}

/* The same with the axes exchanged. Cairo keeps a path as it lay when it was traced. */
static void trace_hex_columns(cairo_t *cr, Point centre, Box window, double across)
{
    cairo_save(cr);
    cairo_transform(cr, &(cairo_matrix_t){.yx = 1, .xy = 1});
    trace_hex_rows(cr, (Point){centre.y, centre.x}, (Box){window.y0, window.x0, window.y1, window.x1}, across);
    cairo_restore(cr);
}

static void draw_lines(cairo_t *cr, const Map *map, Box window, double size, Style style, double sheer)
{
    if (map->grid.kind == GRID_HEX_ROWS)
        trace_hex_rows(cr, box_centre(map->frame), window, size);
    else if (map->grid.kind == GRID_HEX_COLUMNS)
        trace_hex_columns(cr, box_centre(map->frame), window, size);
    else
        trace_squares(cr, map->frame, window, size);
    style.sheer = sheer;
    draw_current(cr, style);
}

void gridlines_draw(Document *document, const Map *map, Box window)
{
    const Theme *theme = document->theme;
    const GridKind kind = map->grid.kind;
    const double size = (kind == GRID_USUAL ? gridlines_usual_mm(&map->table->battle) : map->grid.size_mm) / map->ratio,
                 width = clamp(0.075 * sqrt(size), FINE_MM, HEAVIEST_MM);
    if (kind == GRID_NONE)
        return;
    draw_within(document->cr, window);
    if (kind == GRID_USUAL) {
        draw_lines(document->cr, map, window, size, style_rule(theme->grid, FINE_MM), 0);
    } else {
        /* A grid to play on must hide nothing, yet show over dark woods: for that it has a pale edge. */
        if (size > PLAYABLE_MM && theme->tints)
            draw_lines(document->cr, map, window, size, style_rule(WHITE, 2.6 * width), 0.7);
        draw_lines(document->cr, map, window, size, style_rule(theme->text, width), size > CLOSE_MM ? 0.55 : 0.72);
    }
    cairo_restore(document->cr);
}
