#include "sheets/map/map.h"

#define NAME_ROOM_MM 5.6
#define LEAST_ROW_MM 100.0 /* that holds the scale, the wind and north together */
#define KEY_GAP_MM 1.8
#define BAND_MM 0.9 /* the chequered band round the frame */

/* The room that the grid numbers and the forces' names take outside each side of the frame. */
static Box map_border(const Battle *battle)
{
    bool held[EDGE_COUNT] = {0};
    for (int i = 0; i < battle->force_count; i++)
        held[battle->forces[i].edge] = true;
    return (Box){6.4 + held[EDGE_WEST] * NAME_ROOM_MM, 1.6 + held[EDGE_NORTH] * NAME_ROOM_MM,
                 2.4 + held[EDGE_EAST] * NAME_ROOM_MM, 4.4 + held[EDGE_SOUTH] * NAME_ROOM_MM};
}

Point map_extent(const Battle *battle, double ratio)
{
    const Box border = map_border(battle);
    return (Point){battle->width_mm / ratio + border.x0 + border.x1,
                   battle->depth_mm / ratio + border.y0 + border.y1 + SCALE_ROW_MM};
}

double map_height(Document *document, const Battle *battle, double ratio, double room_width)
{
    g_autoptr(Text) key = fronts_key(document, battle, ratio, room_width);
    return map_extent(battle, ratio).y + (key ? text_height(key) + KEY_GAP_MM : 0);
}

bool map_fits(Document *document, const Battle *battle, double ratio, Box room)
{
    const Point extent = map_extent(battle, ratio); /* which is quick, as it sets no type */
    return extent.x <= box_width(room) + 0.01 && extent.y <= box_height(room) &&
           map_height(document, battle, ratio, box_width(room)) <= box_height(room);
}

Map map_at_ratio(const Table *table, Box room, double ratio)
{
    const Battle *battle = &table->battle;
    const Box border = map_border(battle);
    const double left = box_centre(room).x - map_extent(battle, ratio).x / 2 + border.x0;
    return map_at(table, (Point){left, room.y0 + border.y0}, ratio);
}

double map_ratio_to_fit(Document *document, const Battle *battle, Box room, bool halves)
{
    double ratio = 1;
    while (ratio < 1000 && !map_fits(document, battle, ratio, room))
        ratio += halves && ratio < 12 ? 0.5 : ratio < 16 ? 1 : ratio < 30 ? 2 : ratio < 100 ? 5 : 20;
    return ratio;
}

bool map_shows(const Map *map, const Feature *feature)
{
    return feature_is_listed(feature) &&
           (!map->recon || feature->line >= 0 ||
            (feature->card < 0 && !feature_is_wall(feature) && (feature->entry >= 0 || !map->table->procedure)));
}

bool map_shows_name(const Map *map, const Feature *feature)
{
    const Feature *bearer = feature_is_contour(feature) ? feature->foot : feature;
    return feature->name && !feature->unlabelled && bearer && map_shows(map, bearer);
}

bool map_shows_crossing(const Map *map, const Crossing *crossing)
{
    FOR_EACH (const Feature, feature, map->table->features)
        if (map_shows(map, feature) && feature_has(feature, TRAIT_CHANNEL) &&
            ring_contains(feature->outline, crossing->at))
            return true;
    return !map->recon;
}

static GPtrArray *island_shores(const Map *map, const Feature *water)
{
    g_autoptr(GPtrArray) islands = table_islands_in(map->table, water);
    GPtrArray *shores = paths_new();
    FOR_EACH (const Feature, island, islands)
        if (map_shows(map, island->built_in && island->foot ? island->foot : island))
            g_ptr_array_add(shores, map_path(map, island->outline));
    return shores;
}

/* A reconnaissance shows no piece that a card has made. */
static void add_landform(Scene *scene, const Map *map, const Landform *landform)
{
    g_autoptr(Levels) levels = levels_new();
    FOR_EACH (const GPtrArray, level, (map->recon ? landform->levels : landform->surface)) {
        g_ptr_array_add(levels, polygons_new());
        FOR_EACH (const Polygon, polygon, level)
            g_ptr_array_add(levels->pdata[level_at], map_polygon(map, polygon));
    }
    scene_add_landform(scene, levels);
}

/* A line has two sides to choose from, however it was drawn. */
static double front_angle(const Table *table, const Feature *feature)
{
    return feature->path && feature_has(feature, TRAIT_FACES)
               ? point_angle(table_way_to_enemy(table, feature->owner, feature->mark))
               : radians(feature->angle_deg + 90);
}

static Patch patch_of(const Map *map, const Feature *feature)
{
    Patch patch = {feature_look(feature),
                   map_path(map, feature->outline),
                   {.count = feature->stack.count},
                   map_path(map, feature->path),
                   feature->width_mm / map->ratio,
                   map_pose(map, feature_pose(feature)),
                   point_heading(-front_angle(map->table, feature)),
                   feature->terrain->edge_mm / map->ratio,
                   .seed = feature->art_seed,
                   .base = feature->base_layers,
                   .on_landform = feature->foot && (feature->built_in || !map->recon),
                   .islands = island_shores(map, feature)};
    for (int i = 0; i < feature->stack.count; i++)
        patch.stack.layers[i] = map_path(map, feature->stack.layers[i]);
    return patch;
}

