/* Thin washes of colour, as a map is tinted by hand. */
#include "art/painters.h"

#define ROUNDED_CELL_MM 4.0

void wash_above(const Brush *brush, const Raster *raster, double level, Colour colour, double strength)
{
    if (!brush->tints)
        return;
    g_autoptr(GPtrArray) rings = raster_contours(raster, level);
    Plate *plate = brush_plate(brush, style_wash(colour, strength));
    FOR_EACH (const Path, ring, rings) {
        if (fabs(ring_area(ring)) < 2 * raster->cell * raster->cell)
            continue;
        /* A curve costs three points, and so faint an edge shows its corners only when it is large. */
        g_autoptr(Path) corners = curve_simplify(ring, 0.19 * raster->cell);
        if (raster->cell > ROUNDED_CELL_MM)
            plate_rounded(plate, corners, 2.5 * raster->cell);
        else
            plate_polygon(plate, corners->at, corners->count);
    }
}

Raster *wash_shade(const Raster *heights)
{
    Raster *shade = raster_like(heights, 0);
    const double *height = heights->values;
    for (int row = 0, last = heights->columns - 1; row < heights->rows; row++) {
        const int at = row * heights->columns, above = row > 0 ? at - heights->columns : at,
                  below = row + 1 < heights->rows ? at + heights->columns : at;
        for (int i = 0; i <= last; i++) {
            const Point fall = {height[at + MAX(i - 1, 0)] - height[at + MIN(i + 1, last)],
                                height[above + i] - height[below + i]};
            shade->values[at + i] = point_dot(fall, SHADOW) / (2 * heights->cell);
        }
    }
    return shade;
}

Raster *wash_depths(const Path *ring, double cell)
{
    g_autoptr(Path) coarse = curve_simplify(ring, 0.3 * cell);
    const Box bounds = path_bounds(ring);
    const double deepest = MIN(box_width(bounds), box_height(bounds)) / 2;
    Raster *depths = raster_new(box_grow(bounds, 2 * cell), cell, 0);
    raster_fill(depths, ring, deepest);
    for (int i = 0; i < coarse->count; i++) {
        const Point from = coarse->at[i], to = coarse->at[(i + 1) % coarse->count];
        raster_keep_off_side(depths, from, to, 0, box_grow(box_between(from, to), deepest));
    }
    return depths;
}

void wash_mound(const Brush *brush, const Path *ring, double strength)
{
    if (!brush->tints)
        return;
    const Box bounds = path_bounds(ring);
    const double cell = sqrt(box_width(bounds) * box_height(bounds)) / 26;
    g_autoptr(Raster) heights = wash_depths(ring, MAX(cell, 0.5 * brush->fine));
    g_autoptr(Raster) inside = raster_like(heights, 0);
    raster_fill(inside, ring, 1);
    raster_blur(heights);
    g_autoptr(Raster) shade = wash_shade(heights);
    for (int i = 0; i < raster_size(shade); i++)
        shade->values[i] *= inside->values[i];
    wash_above(brush, shade, 0.12, brush->ink.line, 0.1 * strength);
    wash_above(brush, shade, 0.55, brush->ink.line, 0.1 * strength);
    for (int i = 0; i < raster_size(shade); i++)
        shade->values[i] *= -1;
    wash_above(brush, shade, 0.45, WHITE, 0.22 * strength);
}
