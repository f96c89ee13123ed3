/* A picture of the country, to drag a table over. */
#include "editor/real_place.h"

#define USUAL_SLOPE 0.3   /* to which the country's own is scaled, so that downs show as well as mountains */
#define LEAST_SLOPE 0.025 /* but not so far that a plain shows its noise */

/* Toward the east and the north. A side that is unknown counts as level. */
static Point slope_at(const Raster *heights, int at, double cell_m)
{
    const int column = at % heights->columns, row = at / heights->columns;
    const double *here = &heights->values[at];
    const Point slope = {here[column < heights->columns - 1] - here[-(column > 0)],
                         here[row < heights->rows - 1 ? heights->columns : 0] - here[row > 0 ? -heights->columns : 0]};
    return isnan(slope.x + slope.y) ? (Point){0, 0} : point_scale(slope, 1 / (2 * cell_m));
}

static Colour tint_of(const Theme *theme, Cover cover, double share)
{
    static const Colour LOW = {0.76, 0.82, 0.62}, MIDDLE = {0.91, 0.86, 0.66}, HIGH = {0.93, 0.84, 0.72};
    const Colour bare = share < 0.5 ? colour_mix(LOW, MIDDLE, 2 * share) : colour_mix(MIDDLE, HIGH, 2 * share - 1);
    return cover == COVER_WATER     ? theme->painters[PAINTER_WATER].fill
           : cover == COVER_WOOD    ? colour_mix(bare, theme->painters[PAINTER_TREES].shade, 0.45)
           : cover == COVER_VILLAGE ? colour_mix(bare, theme->accent, 0.35)
                                    : bare;
}

json_t *shading_write(const Country *country, double cell_m, double source_m, const Theme *theme)
{
    static const Colour SHADOW = {0.2, 0.2, 0.27};
    g_autoptr(Raster) heights = raster_copy(country->heights_m);
    raster_free(raster_fill_gaps(heights));
    raster_smooth(heights, clamp(0.42 * source_m / cell_m, 0.7, 12)); /* or the source's cells would show as facets */
    double lowest = HUGE_VAL, highest = -HUGE_VAL, steepness = 0, known = 0;
    for (int i = 0; i < raster_size(heights); i++) {
        heights->values[i] = isnan(country->heights_m->values[i]) ? NAN : heights->values[i];
        lowest = fmin(lowest, heights->values[i]);
        highest = fmax(highest, heights->values[i]);
    }
    for (int i = 0; i < raster_size(heights); i++) {
        steepness += point_length(slope_at(heights, i, cell_m));
        known += !isnan(heights->values[i]) && country->cover->values[i] != COVER_WATER;
    }
    const double boost = USUAL_SLOPE / MAX(LEAST_SLOPE, steepness / MAX(1, known));
    const gsize size = 4 * (gsize)raster_size(heights);
    guint8 *pixels = g_malloc0(size);
    for (int i = 0; i < raster_size(heights); i++) {
        if (isnan(heights->values[i]))
            continue;
        const Point slope = slope_at(heights, i, cell_m);
        const double light = tanh(boost * (slope.x - slope.y) * 0.8) - 0.12 * tanh(boost * point_length(slope));
        const Colour tint = tint_of(theme, (Cover)country->cover->values[i],
                                    (heights->values[i] - lowest) / MAX(highest - lowest, 20)),
                     ink = colour_mix(tint, light > 0 ? WHITE : SHADOW, fabs(light) * (light > 0 ? 0.7 : 0.55));
        guint8 *pixel = pixels + 4 * (ptrdiff_t)((heights->rows - 1 - i / heights->columns) * heights->columns +
                                                 i % heights->columns);
        memcpy(pixel, (guint8[]){(guint8)(255 * ink.red), (guint8)(255 * ink.green), (guint8)(255 * ink.blue), 255}, 4);
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, size);
    return wire_of_bytes(bytes);
}
