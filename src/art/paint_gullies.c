/* Gullies and wadis: a cut in the ground. Its lip is ragged and notched, its banks fall inward to the bed, and the bank
 * that is nearer the light lies in shadow. */
#include "art/painters.h"

typedef struct {
    Brush *brush;
    bool sandy;
    Plate *cracks, *channels, *grains, *stones;
} Cutting;

static double width_of(const Brush *brush, const Patch *patch)
{
    return patch->width > 0 ? patch->width : 5 * brush->unit;
}

/* Whether a place on one patch's bank lies within another that it joins, or well past the frame. */
static bool is_open_mouth(const Brush *brush, const Patch *patch, Point at)
{
    FOR_EACH (const Patch, other, brush->merged)
        if (other != patch && ring_depth(other->outline, at) > -0.1)
            return true;
    return box_depth(brush->scene->frame, at) < -0.6 * width_of(brush, patch);
}

static bool is_open_ground(const Brush *brush, const Patch *patch, Point at)
{
    FOR_EACH_IN (const Patch, other, brush->scene->patches)
        if (other != patch && box_depth(path_bounds(other->outline), at) > -brush->unit &&
            ring_depth(other->outline, at) > -brush->unit)
            return false;
    return true;
}

/* A crooked crack that runs on from the head of a cut, and dies away. */
static void add_crack(const Cutting *cutting, Pose head, double length)
{
    enum { JOINTS = 5 };
    Brush *brush = cutting->brush;
    g_autoptr(Path) line = path_of(&head.at, 1);
    double widths[JOINTS] = {2.4 * brush->pen}, way = random_sign(&brush->random);
    for (int i = 1; i < JOINTS; i++) {
        const Point heading = point_heading(head.angle + (way *= -1) * brush_between(brush, 0.1, 0.7));
        path_add(line, point_step(path_last(line), heading, length / JOINTS * brush_between(brush, 0.7, 1.6)));
        widths[i] = widths[0] * (1 - i / (JOINTS - 0.7));
    }
    g_autoptr(Path) crack = curve_ribbon(line, widths);
    plate_polygon(cutting->cracks, crack->at, crack->count);
}

/* The outline, broken into straight falls of earth, with a notch here and there where the rain runs in. It runs on past
 * the frame, so that no shadow lies along that. Adds to `foot` the place below each point. */
static Path *make_lip(const Cutting *cutting, const Patch *patch, Path *foot)
{
    Brush *brush = cutting->brush;
    const double width = width_of(brush, patch), step = clamp(0.3 * width, 1.1 * brush->fine, 3 * brush->fine);
    g_autoptr(Path) rim = curve_resample(patch->outline, step, true);
    Path *lip = path_new();
    for (int i = 0, to_notch = 3; i < rim->count; i++) {
        const Point out = point_scale(ring_inward(rim, i), -1);
        Point at = point_step(rim->at[i], point_left(out), step * brush_between(brush, -0.3, 0.3));
        const Pose bed =
            patch->path ? path_nearest(patch->path, at, false) : (Pose){point_step(at, out, -width / 2), 0};
        const double half = MIN(point_distance(bed.at, at), width / 2),
                     bay = fabs(noise(patch->seed, 0.8 * i * step / width, 7));
        double back = half * (0.75 * bay - 0.2 + brush_between(brush, -0.13, 0.13));
        Point way = out;
        if (fabs(box_depth(brush->scene->frame, rim->at[i])) < 0.02) {
            way = point_unit(point_sub(rim->at[i], box_clamp(box_grow(brush->scene->frame, -0.2), rim->at[i])));
            back = width;
        } else if (--to_notch <= 0 && half > 0.25 * width && is_open_ground(brush, patch, point_step(at, out, width))) {
            /* Most slant up towards the head of the cut. Each is blunt, and a crack runs on from the deepest. */
            const double depth = brush_between(brush, 0.4, 1.15);
            way = point_unit(point_step(out, point_heading(bed.angle), brush_between(brush, -0.6, 0.15)));
            back = half * depth;
            const Point corner =
                point_step(point_step(at, way, back * brush_between(brush, 0.7, 0.9)), point_left(way), -0.6 * step);
            path_add(lip, corner);
            path_add(foot, point_step(point_mix(at, corner, 0.15), point_left(way), -0.1 * step));
            path_add(lip, point_step(point_step(at, way, back), point_left(way), 0.1 * step));
            path_add(foot, point_step(at, way, 0.1 * back));
            if (depth > 0.9)
                add_crack(cutting, (Pose){point_step(at, way, 0.9 * back), point_angle(way)},
                          width * brush_between(brush, 0.4, 0.9));
            to_notch = (int)(width / step * brush_between(brush, 1.6, 4.6));
            back *= 0.45;
            at = point_step(at, point_left(way), 0.5 * step);
        }
        path_add(lip, point_step(at, way, back));
        path_add(foot, point_mix(bed.at, at,
                                 (cutting->sandy ? 0.52 : 0.24) + brush_between(brush, -0.08, 0.08) + 0.15 * bay));
    }
    return lip;
}

