/* Roads and trails, with their bridges, fords and landings. */
#include "art/painters.h"
#include "geom/scatter.h"

static void add_boat(Brush *brush, Plate *hulls, Plate *thwarts, Pose pose, double half)
{
    plate_move(hulls, pose_apply(pose, (Point){-half, 0}));
    for (int side = -1; side <= 1; side += 2)
        plate_bend(hulls, pose_apply(pose, (Point){-0.2 * half, side * 0.75 * half}),
                   pose_apply(pose, (Point){-side * half, 0}));
    plate_close(hulls);
    for (int i = 0; i < 2; i++) {
        const double x = half * (0.55 * i - 0.35) + brush_between(brush, -0.03, 0.03) * half;
        plate_stroke(thwarts, pose_apply(pose, (Point){x, -0.33 * half}), pose_apply(pose, (Point){x, 0.33 * half}));
    }
}

static int plank_count(const Brush *brush, Box deck)
{
    return MAX(3, (int)(box_width(deck) / (0.6 * (brush->unit > GRAIN_UNIT ? brush->unit : brush->fine))));
}

/* Planks across a deck, which is in the pose's frame. */
static void add_deck(Brush *brush, Pose pose, Box deck, Style style)
{
    g_autoptr(Path) ring = ring_of_posed_box(deck, pose);
    brush_shadow(brush, ring, 0.6 * brush->fine);
    brush_ring(brush, ring, style);
    Plate *planks = brush_plate(brush, style_rule(brush_faint(brush, 0.3), 0.6 * brush->pen));
    const int count = plank_count(brush, deck);
    for (int i = 0; i <= count; i++) {
        const double x = mix(deck.x0, deck.x1, (double)i / count);
        plate_stroke(planks, pose_apply(pose, (Point){x, deck.y0}), pose_apply(pose, (Point){x, deck.y1}));
    }
}

/* A road that comes down to open water ends in a jetty, with boats at it. */
static void add_landing(Brush *brush, const Patch *road, Point end)
{
    FOR_EACH_IN (const Patch, water, brush->scene->patches) {
        if (!water->terrain->water || water->width > 0 || box_depth(brush->scene->frame, end) < 0.1 ||
            fabs(ring_depth(water->outline, end)) > road->width + 0.08 * brush->scene->foot)
            continue;
        const Pose shore = path_nearest(water->outline, end, true);
        const Pose out = {end, shore.angle + G_PI / 2};
        const double half = MAX(0.3 * road->width, 0.45 * brush->unit), boat = 1.4 * brush->unit,
                     length = MAX(0, -ring_depth(water->outline, end)) + 4 * brush->unit;
        Brush timber = brush_with(brush, PAINTER_BANKS);
        const Style deck = style_both(timber.ink.fill, timber.ink.line, brush->pen);
        add_deck(&timber, out, (Box){-0.3 * half, -half, length, half}, deck);
        Plate *hulls = brush_plate(brush, deck), *thwarts = brush_plate(brush, style_rule(timber.ink.line, brush->pen));
        for (int side = -1; side <= 1; side += 2) {
            const Point at = pose_apply(out, (Point){length - boat * (0.6 + 0.35 * side), side * (half + 0.65 * boat)});
            if (ring_depth(water->outline, at) > 0.8 * boat)
                add_boat(brush, hulls, thwarts, (Pose){at, out.angle + 0.15 * side}, boat);
        }
    }
}

/* Two broken lines, worn by wheels, and grit where there is room to show it. */
static void add_ruts(Brush *brush, const Patch *road)
{
    const double pen = brush->pen;
    g_autoptr(Path) line = curve_resample(road->path, 1.5 * brush->unit, false);
    for (guint32 side = 0; side < 2; side++) {
        g_autoptr(Path) rut = path_copy(line);
        for (int i = 0; i < line->count; i++)
            rut->at[i] =
                path_aside(line, i, road->width * (0.36 * side - 0.18 + 0.04 * noise(road->seed + side, i / 4.0, 0)));
        plate_path(
            brush_plate(brush, style_dashed(brush_faint(brush, 0.68), 0.9 * pen, (34 + 13 * side) * pen, 9 * pen)), rut,
            false);
    }
    Plate *grit = brush_lines(brush, 0.55, 1.3);
    for (int i = 0; i < 5 * line->count && brush->unit > DETAIL_UNIT; i++) {
        const Point ahead = path_tangent(line, i / 5, false),
                    at = point_step(line->at[i / 5], ahead, brush->unit * brush_between(brush, -0.7, 0.7));
        plate_dot(grit, point_step(at, point_left(ahead), road->width * brush_between(brush, -0.43, 0.43)));
    }
}

