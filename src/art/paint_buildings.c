/* Villages, single buildings and ruins. */
#include "art/painters.h"

/* Roofs that do not overlap can share these. */
typedef struct {
    Plate *shadows;
    Plate *pitches[3]; /* from the best lit to the least */
    Plate *tiles, *eaves;
} Roofs;

static Roofs roofs_new(const Brush *brush)
{
    const Colour tile = brush->ink.shade, line = brush->ink.line;
    Roofs roofs;
    roofs.shadows = brush_plate(brush, style_wash(line, brush->tints ? 0.35 : 1));
    roofs.pitches[0] = brush_plate(brush, style_both(colour_mix(tile, WHITE, 0.42), line, 0.6 * brush->pen));
    roofs.pitches[1] = brush_plate(brush, style_both(colour_mix(tile, WHITE, 0.14), line, 0.6 * brush->pen));
    roofs.pitches[2] =
        brush_plate(brush, style_both(colour_mix(tile, line, brush->tints ? 0.16 : 0), line, 0.6 * brush->pen));
    roofs.tiles = brush_plate(brush, style_rule(colour_mix(line, tile, brush->tints ? 0.55 : 0), 0.55 * brush->pen));
    roofs.eaves = brush_plate(brush, style_rule(line, 1.15 * brush->pen));
    return roofs;
}

/* Half the thickness of the narrowest wing. */
static double roof_span(const Path *walls)
{
    double span = ring_depth(walls, ring_pole(walls));
    for (int i = 0; i < walls->count; i++) {
        const Point from = walls->at[i], to = walls->at[(i + 1) % walls->count];
        const Pose inward = {point_mix(from, to, 0.5), point_angle(point_left(point_sub(to, from)))};
        g_autoptr(Path) local = path_moved(walls, pose_invert(inward)), chords = polygon_chords(POLYGON_OF(local), 0);
        for (int j = 0; j < chords->count; j++)
            span = chords->at[j].x > 0.01 ? MIN(span, chords->at[j].x / 2) : span;
    }
    return span;
}

/* Where the hip from a corner meets the ridge. */
static Point hip_top(const Path *walls, int corner, double span)
{
    const Point at = walls->at[corner % walls->count];
    const Point in = point_left(point_unit(point_sub(at, walls->at[(corner + walls->count - 1) % walls->count]))),
                out = point_left(point_unit(point_sub(walls->at[(corner + 1) % walls->count], at)));
    return point_step(at, point_add(in, out), span / MAX(0.6, 1 + point_dot(in, out)));
}

/* A hipped roof: one pitch rises from each wall. */
static void add_roof(const Brush *brush, const Roofs *roofs, const Path *walls, double span)
{
    g_autoptr(Path) shadow =
        path_moved(walls, (Pose){point_scale(SHADOW, (brush->tints ? 0.4 : 0.2) * MIN(span, 1.5 * brush->unit)), 0});
    plate_path(roofs->shadows, shadow, true);
    plate_path(roofs->pitches[0], walls, true);
    for (int i = 0; i < walls->count; i++) {
        const Point pitch[] = {walls->at[i], walls->at[(i + 1) % walls->count], hip_top(walls, i + 1, span),
                               hip_top(walls, i, span)};
        const double shaded = -point_dot(point_left(point_unit(point_sub(pitch[1], pitch[0]))), SHADOW);
        plate_polygon(roofs->pitches[(shaded > -0.7) + (shaded > 0)], pitch, COUNT_OF(pitch));
        /* In black, the courses of tiles make the shade. */
        const double course = brush->tints ? 0.55 * brush->unit : (shaded > 0 ? 1.9 : 6) * brush->pen;
        for (int row = 1, rows = (int)(span / course); row < rows; row++)
            plate_stroke(roofs->tiles, point_mix(pitch[0], pitch[3], (double)row / rows),
                         point_mix(pitch[1], pitch[2], (double)row / rows));
    }
    plate_path(roofs->eaves, walls, true);
}

void paint_roof(Brush *brush)
{
    g_autoptr(Path) walls = curve_simplify(brush->patch->outline, 0.05 * brush->unit);
    const double span = roof_span(walls), size = MIN(0.22 * span, 0.6 * brush->unit);
    const Roofs roofs = roofs_new(brush);
    add_roof(brush, &roofs, walls, span);
    const Pose ridge = {point_mix(hip_top(walls, 0, span), hip_top(walls, 1, span), 0.2),
                        point_angle(point_sub(walls->at[1], walls->at[0]))};
    g_autoptr(Path) chimney = ring_of_posed_box(box_around((Point){0, 0}, 1.6 * size, 2 * size), ridge);
    brush_ring(brush, chimney, brush_outlined(brush, 0.8));
    plate_dot(brush_plate(brush, style_line(brush->ink.line, 0.8 * size)), ridge.at);
}