/* The threads that the last flood left, and its stones. */
static void add_bed(const Cutting *cutting, const Patch *patch)
{
    Brush *brush = cutting->brush;
    g_autoptr(Path) line = curve_resample(patch->path, MIN(0.3 * patch->width, 1.1 * brush->fine), false),
                    bank = curve_simplify(patch->outline, 0.1 * brush->unit);
    g_autofree double *rooms = g_new0(double, (gsize)line->count);
    for (int i = 0; i < line->count; i++)
        rooms[i] = MIN(ring_depth(bank, line->at[i]), 0.5 * patch->width) * (cutting->sandy ? 0.5 : 0.22);
    for (int end = 0; end < 2; end++) {
        const int i = end * (line->count - 1);
        if (rooms[end ? i - 1 : 1] < 0.08 * patch->width && !is_open_mouth(brush, patch, line->at[i]))
            add_crack(cutting, (Pose){line->at[i], point_angle(path_tangent(line, i, false)) + !end * G_PI},
                      0.8 * patch->width);
    }
    const double pace = path_length(line) / line->count / patch->width;
    for (guint32 thread = 0; thread < (cutting->sandy ? 3 : 1); thread++) {
        g_autoptr(Path) channel = path_copy(line);
        for (int i = 0; i < line->count; i++)
            channel->at[i] =
                path_aside(line, i, rooms[i] * clamp(1.5 * noise(patch->seed + thread, 0.7 * i * pace, 0), -1, 1));
        plate_path(cutting->channels, channel, false);
    }
    for (int i = 0; i < line->count; i++) {
        const Point at = path_aside(line, i, rooms[i] * brush_between(brush, -1, 1));
        if (rooms[i] < 0.08 * patch->width || !random_chance(&brush->random, 0.16)) {
            plate_dot(cutting->grains, at);
            continue;
        }
        brush_add_pebble(brush, cutting->stones, at, MIN(0.07 * patch->width, 0.4 * brush->unit), 5);
    }
}

void paint_banks(Brush *brush)
{
    const bool sandy = brush->patch->terrain->painter == PAINTER_DRY_BED, tints = brush->tints;
    const double width = width_of(brush, brush->patch), pen = brush->pen;
    Cutting cutting = {.brush = brush, .sandy = sandy};
    cutting.cracks = brush_solids(brush, 0.2);
    Plate *floor = brush_plate(brush, style_wash(brush->ink.shade, tints ? 0.75 : 1));
    cutting.channels = brush_plate(brush, sandy ? style_dashed(brush_faint(brush, 0.25), 1.1 * pen, 0, 2.6 * pen)
                                                : style_line(brush->ink.line, 0.7 * pen));
    cutting.grains = brush_lines(brush, 0.2, 1.4);
    cutting.stones =
        brush_plate(brush, style_both(colour_mix(brush->ink.fill, WHITE, 0.4), brush->ink.line, 0.6 * pen));
    const Cliff banks = cliff_new(brush, colour_mix(brush->ink.fill, WHITE, 0.2),
                                  colour_mix(brush->ink.fill, brush->ink.line, tints ? 0.38 : 0));

    const Pose shift = {point_scale(SHADOW, width * (!tints ? 0.07 : sandy ? 0.36 : 0.5)), 0};
    g_autoptr(GPtrArray) lips = paths_new(), shifted = paths_new();
    FOR_EACH (const Patch, patch, brush->merged) {
        if (width_of(brush, patch) < 0.7 * brush->fine) { /* too narrow on the paper to show its banks */
            plate_path(cutting.cracks, patch->outline, true);
            continue;
        }
        g_autoptr(Path) foot = path_new();
        Path *lip = make_lip(&cutting, patch, foot);
        g_ptr_array_add(lips, lip);
        g_ptr_array_add(shifted, path_moved(lip, shift));
        for (int i = 0; i < lip->count; i++)
            if (!is_open_mouth(brush, patch, point_mix(lip->at[i], lip->at[(i + 1) % lip->count], 0.5)))
                cliff_add_facet(&banks, lip, foot, i, 1);
        if (patch->path && patch->width > 0)
            add_bed(&cutting, patch);
    }
    g_autoptr(Region) whole = region_of_rings(lips), lit = region_of_rings(shifted),
                      shadow = region_subtract(whole, lit);
    plate_region(floor, whole);
    brush_region(brush, shadow, style_wash(brush->ink.line, tints ? 0.24 : 1));
    brush_region(brush, whole, style_line(brush->ink.line, pen));
}