Sketch *map_paint(const Map *map, const Theme *theme)
{
    const Table *table = map->table;
    /* Trees are about their real size on the table, until they would be too small to see. */
    g_autoptr(Scene) scene = scene_new(map->frame, MAX(0.55, pow(13 / map->ratio, 0.8)),
                                       table->battle.forces[0].landscape->ground, g_str_hash(table->battle.seed));
    scene->foot = MM_PER_FOOT / map->ratio;
    scene->figure_mm = theme->figure_mm;
    for (int i = 0; i < table->battle.force_count; i++) {
        const Front front = battle_front(&table->battle, i);
        scene->bands[scene->band_count++] = (GroundBand){table->battle.forces[i].landscape->ground,
                                                         map_point(map, front.from), map_point(map, front.to)};
    }
    if (features_have(table->features, TRAIT_WINDWARD))
        scene->wind = point_heading(-radians(table->wind_deg));
    FOR_EACH_IN (const Landform, landform, table->relief->landforms)
        if (map_shows(map, landform->foot))
            add_landform(scene, map, landform);
    FOR_EACH (const Feature, feature, table->features)
        if (map_shows(map, feature) && !feature_is_contour(feature))
            scene_add(scene, patch_of(map, feature));
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        const Pose pose = {crossing->at, radians(crossing->angle_deg)};
        g_autoptr(Path) local = path_moved(crossing->outline, pose_invert(pose));
        const Box extent = path_bounds(local);
        const CrossingPatch patch = {crossing->kind, map_pose(map, pose), box_width(extent) / map->ratio,
                                     ring_area(local) / box_width(extent) / map->ratio};
        if (map_shows_crossing(map, crossing))
            g_array_append_val(scene->crossings, patch);
    }
    return scene_paint(scene, theme);
}

bool map_shows_card(const Map *map, int index)
{
    FOR_EACH_IN (const Unplaced, unplaced, map->table->unplaced)
        if (unplaced->card == index && !unplaced->taken_off)
            return true;
    return map->recon;
}

Style map_card_style(const Theme *theme)
{
    return style_dashed(theme->text, 0.16, 0.8, 0.5);
}

void map_draw_cards(Document *document, const Map *map)
{
    const Theme *theme = document->theme;
    const Box outline = box_around((Point){0, 0}, CARD_LENGTH_MM / map->ratio, CARD_WIDTH_MM / map->ratio);
    for (int i = 0; i < LENGTH(map->table->deal.cards); i++) {
        const DrawnCard *card = table_card(map->table, i);
        const Palette palette = theme_palette(theme, card->terrain);
        const Colour fill = terrain_is_blank(card->terrain) ? WHITE : colour_mix(palette.fill, palette.shade, 0.4);
        draw_posed(document->cr, map_pose(map, (Pose){card->at, radians(card->angle_deg)}));
        if (map->recon)
            draw_box(document->cr, outline, style_both(fill, theme->text, 0.25));
        else if (map_shows_card(map, i))
            draw_box(document->cr, outline, map_card_style(theme));
        cairo_restore(document->cr);
    }
}

/* The grid's numbers along the south and west edges, and a band that changes ink at each of its lines. */
static void draw_graduation(Document *document, const Map *map, bool across)
{
    const Battle *battle = &map->table->battle;
    const Box frame = map->frame;
    const double step = gridlines_usual_mm(battle) / map->ratio, length = across ? box_width(frame) : box_height(frame);
    const int every = (int)ceil(7 / step);
    for (int i = 0; i * step < length + 0.1; i++) {
        const double from = i * step, span = MIN(step, length - from),
                     value = round(i * gridlines_usual_mm(battle) / units_mm(battle->units));
        for (int side = 0; side < 2 && i % 2 == 0 && span > 0.1; side++)
            draw_box(document->cr,
                     across ? box_at(frame.x0 + from, side ? frame.y1 : frame.y0 - BAND_MM, span, BAND_MM)
                            : box_at(side ? frame.x1 : frame.x0 - BAND_MM, frame.y1 - from - span, BAND_MM, span),
                     style_fill(document->theme->faint));
        if (i % every == 0 && across)
            text_put(document, type_label(document->theme, ALIGN_CENTRE), (Point){frame.x0 + from, frame.y1 + 2.8},
                     "%g", value);
        else if (i % every == 0 && i > 0)
            text_put(document, type_label(document->theme, ALIGN_RIGHT), (Point){frame.x0 - 1.7, frame.y1 - from}, "%g",
                     value);
    }
}

void map_draw_border(Document *document, const Map *map)
{
    draw_graduation(document, map, true);
    draw_graduation(document, map, false);
    draw_box(document->cr, map->frame, style_rule(document->theme->text, 0.22));
    draw_box(document->cr, box_grow(map->frame, BAND_MM), style_rule(document->theme->text, 0.22));
    fronts_draw(document, map);
}

