/* A table's art, painted once for all the pages that show it. */
#include "sheets/map/map.h"

/* How far the art can be enlarged before it looks coarse, and reduced before its lines are too fine to print. */
#define MOST_ZOOM 1.25
#define LEAST_ZOOM 0.62

#define ROUND_MAP_MM ((Point){35, 55}) /* that margins, heads and the legend take from a layout's length and height */

/* About that of the layout diagram. It depends on nothing but the table and the paper, so that a page is the same
 * whether it is printed alone or in a pack. */
static double usual_ratio(const Battle *battle, Paper paper)
{
    paper = paper_upright(paper);
    return MAX(battle->width_mm / (paper.height_mm - ROUND_MAP_MM.x),
               battle->depth_mm / (paper.width_mm - ROUND_MAP_MM.y));
}

void artwork_draw(Document *document, Sketch **artwork, const Map *map)
{
    const Battle *battle = &map->table->battle;
    const double ratio = usual_ratio(battle, document->plan.paper), zoom = ratio / map->ratio;
    if (map->recon || zoom < LEAST_ZOOM || zoom > MOST_ZOOM) {
        g_autoptr(Sketch) own = map_paint(map, document->theme);
        sketch_draw(own, document->cr, map->frame);
    } else {
        const Map usual = map_at(map->table, (Point){0, 0}, ratio);
        *artwork = *artwork ? *artwork : map_paint(&usual, document->theme);
        draw_posed(document->cr, (Pose){{map->frame.x0, map->frame.y0}, 0});
        cairo_scale(document->cr, zoom, zoom);
        sketch_stamp(*artwork, document->cr, usual.frame);
        cairo_restore(document->cr);
    }
    gridlines_draw(document, map, map->frame);
}
