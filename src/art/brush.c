#include "art/brush.h"

#include "geom/scatter.h"

Brush brush_with(const Brush *brush, Painter painter)
{
    Brush other = *brush;
    other.ink = brush->theme->painters[painter];
    return other;
}

void brush_ring(const Brush *brush, const Path *ring, Style style)
{
    plate_path(brush_plate(brush, style), ring, true);
}

void brush_region(const Brush *brush, const Region *region, Style style)
{
    plate_region(brush_plate(brush, style), region);
}

Style brush_outlined(const Brush *brush, double pens)
{
    return style_both(brush->ink.fill, brush->ink.line, pens * brush->pen);
}

Plate *brush_lines(const Brush *brush, double faint, double pens)
{
    return brush_plate(brush, style_line(brush_faint(brush, faint), pens * brush->pen));
}

Plate *brush_solids(const Brush *brush, double faint)
{
    return brush_plate(brush, style_fill(brush_faint(brush, faint)));
}

Colour brush_faint(const Brush *brush, double share)
{
    return brush->tints ? colour_mix(brush->ink.line, brush->ink.fill, share) : brush->ink.line;
}

Colour brush_tint(const Brush *brush, double share)
{
    return colour_mix(brush->ink.fill, brush->ink.shade, share);
}

Painter brush_ground(const Brush *brush)
{
    const Scene *scene = brush->scene;
    const GroundBand *nearest = NULL;
    for (const GroundBand *band = scene->bands; band < scene->bands + scene->band_count; band++)
        if (!painter_row(band->ground)->afloat &&
            (!nearest || band_distance(band, brush->patch->pose.at) < band_distance(nearest, brush->patch->pose.at)))
            nearest = band;
    return nearest ? nearest->ground : scene_land(scene);
}

Colour brush_country(const Brush *brush)
{
    return brush->patch->terrain->coloured ? brush->ink.fill : brush->theme->painters[brush_ground(brush)].shade;
}

Region *brush_merged(const Brush *brush)
{
    Region *merged = region_new(NULL);
    FOR_EACH (const Patch, patch, brush->merged) {
        g_autoptr(Path) lean = curve_simplify(patch->outline, 0.02);
        g_autoptr(Region) own = patch_less_islands(patch, region_new(lean));
        region_add(merged, own);
    }
    return merged;
}

Region *patch_less_islands(const Patch *patch, Region *water)
{
    FOR_EACH (const Path, shore, patch->islands)
        region_cut_ring(water, shore);
    return water;
}

bool brush_meets_contours(const Brush *brush)
{
    const PathIndex *area = brush->patch->reach;
    FOR_EACH (const PathIndex, contour, brush->scene->contours)
        for (int i = 0; i < contour->sides && box_meets(contour->bounds, area->bounds); i++)
            if (index_contains(area, contour->path->at[i]) ||
                index_rim_is_near(area, &(Path){contour->path->at + i, 2, 0}, 0))
                return true;
    return false;
}

double brush_contour_distance(const Brush *brush, Point at, double reach)
{
    FOR_EACH (const PathIndex, contour, brush->scene->contours)
        if (box_depth(contour->bounds, at) > -reach)
            reach = index_distance(contour, at, reach);
    return reach;
}

double patch_island_distance(const Patch *patch, Point at)
{
    double distance = HUGE_VAL;
    FOR_EACH (const Path, shore, patch->islands)
        distance = fmin(distance, -ring_depth(shore, at));
    return distance;
}

bool brush_is_dry(const Brush *brush, Point at, double radius)
{
    FOR_EACH_IN (const Patch, other, brush->scene->patches) {
        if (other == brush->patch && patch_island_distance(other, at) < radius)
            return false;
        if (other == brush->patch || !other->path || patch_island_distance(other, at) < -radius)
            continue;
        const double clear = 0.55 * other->width + radius;
        if (other->width > 0 ? index_distance(other->reach, at, clear) < clear
                             : index_depth(other->reach, at, clear + 1) > -clear)
            return false;
    }
    return true;
}