/* Returns its length. */
static double draw_scale_bar(Document *document, const Map *map, Point start, double most)
{
    static const double INCHES[] = {1, 2, 4, 8, 12, 24, 48, 96, 192, 384},
                        CENTIMETRES[] = {2, 4, 10, 20, 40, 60, 100, 200, 400, 1000};
    const Battle *battle = &map->table->battle;
    const bool metric = battle->units == UNITS_CM;
    int choice = COUNT_OF(INCHES) - 1;
    while (choice > 0 && (metric ? CENTIMETRES : INCHES)[choice] * units_mm(battle->units) / map->ratio > most)
        choice--;
    const double table_mm = (metric ? CENTIMETRES : INCHES)[choice] * units_mm(battle->units),
                 length = table_mm / map->ratio;
    const Type type = type_label(document->theme, ALIGN_CENTRE);
    draw_box(document->cr, box_at(start.x, start.y - 0.5, length, 1), style_both(WHITE, document->theme->text, 0.15));
    for (int i = 0; i < 4; i += 2)
        draw_box(document->cr, box_at(start.x + length * i / 4, start.y - 0.5, length / 4, 1),
                 style_fill(document->theme->text));
    for (int i = 0; i <= 2; i++) {
        const double x = start.x + length * i / 2,
                     ground = table_mm * i / 2 * battle->ground_ratio / (metric ? 1000 : 3 * MM_PER_FOOT);
        text_put(document, type, (Point){x, start.y - 2.2}, "%s",
                 i ? length_tape(table_mm * i / 2, battle->units).text : "0");
        if (!battle->unscaled)
            text_put(document, type, (Point){x, start.y + 2.2}, "%g%s",
                     ground < 100 ? round(ground * 10) / 10 : round(ground),
                     i < 2    ? ""
                     : metric ? " m"
                              : " yd");
    }
    return length;
}

/* Its letter stands beside an upright needle, and at the tip of one that is turned. */
static void draw_north(Document *document, Point centre, double facing_deg)
{
    const Colour ink = document->theme->text;
    const Pose needle = {centre, -radians(facing_deg)};
    draw_posed(document->cr, needle);
    for (int side = -1; side <= 1; side += 2) {
        Point half[] = {{0, -3.4}, {side * 1.4, 3}, {0, 1.6}};
        draw_path(document->cr, PATH_OF(half), true, style_both(side > 0 ? ink : WHITE, ink, 0.15));
    }
    cairo_restore(document->cr);
    const Point letter = facing_deg == 0 ? (Point){-3.1, -0.8} : (Point){0, -5.3};
    text_put(document, (Type){document->theme->body_pt, FACE_BOLD, ink, ALIGN_CENTRE}, pose_apply(needle, letter), "N");
}

double map_bottom(const Map *map)
{
    return map->frame.y1 + map_border(&map->table->battle).y1;
}

double map_draw_scale(Document *document, const Map *map, Box room)
{
    const Theme *theme = document->theme;
    const bool narrow = box_width(room) < LEAST_ROW_MM;
    const double left = room.x0, right = room.x1, y = room.y0 + SCALE_ROW_MM * (0.5 + narrow);
    const double bar =
        draw_scale_bar(document, map, (Point){left + 1, room.y0 + SCALE_ROW_MM / 2}, MIN(52, box_width(room) - 6));
    text_put(document, (Type){theme->small_pt, FACE_ITALIC, theme->faint, ALIGN_LEFT},
             (Point){narrow ? left : left + bar + 8, y}, "Map 1:%g", map->ratio);
    const double facing_deg = map->table->battle.facing_deg, turning_room = facing_deg == 0 ? 0 : 4.6;
    const Point tip = point_heading(-radians(facing_deg + 90));
    draw_north(document, (Point){right - 2 - turning_room, y - (facing_deg == 0 ? 0 : 1.7 * tip.y)}, facing_deg);
    if (!map->recon && features_have(map->table->features, TRAIT_WINDWARD)) {
        const Point centre = {right - (narrow ? 10.5 : 13) - 1.6 * turning_room, y},
                    wind = point_heading(-radians(map->table->wind_deg));
        draw_arrow(document->cr, point_step(centre, wind, -3.6), point_step(centre, wind, 3.6), 2.4,
                   style_line(theme->text, 0.35));
        text_put(document, (Type){theme->small_pt, FACE_ITALIC, theme->text, ALIGN_RIGHT}, (Point){centre.x - 4.5, y},
                 "Wind");
    }
    g_autoptr(Text) key = fronts_key(document, &map->table->battle, map->ratio, right - left);
    if (key)
        text_draw(document, key, (Point){left, y + SCALE_ROW_MM / 2 + KEY_GAP_MM / 2});
    return y + SCALE_ROW_MM / 2 + (key ? text_height(key) + KEY_GAP_MM : 0);
}
