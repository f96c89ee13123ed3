/* Peaks and outcrops. Each layer is a bench of bare rock on top of a cliff, so that the layers can be counted. */
#include "art/painters.h"

/* Breaks long sides into buttresses and clefts about `size` long. The clefts bite inward, by up to `bite` of that, so
 * that the rock stays within its outline. A ring that they would bite through stays whole. */
static Path *roughen(Brush *brush, const Path *ring, double size, double bite)
{
    g_autoptr(Path) corners = curve_simplify(ring, 0.1 * size);
    corners->count -= corners->count > 3 && point_distance(corners->at[0], path_last(corners)) < 0.3 * size;
    g_autoptr(Path) rough = path_new();
    for (int i = 0; i < corners->count; i++) {
        const Point from = corners->at[i], side = point_sub(corners->at[(i + 1) % corners->count], from);
        const int steps = (int)lround(point_length(side) / size);
        path_add(rough, from);
        for (int step = 1; step < steps; step++) {
            const Point at = point_step(from, side, (step + brush_between(brush, -0.3, 0.3)) / steps);
            path_add(rough, point_step(at, point_left(side),
                                       bite * brush_between(brush, step % 2 * 0.4, step % 2 ? 1 : 0.2) / steps));
        }
    }
    return ring_area(rough) > ring_area(ring) / 2 ? g_steal_pointer(&rough) : path_copy(ring);
}

static void add_cliff(Brush *brush, const Path *ring, double reach)
{
    g_autoptr(Path) eased = path_copy(ring), foot = path_new();
    curve_relax(eased, 2, true);
    for (int i = 0; i < ring->count; i++)
        path_add(foot, point_step(ring->at[i], ring_inward(eased, i), -reach * brush_between(brush, 0.68, 1)));
    brush_shadow(brush, foot, 0.4 * reach);
    const Cliff cliff = cliff_new(brush, brush_tint(brush, 0.15), brush->ink.shade);
    for (int i = 0; i < ring->count; i++)
        cliff_add_facet(&cliff, ring, foot, i, -1);
}

/* Returns the top one. */
static Path *add_benches(Brush *brush, double facet)
{
    Path *bench = NULL;
    for (int i = 0; i < brush_layer_count(brush); i++) {
        path_free(bench);
        bench = roughen(brush, brush_layer(brush, i), facet, 0.28);
        add_cliff(brush, bench, 0.8 * brush_slope_reach(brush, i));
        plate_polygon(brush_plate(brush, style_both(colour_mix(brush_tint(brush, 0.12), WHITE, 0.17 * i),
                                                    brush->ink.line, 1.4 * brush->pen)),
                      bench->at, bench->count);
    }
    return bench;
}

void paint_talus(Brush *brush)
{
    const double reach = brush_slope_reach(brush, 0);
    Plate *grit = brush_lines(brush, 0.25, 1.4);
    g_autoptr(Path) rim = curve_resample(brush_layer(brush, 0), 0.6 * brush->fine, true), stones = path_new();
    for (int i = 0; i < rim->count; i++) {
        const double fan = noise(brush->patch->seed, i / 7.0, 0);
        const Point at =
            point_step(rim->at[i], ring_inward(rim, i), -reach * brush_between(brush, 0.8, 1.3 + MAX(0, fan)));
        if (fan > 0.2 && i % 4 == 0)
            path_add(stones, at);
        else if (fan > -0.2)
            plate_dot(grit, at);
    }
    paint_boulders(brush, stones, 0.4 * brush->unit);
}

/* Ground that rises evenly from a broken base has a ridge along its middle and a spur to every buttress. */
static Raster *raise_peak(const Brush *brush, const Path *base)
{
    const double size = MAX(brush->fine, sqrt(fabs(ring_area(base))));
    Raster *heights = wash_depths(base, MAX(0.36 * brush->fine, size / 70));
    for (int i = 0; i < raster_size(heights); i++) {
        const Point at = point_scale(raster_point(heights, i), 4.2 / size);
        if (heights->values[i] > 0)
            heights->values[i] *=
                1.15 - 0.5 * fabs(noise(brush->patch->seed, at.x, at.y)) * size / (size + 5 * heights->values[i]);
    }
    return heights;
}