Path *brush_scatter(Brush *brush, const Path *ring, double spacing, double inset)
{
    g_autoptr(Path) coarse = curve_simplify(ring, 0.15 * brush->unit);
    g_autoptr(PathIndex) rim = index_new(coarse, true);
    g_autoptr(Path) all = scatter(path_bounds(ring), spacing * brush->unit, &brush->random);
    Path *kept = path_new();
    for (int i = 0; i < all->count; i++) {
        const Point at = all->at[i];
        if (index_depth(rim, at, (inset + 0.01) * brush->unit) > inset * brush->unit &&
            brush_is_dry(brush, at, inset * brush->unit))
            path_add(kept, at);
    }
    return kept;
}

Path *brush_pebble(Brush *brush, Point centre, double radius, int corners)
{
    Path *ring = path_new();
    for (int i = 0; i < corners; i++) {
        const Point out = point_heading(2 * G_PI * (i + brush_between(brush, -0.28, 0.28)) / corners);
        path_add(ring, point_scale((Point){out.x, 0.78 * out.y}, radius * brush_between(brush, 0.82, 1.1)));
    }
    path_move(ring, (Pose){centre, brush_between(brush, 0, G_PI)});
    return ring;
}

void brush_add_pebble(Brush *brush, Plate *plate, Point centre, double radius, int corners)
{
    g_autoptr(Path) ring = brush_pebble(brush, centre, radius, corners);
    plate_polygon(plate, ring->at, ring->count);
}

int brush_layer_count(const Brush *brush)
{
    return MAX(1, brush->patch->stack.count);
}

const Path *brush_layer(const Brush *brush, int index)
{
    return brush->patch->stack.count ? brush->patch->stack.layers[index] : brush->patch->outline;
}

double brush_slope_reach(const Brush *brush, int layer)
{
    const Path *ring = brush_layer(brush, layer);
    const double most = MIN(2.4 * brush->unit, 0.17 * sqrt(ring_area(brush_layer(brush, 0))));
    if (layer == 0)
        return most;
    double ledge = HUGE_VAL;
    for (int i = 0; i < ring->count; i += 1 + ring->count / 8)
        if (box_depth(brush->scene->frame, ring->at[i]) > most)
            ledge = MIN(ledge, path_distance(brush_layer(brush, layer - 1), ring->at[i], true));
    return MIN(1.3 * most, 0.8 * ledge);
}

void brush_shadow(const Brush *brush, const Path *ring, double reach)
{
    if (!brush->tints)
        return;
    g_autoptr(Path) coarse = curve_simplify(ring, 0.08 * brush->fine);
    path_move(coarse, (Pose){point_scale(SHADOW, reach), 0});
    brush_ring(brush, coarse, style_wash(brush->ink.line, 0.24));
}

void brush_rule(Plate *plate, const Polygon *polygon, Pose pose, double pitch)
{
    g_autoptr(Polygon) local = polygon_moved(polygon, pose_invert(pose));
    const Box box = path_bounds(polygon_outline(local));
    for (int row = 0; (row + 0.4) * pitch < box_height(box); row++) {
        g_autoptr(Path) chords = polygon_chords(local, box.y0 + (row + 0.4) * pitch);
        path_move(chords, pose);
        for (int i = 0; i < chords->count; i += 2)
            plate_stroke(plate, chords->at[i], chords->at[i + 1]);
    }
}

Point ring_inward(const Path *ring, int index)
{
    return point_left(path_tangent(ring, index, true));
}

Path *polygon_chords(const Polygon *polygon, double y)
{
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    polygon_crossings(polygon, y, xs);
    Path *chords = path_new();
    FOR_EACH_IN (const double, x, xs)
        path_add(chords, (Point){*x, y});
    return chords;
}
