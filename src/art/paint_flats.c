/* Open ground, rough ground and marsh: flat tints with signs scattered on them. */
#include "art/painters.h"

/* The patch's tint, within its rim. On a slope it is thin, so that the hachures show through. */
static void add_flat(const Brush *brush, Colour tint, Style rim)
{
    brush_ring(brush, brush->patch->outline, style_wash(tint, brush_meets_contours(brush) ? 0.62 : 1));
    brush_ring(brush, brush->patch->outline, rim);
}

/* A blank card shows the ground alone. A feature of open ground shows its own, within a dotted rim. */
void paint_open(Brush *brush, Painter ground)
{
    const Patch *patch = brush->patch;
    const bool blank = terrain_is_blank(patch->terrain);
    if (!blank)
        add_flat(brush, brush_tint(brush, 0.6), style_dashed(brush->ink.line, 1.5 * brush->pen, 0, 4 * brush->pen));
    const Signs signs = signs_new(brush, blank ? brush->scene->ground : ground);
    g_autoptr(Path) places = brush_scatter(brush, patch->outline, blank ? 2 : 3.4, blank ? 0.5 : 1.5);
    for (int i = 0; i < places->count; i++)
        (blank ? signs_add_grain : signs_add)(&signs, places->at[i], brush->unit * (blank ? 0.6 : 1));
}

/* A large stone has facets on its shaded side. */
static void add_facets(const Brush *brush, Plate *facets, const Path *stone, Point centre, double radius)
{
    const double inward = brush->tints ? 0.5 : 0.18;
    for (int i = 0; i < stone->count; i++) {
        const Point from = stone->at[i], to = stone->at[(i + 1) % stone->count];
        if (point_dot(point_sub(point_mix(from, to, 0.5), centre), SHADOW) > 0.15 * radius)
            plate_polygon(facets, (Point[]){from, to, point_mix(to, centre, inward), point_mix(from, centre, inward)},
                          4);
    }
}

void paint_boulders(Brush *brush, const Path *places, double radius)
{
    const Palette ink = brush->ink;
    Plate *shadows = brush_plate(brush, style_wash(ink.line, brush->tints ? 0.45 : 1)),
          *stones = brush_plate(brush, style_both(colour_mix(ink.shade, WHITE, 0.62), ink.line, 0.7 * brush->pen)),
          *facets = brush_plate(brush, style_wash(ink.line, brush->tints ? 0.3 : 1));
    for (int i = 0; i < places->count; i++) {
        const double size = radius * mix(0.45, 1.25, pow(brush_between(brush, 0, 1), 2));
        const bool large = size > 4.5 * brush->pen;
        g_autoptr(Path) stone = brush_pebble(brush, places->at[i], size, large ? 7 : 5);
        plate_polygon(stones, stone->at, stone->count);
        if (large)
            add_facets(brush, facets, stone, places->at[i], size);
        path_move(stone, (Pose){point_scale(SHADOW, (brush->tints ? 0.38 : 0.2) * size), 0});
        plate_polygon(shadows, stone->at, stone->count);
    }
}

/* Noise within the patch, which falls away towards its rim. */
static Raster *make_patches(const Brush *brush, double across, double down)
{
    const Box bounds = path_bounds(brush->patch->outline);
    Raster *raster =
        wash_depths(brush->patch->outline, MAX(0.85 * brush->fine, sqrt(box_width(bounds) * box_height(bounds)) / 120));
    for (int i = 0; i < raster_size(raster); i++) {
        const Point at = point_scale(raster_point(raster, i), 1 / brush->unit);
        raster->values[i] = raster->values[i] == 0
                                ? -1
                                : noise(brush->patch->seed, at.x / across, at.y / down) +
                                      0.35 * noise(brush->patch->seed + 1, 2.6 * at.x / across, 2.6 * at.y / down) -
                                      1.2 * (1 - ease(0, 2.2 * brush->unit, raster->values[i]));
    }
    return raster;
}

