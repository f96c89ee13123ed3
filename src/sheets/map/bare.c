#include "sheets/map/bare.h"

#include "sheets/map/gridlines.h"
#include "sheets/truesize.h"

#define HEM_MM 1.0 /* at 1:1: a little more than half the heaviest outline */

/* Nothing is known of the land past the table's edges, so the bleed is its reflection in them: a river or road runs on,
 * and a cut that strays shows no join. The mirror stands a hem inside the edge, because a feature that the edge cuts is
 * outlined there. `side` says which of the eight neighbours this is. */
static void draw_reflection(Document *document, const Sketch *art, Box mirror, Point side, double hem)
{
    /* It starts under the map itself, or a pale hairline would show between the two. */
    const Box whole = box_grow(mirror, hem / 2);
    const double depth = mirror.x0 + hem;
    const Box strip = {side.x > 0 ? mirror.x1 - depth : whole.x0, side.y > 0 ? mirror.y1 - depth : whole.y0,
                       side.x < 0 ? mirror.x0 + depth : whole.x1, side.y < 0 ? mirror.y0 + depth : whole.y1};
    cairo_save(document->cr);
    cairo_translate(document->cr, fabs(side.x) * 2 * (side.x < 0 ? mirror.x0 : mirror.x1),
                    fabs(side.y) * 2 * (side.y < 0 ? mirror.y0 : mirror.y1));
    cairo_scale(document->cr, side.x != 0 ? -1 : 1, side.y != 0 ? -1 : 1);
    sketch_draw(art, document->cr, strip);
    cairo_restore(document->cr);
}

double bare_map_most_bleed(const Table *table, double ratio)
{
    return MIN(4 * MM_PER_INCH, floor(table->battle.depth_mm / MAX(1, ratio) - HEM_MM));
}

void print_bare_map(Document *document, const Table *table, const LayoutOrder *order)
{
    static const Point SIDES[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const double bleed = order->bleed_mm;
    Map map = map_at(table, (Point){bleed, bleed}, MAX(1, order->ratio));
    map.grid = order->grid.kind == GRID_USUAL ? (MapGrid){GRID_NONE, 0} : order->grid;
    Sheet sheet = true_sheet_new(document, "Map", table, NULL);
    document->trimmed = true;
    document->bleed_mm = bleed;
    sheet_begin_bare(&sheet, (Point){map.frame.x1 + bleed, map.frame.y1 + bleed});
    if (document->refused)
        return;
    g_autoptr(Sketch) art = map_paint(&map, document->theme);
    const double hem = MAX(0.25, HEM_MM / sqrt(map.ratio));
    const Box mirror = box_grow(map.frame, -hem);
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        draw_reflection(document, art, mirror, SIDES[i], hem);
    sketch_draw(art, document->cr, mirror);
    gridlines_draw(document, &map, document->page);
}
