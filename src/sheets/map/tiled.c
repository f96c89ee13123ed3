#include "sheets/map/tiled.h"

#include "sheets/tiles.h"

#define ADVICE_GAP_MM 0.6

static Text *set_advice(const Sheet *sheet, bool joined)
{
    return text_new(sheet->document, type_lane(sheet->theme, ALIGN_LEFT), box_width(true_room(sheet)), NULL,
                    joined ? CHECK_BAR_ADVICE
                        " At each join, trim one sheet along its dashes, match the diamonds, and tape."
                           : CHECK_BAR_ADVICE);
}

/* What the advice at the head of each sheet leaves. */
static Box tile_room(const Sheet *sheet)
{
    g_autoptr(Text) advice = set_advice(sheet, true);
    Box room = true_room(sheet);
    room.y0 += text_height(advice) + ADVICE_GAP_MM;
    return room;
}

Tiling map_tiles_plan(const Sheet *sheet, Box bounds)
{
    const Box window = true_window(tile_room(sheet));
    g_autoptr(Path) outline = ring_of_box(bounds);
    return tiling_plan(outline, (Point){box_width(window), box_height(window)}, false);
}

void print_map_tiles(const Sheet *sheet, const TiledMap *map, const Tiling *tiling)
{
    Document *document = sheet->document;
    g_autoptr(Path) outline = ring_of_box(map->bounds);
    path_move(outline, tiling->pose);
    g_autofree char *title = prose("%s · 1:%g", sheet->title, map->ratio);
    g_autoptr(Text) advice = set_advice(sheet, tiling->count > 1);
    const Box room = tile_room(sheet);
    Sheet tiled = *sheet;
    tiled.title = title;
    for (int i = 0; i < tiling->columns * tiling->rows; i++) {
        const Tile tile = {tiling, i % tiling->columns, i / tiling->columns, "Map", outline};
        g_autoptr(Path) window = ring_of_box(tiling_window(tiling, tile.column, tile.row));
        path_move(window, pose_invert(tiling->pose));
        const Box page = true_begin(&tiled);
        if (i == 0)
            document_bookmark(document, "Tiles", false);
        text_draw(document, advice, (Point){page.x0, page.y0});
        tile_enter(&tiled, &tile, room);
        draw_posed(document->cr, tiling->pose);
        map->draw(document, path_bounds(window), map->subject);
        cairo_restore(document->cr);
        cairo_restore(document->cr);
        tile_finish(&tiled, &tile, room);
    }
}
