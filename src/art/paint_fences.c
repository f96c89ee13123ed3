/* Hedges and sangars. Each is drawn at least wide enough to show its pattern. */
#include "art/painters.h"

/* Its centre line; or for an area, its rim, which stops just short of where it began. */
static Path *line_of(const Brush *brush)
{
    const Patch *patch = brush->patch;
    Path *line = path_copy(patch->path ? patch->path : patch->outline);
    if (!patch->path)
        path_add(line, point_step(line->at[0], point_unit(point_sub(path_last(line), line->at[0])), 2 * brush->unit));
    return line;
}

static double width_of(const Brush *brush, double least_units)
{
    return MAX(brush->patch->width, least_units * brush->unit);
}

void paint_hedge(Brush *brush)
{
    const double width = width_of(brush, 1);
    g_autoptr(Path) line = line_of(brush);
    g_autoptr(Path) band = path_band(line, 0.62 * width), bushes = curve_resample(line, 0.74 * width, false),
                    trees = path_new();
    if (!band)
        return;
    brush_shadow(brush, band, 0.5 * brush->fine);
    plate_scallops(brush_plate(brush, style_both(brush_tint(brush, 1), brush->ink.line, brush->pen)), band,
                   0.55 * width);
    for (int i = 0; i < bushes->count; i++) {
        bushes->at[i] = point_step(bushes->at[i], point_heading(2.4 * i), width * brush_between(brush, 0.02, 0.16));
        if (i > 2 && i + 3 < bushes->count && random_chance(&brush->random, 0.06))
            path_add(trees, bushes->at[i]);
    }
    paint_lone_trees(brush, bushes, 0.5 * width);
    Brush leafy = brush_with(brush, PAINTER_TREES);
    paint_lone_trees(&leafy, trees, 0.95 * width);
}

/* A sangar is two courses of loose stones, which run right to its ends so that lengths join. A tooth shows its front:
 * a sharp one, since an even triangle seems to point three ways. */
void paint_wall(Brush *brush)
{
    const Patch *patch = brush->patch;
    const Box extent = path_extent(patch->outline, patch->pose);
    const double length = box_width(extent), depth = MAX(box_height(extent), MIN(1.2 * brush->unit, 0.4 * length));
    const int count = CLAMP((int)lround(length / (0.55 * depth)), 3, 12);
    const Point along = point_heading(patch->pose.angle), bow = point_step(patch->pose.at, patch->front, 0.5 * depth);
    plate_taper(brush_plate(brush, style_fill(brush->theme->accent)), bow, point_step(bow, patch->front, 1.3 * depth),
                0.7 * depth);
    g_autoptr(Path) core = ring_of_posed_box(box_around((Point){0, 0}, length + 0.1 * depth, 0.8 * depth), patch->pose);
    brush_shadow(brush, core, 0.5 * depth);
    brush_ring(brush, core, style_fill(brush->ink.line));
    for (int course = 0; course < 2; course++) {
        Plate *stones = brush_plate(
            brush, style_both(brush_tint(brush, 0.3 * !course), brush->ink.line, MIN(0.8 * brush->pen, depth / 9)));
        for (int i = 0; i < count + course; i++) {
            const Point at = point_step(point_step(patch->pose.at, along, length * ((i + 0.5 * !course) / count - 0.5)),
                                        patch->front, depth * (course ? 0.24 : -0.24));
            brush_add_pebble(brush, stones, at, 0.62 * length / count, 6);
        }
    }
}
