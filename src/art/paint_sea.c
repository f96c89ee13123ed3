/* The open sea, where that is a force's ground. It has a shore wherever it meets the land of another force, and round
 * whatever stands in it that is not of the sea: a wood there is on an islet of its own. */
#include "art/painters.h"
#include "land/outline.h"

#define FAR_FEET 1.2    /* from the shore: it is no deeper beyond this */
#define ISLET_FEET 0.11 /* of land round a dry piece */
#define MOAT_FEET 0.2   /* of water round an island or shoal */

static bool has_sea(const Scene *scene)
{
    bool any = painter_row(scene->ground)->afloat;
    for (int i = 0; i < scene->band_count; i++)
        any = any || painter_row(scene->bands[i].ground)->afloat;
    return any;
}

/* From the pieces that belong in the sea, or from all else that is on the table. */
static Raster *measure_from(const Scene *scene, Box box, double cell, bool afloat)
{
    const double reach = FAR_FEET * scene->foot;
    Raster *distances = raster_new(box, cell, reach);
    FOR_EACH_IN (const Patch, patch, scene->patches) {
        const bool of_sea = patch->art->afloat || terrain_has(patch->terrain, TRAIT_COASTAL);
        g_autoptr(Path) coarse =
            of_sea == afloat && !terrain_is_blank(patch->terrain) ? curve_simplify(patch->outline, 0.25 * cell) : NULL;
        if (coarse)
            raster_keep_off(distances, coarse, 0, reach);
    }
    if (!afloat && scene->levels->len)
        FOR_EACH (const Polygon, foot, (const GPtrArray *)scene->levels->pdata[0])
            raster_keep_off(distances, polygon_outline(foot), 0, reach);
    return distances;
}

/* The shore between two forces lies half way, give or take. */
static double between_fronts(const Scene *scene, Point at)
{
    double nearest[2] = {HUGE_VAL, HUGE_VAL}; /* of the land's, and of the sea's */
    for (const GroundBand *band = scene->bands; band < scene->bands + scene->band_count; band++)
        nearest[painter_row(band->ground)->afloat] =
            fmin(nearest[painter_row(band->ground)->afloat], band_distance(band, at));
    return isinf(nearest[0]) ? HUGE_VAL
                             : (nearest[0] - nearest[1]) / 2 + 0.3 * scene->foot * rough_noise(scene, 70, at, 1.3);
}

Raster *sea_measure(const Scene *scene, Box box, double cell)
{
    if (!has_sea(scene))
        return NULL;
    g_autoptr(Raster) wet = measure_from(scene, box, cell, true);
    Raster *sea = measure_from(scene, box, cell, false);
    for (int i = 0; i < raster_size(sea); i++) {
        const Point at = raster_point(sea, i);
        const double ragged = scene->foot * (1 + 0.5 * rough_noise(scene, 72, at, 0.3)), blend = 0.25 * scene->foot;
        const double open = fmin(between_fronts(scene, at), 2 * FAR_FEET * scene->foot),
                     moated = -smooth_min(-open, wet->values[i] - MOAT_FEET * ragged, blend);
        /* It shoals towards an island, but comes to no shore there, since that has its own. */
        sea->values[i] = fmin(smooth_min(moated, sea->values[i] - ISLET_FEET * ragged, blend),
                              fmax(0, wet->values[i]) + 0.08 * scene->foot);
    }
    return sea;
}

static void add_level(const Brush *brush, const Raster *sea, double level, Style style)
{
    Plate *plate = brush_plate(brush, style);
    g_autoptr(GPtrArray) rings = raster_contours(sea, level);
    FOR_EACH (const Path, ring, rings) {
        g_autoptr(Path) corners = curve_simplify(ring, 0.08 * sea->cell);
        if (corners->count > 2)
            plate_rounded(plate, corners, 2.5 * sea->cell);
    }
}

void paint_sea(const Brush *brush, const Raster *sea)
{
    static const double DEEPS_FEET[] = {0.16, 0.3, 0.5, 0.8};
    const Scene *scene = brush->scene;
    const Palette water = brush->theme->painters[PAINTER_WAVES], sand = brush->theme->painters[PAINTER_DUNES];
    const double pen = brush->pen;
    add_level(brush, sea, -0.05 * scene->foot,
              style_round(colour_mix(sand.fill, WHITE, 0.35), style_dashed(sand.line, 1.1 * pen, 0, 4.5 * pen)));
    add_level(brush, sea, 0, style_both(water.fill, brush->theme->painters[PAINTER_WATER].line, 1.2 * pen));
    add_level(brush, sea, 0.03 * scene->foot, style_dashed(water.line, 0.6 * pen, 22 * pen, 4 * pen));
    add_level(brush, sea, 0.068 * scene->foot, style_dashed(water.line, 0.5 * pen, 9 * pen, 7 * pen));
    g_autoptr(Raster) depths = raster_copy(sea);
    for (int i = 0; i < raster_size(depths) && brush->tints; i++) {
        const Point at = raster_point(depths, i);
        depths->values[i] = fmin(depths->values[i], 0.75 * scene->foot) *
                            (1 + 0.45 * rough_noise(scene, 74, (Point){0.55 * at.x, at.y}, 0.5));
    }
    for (int i = 0; i < COUNT_OF(DEEPS_FEET); i++)
        wash_above(brush, depths, DEEPS_FEET[i] * scene->foot, water.shade, 0.26);
}