void paint_road(Brush *brush)
{
    g_autoptr(Region) roads = brush_merged(brush);
    brush_region(brush, roads, brush_outlined(brush, 1.2));
    FOR_EACH (const Patch, road, brush->merged)
        if (road->path && road->width > 12 * brush->pen && brush->tints)
            add_ruts(brush, road);
}

/* Its sides are broken where a road's are whole, and so it cannot be taken for the single dashed line of a zone. */
void paint_trail(Brush *brush)
{
    const Patch *patch = brush->patch;
    const double pen = brush->pen;
    brush_ring(brush, patch->outline,
               style_round(brush->ink.fill, style_dashed(brush->ink.line, 1.15 * pen, 6 * pen, 3.5 * pen)));
    if (patch->path && patch->width > 22 * pen && brush->tints)
        add_ruts(brush, patch);
}

/* On a mat, no two planks have weathered alike. */
static void weather_deck(Brush *brush, Pose pose, Box deck)
{
    const int count = plank_count(brush, deck);
    Plate *stains[] = {brush_plate(brush, style_wash(brush->ink.line, 0.13)),
                       brush_plate(brush, style_wash(brush->ink.line, 0.27))};
    for (int i = 0; i < count; i++) {
        const int stain = random_below(&brush->random, COUNT_OF(stains) + 1);
        g_autoptr(Path) plank = ring_of_posed_box(
            (Box){mix(deck.x0, deck.x1, (double)i / count), deck.y0, mix(deck.x0, deck.x1, (i + 1.0) / count), deck.y1},
            pose);
        if (stain < COUNT_OF(stains))
            plate_path(stains[stain], plank, true);
    }
}

static void add_bridge(Brush *brush, const CrossingPatch *bridge)
{
    const bool mat = brush->unit > GRAIN_UNIT;
    const double x = bridge->length / 2, y = bridge->width / 2, wing = (mat ? 0.2 : 0.3) * bridge->width,
                 stone = 0.6 * brush->unit;
    add_deck(brush, bridge->pose, (Box){-x, -y, x, y}, style_fill(brush->ink.shade));
    if (mat && brush->tints)
        weather_deck(brush, bridge->pose, (Box){-x, -y, x, y});
    /* There, the parapets are of coping stones: pale dashes over a broad dark line. */
    Plate *parapets =
              brush_plate(brush, style_line(brush->ink.line, mat ? stone + 1.6 * brush->pen : 2.3 * brush->pen)),
          *copings = brush_plate(
              brush, style_dashed(brush->theme->painters[PAINTER_WALL].fill, stone, 1.5 * stone, 0.7 * brush->pen));
    for (int side = -1; side <= 1; side += 2) {
        g_autoptr(Path) parapet = path_of(
            (Point[]){{-x - wing, side * (y + wing)}, {-x, side * y}, {x, side * y}, {x + wing, side * (y + wing)}}, 4);
        path_move(parapet, bridge->pose);
        plate_path(parapets, parapet, false);
        plate_path(copings, mat ? parapet : NULL, false);
    }
}

/* The water within a ring, short of the line of its banks. */
static Region *water_within(const Brush *brush, const Path *ring)
{
    const Box near = box_grow(path_bounds(ring), 3 * brush->pen);
    g_autoptr(Region) water = region_new(NULL), within = region_new(ring);
    FOR_EACH_IN (const Patch, patch, brush->scene->patches) {
        g_autoptr(Path) part = patch->terrain->painter == PAINTER_WATER && box_meets(path_bounds(patch->outline), near)
                                   ? ring_clip(patch->outline, near)
                                   : NULL;
        if (part)
            region_add_ring(water, part);
    }
    g_autoptr(Region) inner = region_grow(water, -0.62 * brush->pen);
    return region_intersect(inner, within);
}

/* On a mat, the bed shows through the shallows: pebbles, thickest along the middle, and ripples that break over them.
 */