void paint_stones(Brush *brush)
{
    const double unit = brush->unit, pen = brush->pen;
    const bool tints = brush->tints;
    /* It is the same earth as the ground round it, only stonier. */
    const Colour earth = colour_mix(brush_tint(brush, 0.45), brush_country(brush), 0.5);
    add_flat(brush, earth, style_dashed(brush_faint(brush, 0.1), 1.2 * pen, 3 * pen, 2.6 * pen));
    g_autoptr(Raster) stony = make_patches(brush, 7, 6);
    wash_above(brush, stony, 0, brush->ink.line, 0.12);
    Plate *grit = brush_lines(brush, 0.25, 1.5);
    Plate *scrub = brush_plate(
        brush, style_fill(colour_mix(brush->theme->painters[PAINTER_TREES].line, brush->ink.fill, tints ? 0.25 : 0)));
    g_autoptr(Path) places = brush_scatter(brush, brush->patch->outline, 1.5, 0.7), stones = path_new();
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        const double luck = brush_between(brush, 0, 1);
        if (luck < 0.5 + 0.7 * MAX(-0.4, raster_sample(stony, at))) {
            path_add(stones, at);
        } else if (luck > 0.84) {
            sign_bush(brush, scrub, at, unit * brush_between(brush, 0.6, 0.95));
        } else {
            plate_dot(grit, at);
            plate_dot(grit, point_step(at, point_heading(20 * luck), 0.6 * unit));
        }
    }
    paint_boulders(brush, stones, 0.78 * unit);
}

/* Broken level lines, thickest where it is wettest, and kept clear of the reeds. */
static void add_water_lines(Brush *brush, Plate *plate, const Path *reeds, const Raster *wet)
{
    const double unit = brush->unit, pitch = 0.8 * brush->fine;
    const Box box = path_bounds(brush->patch->outline);
    for (int row = 1; row * pitch < box_height(box); row++) {
        const double y = box.y0 + row * pitch;
        g_autoptr(Path) near = path_new();
        for (int i = 0; i < reeds->count; i++)
            if (y < reeds->at[i].y + 0.3 * unit && y > reeds->at[i].y - 1.3 * unit)
                path_add(near, reeds->at[i]);
        g_autoptr(Path) chords = polygon_chords(POLYGON_OF(brush->patch->outline), y);
        for (int i = 0; i < chords->count; i += 2) {
            const double end = chords->at[i + 1].x - 0.4 * unit;
            double x = chords->at[i].x + unit * brush_between(brush, 0.4, 1.5);
            while (x < end - 0.5 * unit) {
                const double wetness = clamp(raster_sample(wet, (Point){x, y}), -0.6, 0.6);
                double to = x + unit * brush_between(brush, 0.8, 3 + 3 * wetness);
                to = MIN(to, end);
                for (int j = 0; j < near->count; j++)
                    to = x < near->at[j].x + 0.8 * unit ? MIN(to, near->at[j].x - 0.8 * unit) : to;
                if (to > x + 0.4 * unit)
                    plate_stroke(plate, (Point){x, y}, (Point){to, y});
                x = MAX(x, to) + unit * brush_between(brush, 0.4, 1.8 - 1.8 * wetness);
            }
        }
    }
}

void paint_reeds(Brush *brush)
{
    const double unit = brush->unit, pen = brush->pen;
    const Palette water = brush->theme->painters[PAINTER_WATER];
    add_flat(brush, brush->ink.fill, style_dashed(brush_faint(brush, 0.1), pen, 6 * pen, 2.5 * pen));
    g_autoptr(Raster) wet = make_patches(brush, 8, 3.6);
    wash_above(brush, wet, -0.2, brush->ink.shade, 0.22);
    wash_above(brush, wet, 0.16, brush->ink.shade, 0.55);
    wash_above(brush, wet, 0.24, colour_mix(water.fill, water.shade, 0.45), 1);

    g_autoptr(Path) places = brush_scatter(brush, brush->patch->outline, 2.4, 0.8), reeds = path_new();
    for (int i = 0; i < places->count; i++)
        if (raster_sample(wet, places->at[i]) < 0.2)
            path_add(reeds, (Point){places->at[i].x, places->at[i].y + 0.5 * unit});
    add_water_lines(brush, brush_plate(brush, style_rule(brush->tints ? brush->ink.shade : brush->ink.line, 0.8 * pen)),
                    reeds, wet);
    Plate *feet = brush_plate(brush, style_rule(brush->ink.line, 0.9 * pen)), *blades = brush_solids(brush, 0),
          *heads = brush_plate(brush, style_line(brush->theme->painters[PAINTER_BANKS].line, 2.1 * pen));
    for (int i = 0; i < reeds->count; i++) {
        const Point at = reeds->at[i];
        const double height = unit * brush_between(brush, 1.05, 1.6);
        plate_stroke(feet, (Point){at.x - 0.55 * height, at.y}, (Point){at.x + 0.55 * height, at.y});
        if (random_chance(&brush->random, 0.25))
            sign_rushes(brush, blades, heads, at, 1.35 * height);
        else
            sign_tuft(brush, blades, at, height, 5);
    }
}
