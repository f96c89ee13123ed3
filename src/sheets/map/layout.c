#include "sheets/map/layout.h"

#include "sheets/map/labels.h"
#include "sheets/map/zones.h"
#include "sheets/orders.h"
#include "sheets/phrases.h"
#include "sheets/tiles.h"
#include "sheets/vignette.h"

#define LARGEST_PAGE_MM 5080.0 /* 200 in: the most that PDF viewers open */
#define HEAD_MM 32.0           /* more than a title and its line take */
#define SWATCH_WIDTH_MM 13.0
#define SWATCH_HEIGHT_MM 8.0
#define ENTRY_WIDTH_MM 31.0
#define SIDE_GAP_MM 4.0    /* round a legend that is beside the map */
enum { SIDE_ENTRIES = 2 }; /* the most across such a legend */

static void draw_card_key(Document *document, Box box, const Picture *picture)
{
    (void)picture;
    draw_box(document->cr, box_around(box_centre(box), 10, 6), style_dashed(document->theme->faint, 0.13, 0.8, 0.5));
}

static void draw_zone_key(Document *document, Box box, const Picture *picture)
{
    (void)picture;
    zones_draw_sample(document, box, 0);
}

static void draw_objective_key(Document *document, Box box, const Picture *picture)
{
    (void)picture;
    draw_circle(document->cr, box_centre(box), box_height(box) / 2, style_dashed(document->theme->text, 0.38, 0, 0.9));
    zones_draw_objective(document, box_centre(box), 2, "");
}

typedef struct {
    Column *column;
    Strip *strip;
    int count, across;
    bool cramped; /* some name needs a wider entry */
} Legend;

static void add_entry(Legend *legend, Picture picture, const char *name)
{
    Document *document = legend->column->document;
    if (legend->count % legend->across == 0)
        legend->strip = column_strip(legend->column, 1.2, 0);
    const double pitch = legend->column->width / legend->across, x = legend->count++ % legend->across * pitch;
    Text *text = text_new(document, type_small(document->theme), pitch - SWATCH_WIDTH_MM - 2, NULL, name);
    legend->cramped = legend->cramped || text_breaks_a_word(text) || text_height(text) > 2.2 * SWATCH_HEIGHT_MM;
    strip_add_picture(legend->strip, box_at(x, 0, SWATCH_WIDTH_MM, SWATCH_HEIGHT_MM), picture);
    strip_add_text(legend->strip, text,
                   (Point){x + SWATCH_WIDTH_MM + 1.5, MAX(0, (SWATCH_HEIGHT_MM - text_height(text)) / 2)});
}

static Legend try_legend(Document *document, const Table *table, double width, int across)
{
    Legend legend = {column_new(document, width), NULL, 0, across, false};
    const bool desert = battle_is_desert(&table->battle);
    const Terrain *river = NULL;
    for (const Terrain *terrain = table->rules->terrains;
         terrain < table->rules->terrains + table->rules->terrain_count; terrain++) {
        g_autoptr(GString) numbers = g_string_new("");
        int count = 0;
        FOR_EACH (const Feature, feature, table->features)
            if (feature->terrain == terrain &&
                !(feature_at && feature_continues(feature, table->features->pdata[feature_at - 1])) && count++ < 6)
                prose_list(numbers, ", ", "%d", feature->id);
        g_autofree char *name =
            prose("%s\n%s%s", terrain_name(terrain, desert), numbers->str, count > 6 ? " and more" : "");
        if (count)
            add_entry(&legend, swatch_of(terrain, desert), name);
        river = count && shape_is_course(terrain->shape) && terrain->water ? terrain : river;
    }
    bool listed[2] = {0};
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        if (river && !listed[crossing->kind])
            add_entry(&legend, swatch_of_crossing(river, crossing->kind),
                      crossing->kind == CROSSING_FORD ? "Ford" : "Bridge");
        listed[crossing->kind] = true;
    }
    if (table->deal.cards->len)
        add_entry(&legend, (Picture){.draw = draw_card_key}, "Laid card");
    if (table->deployment.zones->len)
        add_entry(&legend, (Picture){.draw = draw_zone_key}, "Zone");
    if (table->deployment.objectives->len)
        add_entry(&legend, (Picture){.draw = draw_objective_key}, "Objective");
    return legend;
}