typedef struct {
    Brush *brush;
    Path *street;
    double street_width;
    Plate *gardens, *beds;
    Roofs roofs;
    GPtrArray *taken; /* of PathIndex */
} Village;

/* The road that runs furthest through the patch, or NULL. */
static const Patch *find_street(const Brush *brush)
{
    const Patch *street = NULL;
    int most = 3;
    FOR_EACH_IN (const Patch, road, brush->scene->patches) {
        g_autoptr(Path) line =
            terrain_has(road->terrain, TRAIT_TRAFFIC) ? curve_resample(road->path, brush->unit, false) : path_new();
        int inside = 0;
        for (int i = 0; i < line->count; i++)
            inside += ring_depth(brush->patch->outline, line->at[i]) > brush->unit;
        street = inside > most ? road : street;
        most = MAX(most, inside);
    }
    return street;
}

/* A village off the road has a lane of its own, along its length. */
static void add_lane(Village *village)
{
    Brush *brush = village->brush;
    const Patch *patch = brush->patch;
    const Pose middle = {ring_pole(patch->outline), ring_axis(patch->outline)};
    const double reach = box_width(path_bounds(patch->outline)) + box_height(path_bounds(patch->outline));
    village->street = path_new();
    village->street_width = 1.1 * brush->unit;
    for (int i = -200; i <= 200; i++) {
        const double along = reach * i / 200,
                     aside = 0.9 * brush->unit * noise(patch->seed, along / 9 / brush->unit, 0);
        const Point at = pose_apply(middle, (Point){along, aside});
        if (ring_depth(patch->outline, at) > 0.15 * brush->unit)
            path_add(village->street, at);
        else if (i > 0)
            break;
        else
            village->street->count = 0;
    }
}

/* Each house has a strip of land that runs back from the street, and its yard on the trodden earth in front. */
static void add_crofts(const Village *village)
{
    Brush *brush = village->brush;
    const Palette *inks = brush->theme->painters;
    const Path *street = village->street;
    const Box bounds = path_bounds(brush->patch->outline);
    const double reach = box_width(bounds) + box_height(bounds), unit = brush->unit;
    const Pose middle = path_nearest(street, box_centre(bounds), false);
    const Colour green = inks[PAINTER_ORCHARD].fill,
                 tints[] = {green, colour_mix(green, inks[PAINTER_ORCHARD].shade, 0.35),
                            colour_mix(green, inks[PAINTER_FURROWS].fill, 0.7)};
    const Colour fence = brush->tints ? colour_mix(inks[PAINTER_ORCHARD].line, green, 0.35) : brush->ink.line;
    Plate *crofts[COUNT_OF(tints)];
    for (int i = 0; i < COUNT_OF(tints); i++)
        crofts[i] = brush_plate(brush, style_both(tints[i], fence, 0.55 * brush->pen));
    g_autoptr(Path) local = path_moved(brush->patch->outline, pose_invert(middle));
    const Box extent = path_bounds(local);
    for (int side = 0; side < 2; side++) {
        for (Box strip = {0, side ? 0 : -reach, extent.x0, side ? reach : 0}; strip.x1 < extent.x1;) {
            strip.x0 = strip.x1;
            strip.x1 += MAX(unit * brush_between(brush, 2.6, 4.6), reach / 100);
            g_autoptr(Path) croft = ring_clip(local, strip);
            if (croft)
                path_move(croft, middle);
            plate_path(crofts[random_below(&brush->random, COUNT_OF(tints))], croft, true);
        }
    }
    g_autoptr(Path) band = path_band(street, village->street_width + 3.6 * unit);
    g_autoptr(Region) whole = region_new(brush->patch->outline), trodden = region_new(band),
                      yards = region_intersect(whole, trodden);
    brush_region(brush, yards, style_fill(brush->ink.fill));
    brush_ring(brush, brush->patch->outline, style_line(fence, 1.2 * brush->pen));
}

/* Takes the ground for a ring, if it is within the village and free. */
static bool take(Village *village, const Path *ring)
{
    const Brush *brush = village->brush;
    for (int i = 0; i < ring->count; i++)
        if (ring_depth(brush->patch->outline, ring->at[i]) < 0.25 * brush->unit ||
            !brush_is_dry(brush, ring->at[i], 0) ||
            path_distance(village->street, ring->at[i], false) < 0.5 * village->street_width)
            return false;
    FOR_EACH (const PathIndex, other, village->taken)
        if (index_is_near(other, ring, 0.12 * brush->unit))
            return false;
    g_ptr_array_add(village->taken, index_new(ring, true));
    return true;
}

