/* Landforms, after the Kriegsspiel sheets: a tint for each level, lightest on top; shading and hachures from the smooth
 * ground that the layers stand for; and each layer's edge as a line that can be followed, lit from the top left. */
#include "art/painters.h"
#include "art/slopes.h"

#define RUN_FEET 0.3 /* of table, over which a lone contour's slope levels out */
enum { MOST_CELLS = 150000 };

Colour level_tint(const Theme *theme, Painter ground, int level, int count)
{
    const Palette hill = theme->painters[PAINTER_CONTOURS], country = theme->painters[ground];
    const Colour low = colour_mix(colour_mix(country.shade, country.line, 0.17), hill.shade, 0.1),
                 middle = colour_mix(hill.fill, country.shade, 0.1), high = colour_mix(hill.fill, WHITE, 0.74);
    /* The steps are greatest at the summits. A low landform has only the middle of the range. */
    const double spare = MAX(0, 3 - count), share = pow((level + 0.5 + 0.6 * spare) / (count - 0.5 + 1.1 * spare), 1.1);
    return !theme->tints  ? hill.fill
           : share < 0.55 ? colour_mix(low, middle, share / 0.55)
                          : colour_mix(middle, high, (share - 0.55) / 0.45);
}

static void add_level(const Brush *brush, const GPtrArray *level, Point shift, Style style)
{
    Plate *plate = brush_plate(brush, style);
    FOR_EACH (const Polygon, polygon, level) {
        FOR_EACH (const Path, ring, polygon) {
            g_autoptr(Path) moved = path_moved(ring, (Pose){shift, 0});
            plate_path(plate, moved, true);
        }
    }
}

/* Such a level is slow to ink on a screen, and seldom changes. The rest, and the shading, change with any contour. */
static bool is_broad(const Scene *scene, const GPtrArray *level)
{
    double area = 0;
    FOR_EACH (const Polygon, polygon, level)
        area += polygon_area(polygon);
    return area > 0.4 * box_width(scene->frame) * box_height(scene->frame);
}

/* Each stands a little proud of the one below: a dark edge away from the light, and a bright one towards it. */
static void add_levels(const Brush *brush)
{
    const Scene *scene = brush->scene;
    const int count = LENGTH(scene->levels);
    FOR_EACH (const GPtrArray, level, scene->levels) {
        add_level(brush, level, point_scale(SHADOW, 1.3 * brush->pen), style_fill(brush_faint(brush, 0.1)));
        if (brush->tints)
            add_level(brush, level, point_scale(SHADOW, -1.9 * brush->pen), style_wash(WHITE, 0.75));
        add_level(brush, level, (Point){0, 0},
                  style_fill(level_tint(brush->theme, scene_land(scene), (int)level_at, count)));
        if (is_broad(scene, level))
            sketch_end_ground(brush->sketch);
    }
}

static void add_shading(const Brush *brush, const Raster *heights, double run)
{
    g_autoptr(Raster) shade = wash_shade(heights);
    const Colour dark = colour_mix(brush->ink.line, brush->theme->dead_ground, 0.14);
    /* The higher a slope, the stronger its contrast, as if the air were clearer. */
    for (int i = 0; i < raster_size(shade); i++)
        shade->values[i] *= run * mix(0.7, 1.25, heights->values[i] / LENGTH(brush->scene->levels));
    for (int step = 0; step < 5; step++)
        wash_above(brush, shade, 0.16 * pow(1.9, step), dark, 0.062);
    for (int i = 0; i < raster_size(shade); i++)
        shade->values[i] *= -1;
    for (int step = 0; step < 2; step++)
        wash_above(brush, shade, 0.4 * pow(2.5, step), colour_mix(brush->ink.fill, WHITE, 0.8), 0.2);
}

void paint_landforms(Brush *brush)
{
    const Scene *scene = brush->scene;
    if (scene->levels->len == 0)
        return;
    const double run = RUN_FEET * scene->foot,
                 cell = MAX(0.8 * brush->fine, sqrt(box_width(scene->frame) * box_height(scene->frame) / MOST_CELLS));
    g_autoptr(Raster) heights = slopes_new(scene->levels, scene->frame, cell, run);
    add_levels(brush);
    if (brush->tints)
        add_shading(brush, heights, run);
    sketch_end_ground(brush->sketch);
    paint_hachures(brush, heights, run);
    FOR_EACH (const GPtrArray, level, scene->levels) {
        FOR_EACH (const Polygon, part, level) {
            add_level(brush, &(GPtrArray){(void *[]){(void *)part}, 1}, (Point){0, 0},
                      style_line(brush->ink.line, 0.9 * brush->pen));
            sketch_end_group(brush->sketch);
        }
    }
}
