#include "sheets/map/gridlines.h"

#include "render/draw.h"

#define FINE_MM 0.09
#define HEAVIEST_MM 0.6

double gridlines_usual_mm(const Battle *battle)
{
    return battle->units == UNITS_CM ? 300 : MM_PER_FOOT;
}

static void trace_side(cairo_t *cr, Point from, Point to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

/* They start at the south-west corner, as every measurement does. None lies on an edge of the table. */
static void trace_squares(cairo_t *cr, Box frame, Box window, double side)
{
    for (int i = (int)floor((window.x0 - frame.x0) / side); frame.x0 + (i - 1) * side < window.x1; i++)
        if (i != 0 && fabs(i * side - box_width(frame)) > 0.1)
            trace_side(cr, (Point){frame.x0 + i * side, window.y0}, (Point){frame.x0 + i * side, window.y1});
    for (int i = (int)floor((frame.y1 - window.y1) / side); frame.y1 - (i - 1) * side > window.y0; i++)
        if (i != 0 && fabs(i * side - box_height(frame)) > 0.1)
            trace_side(cr, (Point){window.x0, frame.y1 - i * side}, (Point){window.x1, frame.y1 - i * side});
}

/* Their rows run along the table, and one is at its centre, so that both sides have the same. A row is the zigzag along
 * its top, and the upright flats that hang from that. */
static void trace_hexes(cairo_t *cr, Point centre, Box window, double across)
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
            trace_side(cr, (Point){west.x + i * across, west.y}, (Point){west.x + i * across, west.y + side});
    }
}

/* A grid to play on must show over woods as over open ground, and hide neither. */
static Style style_for(const Theme *theme, GridKind kind, double size)
{
    if (kind == GRID_USUAL)
        return style_rule(theme->grid, FINE_MM);
    Style style = style_rule(theme->text, clamp(0.075 * sqrt(size), FINE_MM, HEAVIEST_MM));
    style.sheer = size < 6 ? 0.72 : 0.6;
    return style;
}

void gridlines_draw(Document *document, const Map *map, Box window)
{
    const GridKind kind = map->grid.kind;
    const double size = (kind == GRID_USUAL ? gridlines_usual_mm(&map->table->battle) : map->grid.size_mm) / map->ratio;
    if (kind == GRID_NONE)
        return;
    draw_within(document->cr, window);
    if (kind == GRID_HEXES)
        trace_hexes(document->cr, box_centre(map->frame), window, size);
    else
        trace_squares(document->cr, map->frame, window, size);
    draw_current(document->cr, style_for(document->theme, kind, size));
    cairo_restore(document->cr);
}