static void add_shingle(Brush *brush, const CrossingPatch *ford, const Path *shallows)
{
    const Brush water = brush_with(brush, PAINTER_WATER), stone = brush_with(brush, PAINTER_WALL);
    const double unit = brush->unit;
    Plate *pebbles =
              brush_plate(brush, style_both(colour_mix(stone.ink.fill, water.ink.fill, 0.35),
                                            colour_mix(brush->ink.line, water.ink.fill, 0.6), 0.35 * brush->pen)),
          *ripples = brush_plate(brush, style_line(brush_faint(&water, 0.4), 0.5 * brush->pen));
    g_autoptr(Path) places = scatter(path_bounds(shallows), 0.5 * unit, &brush->random);
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i], local = pose_apply(pose_invert(ford->pose), at);
        const double luck = brush_between(brush, 0, 1), depth = ring_depth(shallows, at);
        if (depth > 0.25 * unit && luck > 0.15 + 1.7 * fabs(local.y) / ford->width) {
            const double radius = unit * brush_between(brush, 0.08, 0.24);
            g_autoptr(Path) pebble = brush_pebble(brush, at, radius, 6);
            plate_rounded(pebbles, pebble, radius);
        } else if (depth > 0.5 * unit && luck < 0.22) {
            plate_move(ripples, pose_apply(ford->pose, point_add(local, (Point){-0.35 * unit, 0})));
            plate_bend(ripples, pose_apply(ford->pose, point_add(local, (Point){0, 0.3 * unit})),
                       pose_apply(ford->pose, point_add(local, (Point){0.35 * unit, 0})));
        }
    }
}

/* Between the ford's two sides, which bow in from corners at `x` and `y`. */
static Path *ring_of_ford(const CrossingPatch *ford, double x, double y)
{
    enum { STEPS = 12 };
    Path *ring = path_new();
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i <= STEPS; i++) {
            const double along = 2.0 * i / STEPS - 1;
            path_add(ring, pose_apply(ford->pose, (Point){-side * along * x, side * y * mix(0.78, 1, along * along)}));
        }
    }
    return ring;
}

/* The river runs on between its banks, but pale with gravel between two dashed lines, and with stepping stones. */
static void add_ford(Brush *brush, const CrossingPatch *ford)
{
    const double x = 0.43 * ford->length, y = 0.42 * ford->width;
    const Palette *inks = brush->theme->painters;
    g_autoptr(Path) bar = ring_of_ford(ford, 1.1 * x, 1.25 * y);
    g_autoptr(Region) shallows = water_within(brush, bar);
    const bool mat = brush->unit > GRAIN_UNIT && brush->tints;
    const Colour bed = mat ? colour_mix(inks[PAINTER_WATER].fill, inks[PAINTER_ROAD].fill, 0.3)
                           : colour_mix(inks[PAINTER_WATER].fill, inks[PAINTER_TRAIL].fill, 0.4);
    brush_region(brush, shallows, style_fill(bed));
    g_autoptr(GPtrArray) parts = mat ? region_parts(shallows) : paths_new();
    FOR_EACH (const Path, part, parts)
        add_shingle(brush, ford, part);
    const double dash = 2 * x / (2 * MAX(3, round(2 * x / 1.3 / brush->unit)) - 1);
    Plate *sides = brush_plate(brush, style_dashed(brush->ink.line, 1.3 * brush->pen, 1.2 * dash, 0.8 * dash));
    for (int side = -1; side <= 1; side += 2) {
        plate_move(sides, pose_apply(ford->pose, (Point){-1.1 * x, side * 1.25 * y}));
        plate_bend(sides, pose_apply(ford->pose, (Point){0, side * 0.7 * y}),
                   pose_apply(ford->pose, (Point){1.1 * x, side * 1.25 * y}));
    }
    const double radius = MIN(0.36 * y, 0.55 * brush->unit);
    const int count = MAX(3, (int)(0.8 * x / radius));
    Plate *stones = brush_plate(brush, style_both(inks[PAINTER_WALL].fill, brush->ink.line, 0.75 * brush->pen));
    for (int i = 0; i < count; i++) {
        const Point at =
            pose_apply(ford->pose, (Point){0.9 * mix(-x, x, (i + 0.5) / count), (i % 2 ? 0.5 : -0.5) * radius});
        brush_add_pebble(brush, stones, at, radius, 6);
    }
}

void paint_crossings(Brush *brush)
{
    FOR_EACH_IN (const CrossingPatch, patch, brush->scene->crossings)
        (patch->kind == CROSSING_BRIDGE ? add_bridge : add_ford)(brush, patch);
    FOR_EACH_IN (const Patch, road, brush->scene->patches)
        for (int end = 0; end < 2 && terrain_has(road->terrain, TRAIT_TRAFFIC) && road->path; end++)
            add_landing(brush, road, path_end(road->path, end));
}