/* Takes the phrases. Across a page they run together as one paragraph, to leave the map its room. */
static void add_orders(Column *column, const char *heading, GStrv phrases)
{
    g_autoptr(GString) text = g_string_new("");
    for (char **phrase = phrases; *phrase; phrase++)
        prose_list(text, " ", "%s", *phrase);
    g_autofree char *lead = prose("%s.", heading);
    if (column->width <= SIDE_ENTRIES * ENTRY_WIDTH_MM) {
        column_pairs(column, heading, type_small(column->document->theme), (const char *const *)phrases);
    } else if (*phrases) {
        column_strip(column, 0, 0.8);
        column_text(column, type_small(column->document->theme), lead, "%s", text->str);
    }
    g_strfreev(phrases);
}

static Column *make_legend(Document *document, const Table *table, double width)
{
    Legend legend = try_legend(document, table, width, (int)(width / ENTRY_WIDTH_MM));
    while (legend.cramped && legend.across > 1) {
        column_free(legend.column);
        legend = try_legend(document, table, width, legend.across - 1);
    }
    add_orders(legend.column, "Deployment", phrase_deployment(table));
    add_orders(legend.column, "Objectives", phrase_objectives(table));
    return legend.column;
}

static void draw_map(Document *document, const Map *map, const Sketch *art, const GArray *labels, Box window)
{
    map_draw_ground(document, map, art, window);
    zones_draw(document, map, window);
    draw_within(document->cr, box_overlap(map->frame, window));
    map_draw_cards(document, map);
    cairo_restore(document->cr);
    labels_draw(document, labels, window);
}

/* A legend to go beside the map, if that leaves the map larger than `room` does, which it then changes. Else NULL. */
static Column *try_legend_beside(const Sheet *sheet, const Table *table, Box *room)
{
    Column *best = NULL;
    for (int across = SIDE_ENTRIES; across >= 1; across--) {
        const double width = MAX(across * ENTRY_WIDTH_MM, 42);
        const Box tall = {sheet->body.x0, room->y0, sheet->body.x1 - width - SIDE_GAP_MM, sheet->body.y1};
        if (map_fit(sheet->document, table, tall).ratio >= map_fit(sheet->document, table, *room).ratio)
            continue;
        g_autoptr(Column) legend = make_legend(sheet->document, table, width);
        if (column_height(legend, (Cursor){0}, 1) > box_height(tall) - SIDE_GAP_MM)
            continue;
        g_clear_pointer(&best, column_free);
        best = g_steal_pointer(&legend);
        *room = tall;
    }
    return best;
}

/* Returns the ratio used: the one asked for if it fits, and otherwise the largest that does. */
static double print_page(Sheet *sheet, const Table *table, Point size, double ratio)
{
    Document *document = sheet->document;
    g_autofree char *scale = phrase_table(&table->battle);
    g_autofree char *subtitle = prose("%s · contours are named by layer and height in feet", scale);
    sheet_begin(sheet, size, subtitle);
    g_autoptr(Column) legend = make_legend(document, table, box_width(sheet->body));
    const double legend_height = column_height(legend, (Cursor){0}, 1), top = sheet->y + SIDE_GAP_MM;
    Box room = {sheet->body.x0, sheet->y + 1, sheet->body.x1,
                sheet->body.y1 - MIN(legend_height, 0.3 * box_height(sheet->body)) - FLOW_GAP_MM + 2};

    g_autoptr(Column) beside = ratio == 0 ? try_legend_beside(sheet, table, &room) : NULL;
    if (ratio == 0 || !map_fits(document, &table->battle, ratio, room))
        ratio = map_fit(document, table, room).ratio;
    room.y0 += 0.4 * (box_height(room) - map_height(document, &table->battle, ratio, box_width(room)));
    const Map map = map_at_ratio(table, room, ratio);
    g_autoptr(Sketch) art = map_paint(&map, sheet->theme);
    g_autoptr(GArray) labels = labels_place(document, &map, LABEL_CONTOURS | LABEL_ZONES);
    draw_map(document, &map, art, labels, document->page);
    map_draw_border(document, &map);
    sheet->y = map_draw_scale(document, &map, room.x0, room.x1) - 2.1;
    if (ratio == 1) { /* the page is at least as wide as the table, so the scale row has room */
        sheet_check_bar(sheet, (Pose){{room.x0 + 100, sheet->y - 2.4}, 0}, UNITS_CM);
        sheet_check_bar(sheet, (Pose){{room.x0 + 110 + CHECK_BAR_ROOM_MM, sheet->y - 2.4}, 0}, UNITS_INCH);
        text_put(document, type_label(sheet->theme, ALIGN_LEFT),
                 (Point){room.x0 + 120 + 2 * CHECK_BAR_ROOM_MM, sheet->y - 2.4}, "print at 100%%");
    }
    if (beside)
        column_pour(beside, &(Cursor){0}, (Box){sheet->body.x1 - beside->width, top, sheet->body.x1, sheet->body.y1},
                    false);
    else
        sheet_flow(sheet, legend, 1);
    return ratio;
}