/* `front` is at the middle of its front wall, with the street towards −y. */
static bool add_house(Village *village, Pose front, double length, double depth)
{
    g_autoptr(Path) walls = ring_of_posed_box((Box){-length / 2, 0, length / 2, depth}, front);
    if (!take(village, walls))
        return false;
    add_roof(village->brush, &village->roofs, walls, MIN(length, depth) / 2);
    return true;
}

static void add_garden(Village *village, Pose front, Box plot)
{
    g_autoptr(Path) ring = ring_of_posed_box(plot, front);
    if (!take(village, ring))
        return;
    plate_path(village->gardens, ring, true);
    for (int i = 1, beds = (int)(box_width(plot) / 0.42 / village->brush->unit); i < beds; i++) {
        const double x = mix(plot.x0, plot.x1, (double)i / beds);
        plate_stroke(village->beds, pose_apply(front, (Point){x, mix(plot.y0, plot.y1, 0.14)}),
                     pose_apply(front, (Point){x, mix(plot.y1, plot.y0, 0.14)}));
    }
}

/* A nave and a tower with a cross, as near the middle as they fit. */
static void add_church(Village *village, Path *crosses)
{
    const double unit = village->brush->unit;
    const Pose middle = path_nearest(village->street, ring_pole(village->brush->patch->outline), false);
    for (int try = 0; try < 6; try++) {
        Pose front = {middle.at, middle.angle + try % 2 * G_PI};
        front.at = pose_apply(front, (Point){(try >> 1) * 2 * unit, 0.55 * village->street_width + 0.7 * unit});
        if (!add_house(village, front, 3.6 * unit, 1.8 * unit))
            continue;
        front.at = pose_apply(front, (Point){2.7 * unit, 0.15 * unit});
        if (add_house(village, front, 1.5 * unit, 1.5 * unit))
            path_add(crosses, pose_apply(front, (Point){0, 0.75 * unit}));
        return;
    }
}

/* One side of the street, `setback` from its edge. Gardens lie behind the houses. */
static void add_row(Village *village, bool far_side, double setback, double fill)
{
    Brush *brush = village->brush;
    const double unit = brush->unit, length = path_length(village->street);
    double along = 0;
    while (along < length) {
        const bool gable_on = random_chance(&brush->random, 0.3);
        const double longer = unit * brush_between(brush, 1.9, 2.7), shorter = unit * brush_between(brush, 1.25, 1.5);
        const double frontage = gable_on ? shorter : longer, depth = gable_on ? 0.85 * longer : shorter;
        Pose front = path_pose_at(village->street, along + frontage / 2);
        front.angle += far_side * G_PI;
        front.at = pose_apply(
            front, (Point){0, 0.55 * village->street_width + setback + unit * brush_between(brush, 0.2, 0.5)});
        front.angle += brush_between(brush, -0.06, 0.06);
        const bool wanted = random_chance(&brush->random, fill),
                   built = wanted && add_house(village, front, frontage, depth);
        if (built && random_chance(&brush->random, 0.65))
            add_garden(village, front,
                       box_at(-frontage / 2, depth + 0.35 * unit, frontage, unit * brush_between(brush, 1.2, 2)));
        along += built || !wanted ? frontage + unit * brush_between(brush, 0.3, 0.7) : 0.5 * unit;
    }
}

void paint_houses(Brush *brush)
{
    const Patch *patch = brush->patch, *road = find_street(brush);
    /* A small village, or one in a legend, has smaller houses rather than none. */
    const double depth = ring_depth(patch->outline, ring_pole(patch->outline));
    const double unit = brush->unit = clamp(depth / 4.6, 0.4 * brush->unit, brush->unit), pen = brush->pen;
    brush_ring(brush, patch->outline, brush_outlined(brush, 0.6));
    g_autoptr(GPtrArray) taken = indexes_new();
    Village village = {brush, path_copy(road ? road->path : NULL), road ? road->width : 0, .taken = taken};
    if (!road)
        add_lane(&village);
    g_autoptr(Path) street = village.street, crosses = path_new(), trees = path_new();
    if (street->count < 2)
        return;
    add_crofts(&village);
    g_autoptr(Path) lane = road ? NULL : path_band(street, village.street_width);
    const Palette earth = brush->theme->painters[PAINTER_ROAD];
    brush_ring(brush, lane, style_both(earth.fill, earth.line, 0.6 * pen));
    const Brush green = brush_with(brush, PAINTER_FURROWS);
    village.gardens = brush_plate(brush, style_both(brush_tint(&green, 0.3), brush_faint(&green, 0.3), 0.55 * pen));
    village.beds = brush_plate(brush, style_rule(brush_faint(&green, 0.45), 0.6 * pen));
    village.roofs = roofs_new(brush);
    add_church(&village, crosses);
    for (int row = 0; row < 2 * (1 + (int)(depth / 3 / unit)); row++)
        add_row(&village, row % 2, (row >> 1) * 4.2 * unit, row < 2 ? 0.95 : 0.22);

    Plate *discs = brush_plate(brush, style_line(brush->theme->text, 1.5 * unit)),
          *cross = brush_plate(brush, style_rule(WHITE, 0.26 * unit));
    for (int i = 0; i < crosses->count; i++) {
        const Point at = crosses->at[i];
        plate_dot(discs, at);
        plate_stroke(cross, (Point){at.x, at.y + 0.58 * unit}, (Point){at.x, at.y - 0.58 * unit});
        plate_stroke(cross, (Point){at.x - 0.42 * unit, at.y - 0.14 * unit},
                     (Point){at.x + 0.42 * unit, at.y - 0.14 * unit});
    }
    g_autoptr(Path) places = brush_scatter(brush, patch->outline, 2, 0.8);
    for (int i = 0; i < places->count; i++) {
        g_autoptr(Path) crown = ring_of_circle(places->at[i], 0.55 * unit, 6);
        if (random_chance(&brush->random, 0.45) && take(&village, crown))
            path_add(trees, places->at[i]);
    }
    Brush leafy = brush_with(brush, PAINTER_TREES);
    paint_lone_trees(&leafy, trees, 0.72 * unit);
}

