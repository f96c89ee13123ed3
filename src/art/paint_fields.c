/* Ploughed fields. Each is parted into a few furlongs, whose crops and furrows differ. */
#include "art/painters.h"

static Colour crop_tint(Brush *brush)
{
    const Colour crops[] = {brush->ink.fill, brush_tint(brush, 0.42),
                            colour_mix(brush->ink.fill, brush->theme->painters[PAINTER_ORCHARD].shade, 0.36),
                            colour_mix(brush->ink.fill, brush->theme->painters[PAINTER_DUNES].shade, 0.3)};
    return crops[random_below(&brush->random, COUNT_OF(crops))];
}

/* The furrows run along the pose, and stop short of the rim, where the plough turns. */
static void add_furlong(Brush *brush, const Path *ring, Pose pose)
{
    const Colour crop = crop_tint(brush);
    const bool tints = brush->tints;
    brush_ring(brush, ring, style_both(crop, brush_faint(brush, 0.35), 0.6 * brush->pen));
    const Colour ink = tints ? colour_mix(crop, brush->ink.line, 0.42) : brush->ink.line;
    Plate *furrows = brush_plate(brush, random_chance(&brush->random, 0.25)
                                            ? style_dashed(ink, 1.6 * brush->pen, 0, 3.4 * brush->pen)
                                            : style_rule(ink, (tints ? 0.9 : 0.6) * brush->pen));
    g_autoptr(Path) headland = ring_offset(ring, -0.4 * brush->fine, CORNERS_SHARP);
    const double pitch = brush->fine * brush_between(brush, 0.62, 0.85);
    if (headland)
        brush_rule(furrows, POLYGON_OF(headland), pose, pitch);
}

/* `box` is in the patch's own frame. It is halved across its length until the parts are small enough. */
static void part_field(Brush *brush, const Path *local, Box box, bool across)
{
    const bool wide = box_width(box) > box_height(box);
    if (box_width(box) * box_height(box) > pow(brush_between(brush, 0.4, 0.6) * brush->scene->foot, 2)) {
        Box first = box, second = box;
        const double share = brush_between(brush, 0.36, 0.64);
        if (wide)
            first.x1 = second.x0 = mix(box.x0, box.x1, share);
        else
            first.y1 = second.y0 = mix(box.y0, box.y1, share);
        part_field(brush, local, first, across);
        part_field(brush, local, second, !across);
        return;
    }
    g_autoptr(Region) whole = region_new(local), window = region_of_box(box), within = region_intersect(whole, window);
    g_autoptr(GPtrArray) parts = region_parts(within);
    FOR_EACH (Path, part, parts) {
        path_move(part, brush->patch->pose);
        add_furlong(brush, part, (Pose){brush->patch->pose.at, brush->patch->pose.angle + across * G_PI / 2});
    }
}

void paint_furrows(Brush *brush)
{
    const Patch *patch = brush->patch;
    g_autoptr(Path) local = path_moved(patch->outline, pose_invert(patch->pose));
    part_field(brush, local, path_bounds(local), random_chance(&brush->random, 0.5));
    brush_ring(brush, patch->outline, style_line(brush->ink.line, 1.2 * brush->pen));
}