static void print_tiles(Sheet *sheet, const Table *table, double ratio, const Tiling *tiling)
{
    Document *document = sheet->document;
    const Map map = {table, ratio, {0, 0, table->battle.width_mm / ratio, table->battle.depth_mm / ratio}, false};
    g_autoptr(Sketch) art = map_paint(&map, sheet->theme);
    g_autoptr(GArray) labels = labels_place(document, &map, LABEL_CONTOURS | LABEL_ZONES);
    g_autoptr(Path) outline = ring_of_box(map.frame);
    path_move(outline, tiling->pose);
    g_autofree char *title = prose("%s · 1:%g", sheet->title, ratio);
    Sheet tiled = *sheet;
    tiled.title = title;
    for (int i = 0; i < tiling->columns * tiling->rows; i++) {
        const Tile tile = {tiling, i % tiling->columns, i / tiling->columns, "Map", outline};
        g_autoptr(Path) window = ring_of_box(tiling_window(tiling, tile.column, tile.row));
        path_move(window, pose_invert(tiling->pose));
        const Box room = sheet_begin_true(&tiled, 1);
        if (i == 0)
            document_bookmark(document, "Tiles", false);
        tile_enter(&tiled, &tile, room);
        draw_posed(document->cr, tiling->pose);
        draw_map(document, &map, art, labels, path_bounds(window));
        draw_box(document->cr, map.frame, style_rule(sheet->theme->text, 0.4));
        cairo_restore(document->cr);
        cairo_restore(document->cr);
        tile_finish(&tiled, &tile, room);
    }
}

static void print_single_page(Sheet *sheet, const Table *table, double ratio)
{
    const Point extent = map_extent(&table->battle, ratio);
    const double margins = 2 * MAX(12, sheet->theme->margin_mm), width = MAX(extent.x + margins, 200);
    const double room_width = box_width(sheet_body(sheet, (Point){width, width}));
    g_autoptr(Column) legend = make_legend(sheet->document, table, room_width);
    const Point size = {width, map_height(sheet->document, &table->battle, ratio, room_width) + margins + HEAD_MM +
                                   column_height(legend, (Cursor){0}, 1)};
    if (MAX(size.x, size.y) > LARGEST_PAGE_MM)
        diagnostic_hint(report_error(sheet->document->report, NOWHERE,
                                     "at 1:%g this page would pass the limit of 200 in on a side", ratio),
                        "use `--ratio 1:%g`, or leave out `--single-page` to print it in tiles",
                        ceil(table->battle.width_mm / (LARGEST_PAGE_MM - 120)));
    else
        print_page(sheet, table, size, ratio);
}

void print_layout(Document *document, const Table *table, double ratio, bool single_page)
{
    Sheet sheet = sheet_new(document, "Layout diagram", table, NULL);
    if (single_page) {
        print_single_page(&sheet, table, MAX(1, ratio));
        return;
    }
    /* Tiles come after the whole diagram, which then serves as their key. */
    const Box window = tile_window(sheet_true_room(&sheet, 1));
    g_autoptr(Path) outline =
        ring_of_box((Box){0, 0, table->battle.width_mm / MAX(1, ratio), table->battle.depth_mm / MAX(1, ratio)});
    g_auto(Tiling) tiling =
        ratio > 0 ? tiling_plan(outline, (Point){box_width(window), box_height(window)}, false) : (Tiling){0};
    const bool landscape = table->battle.width_mm > 1.15 * table->battle.depth_mm;
    if (document_has_room(document, tiling.count + 1) &&
        print_page(&sheet, table, sheet_size(&sheet, landscape), ratio) != ratio && ratio > 0)
        print_tiles(&sheet, table, ratio, &tiling);
}
