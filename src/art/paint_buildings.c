/* Single buildings and ruins. */
#include "art/roofs.h"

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

void paint_roof(Brush *brush)
{
    g_autoptr(Path) walls = curve_simplify(brush->patch->outline, 0.05 * brush->unit);
    const double span = roof_span(walls), size = MIN(0.22 * span, 0.6 * brush->unit);
    const Roofs roofs = roofs_new(brush);
    roofs_add(brush, &roofs, walls, span);
    const Pose ridge = {point_mix(hip_top(walls, 0, span), hip_top(walls, 1, span), 0.2),
                        point_angle(point_sub(walls->at[1], walls->at[0]))};
    g_autoptr(Path) chimney = ring_of_posed_box(box_around((Point){0, 0}, 1.6 * size, 2 * size), ridge);
    brush_ring(brush, chimney, brush_outlined(brush, 0.8));
    plate_dot(brush_plate(brush, style_line(brush->ink.line, 0.8 * size)), ridge.at);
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
