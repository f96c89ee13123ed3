/* What people make: roads, trails, bridges, fords and fields. */
#include "art/painters.h"

void paint_road(Brush *brush)
{
    g_autoptr(Region) roads = brush_merged(brush);
    g_autoptr(GPtrArray) rings = region_rings(roads);
    Plate *plate = brush_plate(brush, style_both(brush->ink.fill, brush->ink.line, 1.2 * brush->pen));
    FOR_EACH (const Path, ring, rings)
        plate_path(plate, ring, true);
}

void paint_trail(Brush *brush)
{
    const Patch *patch = brush->patch;
    const double pen = brush->pen;
    plate_path(brush_plate(brush, style_fill(brush->ink.fill)), patch->outline, true);
    plate_path(brush_plate(brush, style_dashed(brush->ink.line, 2.3 * pen, 10 * pen, 5.5 * pen)),
               patch->path ? patch->path : patch->outline, !patch->path);
}

static void add_bridge(Brush *brush, const Passage *bridge)
{
    const double x = bridge->length / 2, y = bridge->width / 2, wing = 0.3 * bridge->width;
    g_autoptr(Path) deck = ring_of_box((Box){-x, -y, x, y});
    path_move(deck, bridge->pose);
    plate_path(brush_plate(brush, style_fill(brush->ink.shade)), deck, true);
    Plate *planks = brush_plate(brush, style_rule(brush_faint(brush, 0.3), 0.6 * brush->pen));
    const int count = MAX(3, (int)(bridge->length / (0.7 * brush->unit)));
    for (int i = 0; i <= count; i++)
        plate_stroke(planks, pose_apply(bridge->pose, (Point){mix(-x, x, (double)i / count), -y}),
                     pose_apply(bridge->pose, (Point){mix(-x, x, (double)i / count), y}));
    Plate *parapets = brush_plate(brush, style_line(brush->theme->text, 2.4 * brush->pen));
    for (int side = -1; side <= 1; side += 2) {
        g_autoptr(Path) parapet = path_of(
            (Point[]){{-x - wing, side * (y + wing)}, {-x, side * y}, {x, side * y}, {x + wing, side * (y + wing)}}, 4);
        path_move(parapet, bridge->pose);
        plate_path(parapets, parapet, false);
    }
}

/* A pale bar of shallows between dashed lines, with stepping stones. */
static void add_ford(Brush *brush, const Passage *ford)
{
    const double x = 0.43 * ford->length, y = 0.42 * ford->width;
    g_autoptr(Path) shallows = ring_of_box((Box){-x, -y, x, y});
    path_move(shallows, ford->pose);
    plate_path(brush_plate(brush, style_fill(colour_mix(brush->theme->painters[PAINTER_WATER].fill, WHITE, 0.35))),
               shallows, true);
    const double dash = 2 * x / (2 * MAX(3, round(2 * x / 1.5 / brush->unit)) - 1);
    Plate *sides = brush_plate(brush, style_dashed(brush->theme->text, 1.6 * brush->pen, dash, dash));
    plate_stroke(sides, shallows->at[0], shallows->at[1]);
    plate_stroke(sides, shallows->at[3], shallows->at[2]);
    Plate *stones =
        brush_plate(brush, style_both(brush->theme->painters[PAINTER_WALL].fill, brush->ink.line, 0.75 * brush->pen));
    const double radius = MIN(0.34 * y, 0.7 * brush->unit);
    const int count = MAX(3, (int)(x / radius));
    for (int i = 0; i < count; i++) {
        const Point at = pose_apply(ford->pose, (Point){mix(-x, x, (i + 0.5) / count), (i % 2 ? 0.3 : -0.3) * y});
        g_autoptr(Path) stone = brush_pebble(brush, at, radius, 6);
        plate_polygon(stones, stone->at, stone->count);
    }
}

void paint_passage(Brush *brush, const Passage *passage)
{
    (passage->kind == CROSSING_BRIDGE ? add_bridge : add_ford)(brush, passage);
}

void paint_furrows(Brush *brush)
{
    const Patch *patch = brush->patch;
    plate_path(brush_plate(brush, style_both(brush->ink.fill, brush->ink.line, 1.3 * brush->pen)), patch->outline,
               true);
    Plate *furrows = brush_plate(brush, style_rule(brush->theme->tints ? brush->ink.shade : brush->ink.line,
                                                   (brush->theme->tints ? 1.5 : 0.7) * brush->pen));
    g_autoptr(Path) headland = ring_offset(patch->outline, -0.7 * brush->unit, CORNERS_ROUND);
    if (!headland)
        return;
    path_move(headland, pose_invert(patch->pose));
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    const Box box = path_bounds(headland);
    for (int row = 1; row * 0.8 * brush->unit < box_height(box); row++) {
        const double y = box.y0 + row * 0.8 * brush->unit;
        ring_crossings(headland, y, xs);
        /* Every seventh is left as a baulk between strips. */
        for (guint i = 0; i + 1 < xs->len && row % 7; i += 2)
            plate_stroke(furrows, pose_apply(patch->pose, (Point){g_array_index(xs, double, i), y}),
                         pose_apply(patch->pose, (Point){g_array_index(xs, double, i + 1), y}));
    }
}