/* Short strokes down the slope, thickest where it falls away from the light. */
static void add_fall_lines(Brush *brush, const Path *base, const Raster *heights, double strength)
{
    Plate *strokes = brush_solids(brush, 1 - strength);
    g_autoptr(Path) places = brush_scatter(brush, base, 0.6 / strength * brush->fine / brush->unit, 0.3);
    const Point right = {heights->cell, 0}, down = {0, heights->cell};
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        const Point fall = {raster_sample(heights, point_sub(at, right)) - raster_sample(heights, point_add(at, right)),
                            raster_sample(heights, point_sub(at, down)) - raster_sample(heights, point_add(at, down))};
        const double length = MIN(1.6 * brush->fine, 0.8 * raster_sample(heights, at));
        if (random_chance(&brush->random, 0.1 + 0.7 * MAX(0, point_dot(fall, SHADOW) / heights->cell)))
            plate_taper(strokes, at, point_step(at, point_unit(fall), length), 1.1 * brush->pen);
    }
}

/* `strength` is 1 for bare rock. */
static void add_peak(Brush *brush, const Path *base, double strength)
{
    g_autoptr(Raster) heights = raise_peak(brush, base), shade = wash_shade(heights);
    for (int i = 0; i < raster_size(shade); i++)
        shade->values[i] = heights->values[i] > 0 ? shade->values[i] : -0.6;
    static const double LEVELS[] = {-0.45, 0, 0.55};
    for (int i = !brush->tints; i < (brush->tints ? COUNT_OF(LEVELS) : 2); i++) {
        g_autoptr(GPtrArray) faces = raster_contours(shade, LEVELS[i]);
        Style style = style_wash(i ? brush->ink.line : brush->ink.shade, strength * 0.24);
        style.filled = brush->tints;
        style.line = brush_faint(brush, 1 - strength);
        style.width = i == 1 ? 0.8 * strength * brush->pen : 0;
        Plate *plate = brush_plate(brush, style);
        FOR_EACH (const Path, face, faces) {
            g_autoptr(Path) corners = curve_simplify(face, 0.45 * shade->cell);
            plate_path(plate, fabs(ring_area(face)) > 5 * pow(shade->cell, 2) ? corners : NULL, true);
        }
    }
    add_fall_lines(brush, base, heights, strength);
}

void paint_summit(Brush *brush, const Path *top)
{
    g_autoptr(Path) base = roughen(brush, top, 2.6 * brush->fine, 0.4);
    add_peak(brush, base, 0.66);
}

void paint_crags(Brush *brush)
{
    paint_talus(brush);
    g_autoptr(Path) top = add_benches(brush, 2.1 * brush->fine);
    add_peak(brush, top, 1);
    plate_polygon(brush_lines(brush, 0, 1.4), top->at, top->count);
}

/* The wind has scored its top, and left boulders on it. */
void paint_rocks(Brush *brush)
{
    paint_talus(brush);
    g_autoptr(Path) top = add_benches(brush, 1.6 * brush->fine);
    wash_mound(brush, top, 0.7);
    Plate *cracks = brush_solids(brush, 0.1);
    g_autoptr(Path) places = brush_scatter(brush, top, 1.7, 0.8), boulders = path_new();
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        const double room = MIN(ring_depth(top, at) - 0.2 * brush->unit, 2.2 * brush->unit);
        if (noise(brush->patch->seed, at.x / 5 / brush->unit, at.y / 5 / brush->unit) > 0.05) {
            path_add(boulders, at);
            continue;
        }
        for (int end = 0; end < 2; end++) {
            const double angle = brush->patch->pose.angle + end * G_PI + brush_between(brush, -0.35, 0.35);
            plate_taper(cracks, at, point_step(at, point_heading(angle), room), 1.3 * brush->pen);
        }
    }
    paint_boulders(brush, boulders, brush->unit);
}