/* A wall that still stands at its ends, with breaches between and their stones in heaps. */
static void add_broken_wall(Brush *brush, Plate *walls, Point from, Point to, double thickness, Path *heaps)
{
    const double length = point_distance(from, to);
    const Pose start = {from, point_angle(point_sub(to, from))};
    double along = -thickness / 2;
    while (along < length) {
        double end = along + thickness * brush_between(brush, 2.5, 7);
        end = end > length - 3 * thickness ? length + thickness / 2 : end;
        plate_stroke(walls, pose_apply(start, (Point){along, 0}), pose_apply(start, (Point){end, 0}));
        along = end + thickness * brush_between(brush, 1.4, 3.5);
        along = end < length ? MIN(along, length - 1.5 * thickness) : length;
        for (int i = 0; i < 3 && end < length; i++) {
            const double aside = thickness * brush_between(brush, -0.3, 1.7);
            path_add(heaps, pose_apply(start, (Point){mix(end, along, (i + 0.5) / 3), aside}));
        }
    }
}

void paint_ruin(Brush *brush)
{
    const Patch *patch = brush->patch;
    const double depth = ring_depth(patch->outline, ring_pole(patch->outline)), pen = brush->pen;
    const double thickness = clamp(0.2 * depth, 0.05, 0.62 * brush->unit);
    brush_ring(brush, patch->outline,
               style_both(colour_mix(brush->ink.fill, WHITE, 0.45), brush_faint(brush, 0.45), 0.5 * pen));
    g_autoptr(Path) inner = ring_offset(patch->outline, -thickness / 2, CORNERS_SHARP);
    g_autoptr(Path) corners = curve_simplify(inner ? inner : patch->outline, 0.7 * thickness), heaps = path_new();
    Plate *grit = brush_lines(brush, 0.35, 1.3);
    Plate *walls = brush_plate(
        brush, style_rule(colour_mix(brush->ink.line, brush->ink.shade, brush->tints ? 0.4 : 0), thickness));
    for (int i = 0; i < corners->count; i++)
        add_broken_wall(brush, walls, corners->at[i], corners->at[(i + 1) % corners->count], thickness, heaps);

    /* Cross walls part it into rooms. */
    const Pose across = {patch->pose.at, point_angle(ring_longest_side(corners)) + G_PI / 2};
    g_autoptr(Path) local = path_moved(corners, pose_invert(across));
    const Box box = path_bounds(local);
    for (int i = 1, rooms = (int)(box_height(box) / 1.4 / MAX(depth, thickness)); i < rooms; i++) {
        const double y = mix(box.y0, box.y1, (i + brush_between(brush, -0.25, 0.25)) / rooms);
        g_autoptr(Path) chords = polygon_chords(POLYGON_OF(local), y);
        path_move(chords, across);
        if (chords->count)
            add_broken_wall(brush, walls, chords->at[0], chords->at[1], thickness, heaps);
    }
    g_autoptr(Path) places = brush_scatter(brush, patch->outline, 1.1, 0.9);
    for (int i = 0; i < places->count; i++) {
        if (random_chance(&brush->random, 0.2))
            path_add(heaps, places->at[i]);
        else
            plate_dot(grit, places->at[i]);
    }
    Plate *stones = brush_plate(brush, brush_outlined(brush, 0.6));
    for (int i = 0; i < heaps->count; i++)
        brush_add_pebble(brush, stones, heaps->at[i], thickness * brush_between(brush, 0.35, 0.65), 4);
}
