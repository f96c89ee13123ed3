#include "art/brush.h"

#include "geom/scatter.h"

Brush brush_with(const Brush *brush, Painter painter)
{
    Brush other = *brush;
    other.ink = brush->theme->painters[painter];
    return other;
}

Colour brush_faint(const Brush *brush, double share)
{
    return brush->theme->tints ? colour_mix(brush->ink.line, brush->ink.fill, share) : brush->ink.line;
}

Colour brush_tint(const Brush *brush, double share)
{
    return colour_mix(brush->ink.fill, brush->ink.shade, share);
}

Colour brush_country(const Brush *brush)
{
    return brush->patch->terrain->coloured
               ? brush->ink.fill
               : brush->theme->painters[scene_ground_at(brush->scene, brush->patch->pose.at)].shade;
}

bool brush_merges(const Brush *brush, const Patch *other)
{
    const Terrain *a = brush->patch->terrain, *b = other->terrain;
    const bool merging = a->painter == PAINTER_WATER || a->painter == PAINTER_BANKS || a->painter == PAINTER_DRY_BED ||
                         a->painter == PAINTER_ROAD;
    return other == brush->patch || (merging && a->painter == b->painter && (a == b || (!a->coloured && !b->coloured)));
}

Region *brush_merged(const Brush *brush)
{
    Region *merged = region_new(NULL);
    FOR_EACH_IN (const Patch, patch, brush->scene->patches) {
        if (brush_merges(brush, patch)) {
            g_autoptr(Path) lean = curve_simplify(patch->outline, 0.02);
            region_add_ring(merged, lean);
        }
    }
    return merged;
}

bool brush_is_dry(const Brush *brush, Point at, double radius)
{
    FOR_EACH_IN (const Patch, other, brush->scene->patches) {
        if (other == brush->patch || !other->path)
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
    if (!brush->theme->tints)
        return;
    g_autoptr(Path) coarse = curve_simplify(ring, 0.08 * brush->fine);
    path_move(coarse, (Pose){point_scale(SHADOW, reach), 0});
    plate_path(brush_plate(brush, style_wash(brush->ink.line, 0.24)), coarse, true);
}

void brush_rule(Plate *plate, const Path *ring, Pose pose, double pitch)
{
    g_autoptr(Path) local = path_moved(ring, pose_invert(pose));
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    const Box box = path_bounds(local);
    for (int row = 0; (row + 0.4) * pitch < box_height(box); row++) {
        const double y = box.y0 + (row + 0.4) * pitch;
        ring_crossings(local, y, xs);
        for (guint i = 0; i + 1 < xs->len; i += 2)
            plate_stroke(plate, pose_apply(pose, (Point){g_array_index(xs, double, i), y}),
                         pose_apply(pose, (Point){g_array_index(xs, double, i + 1), y}));
    }
}

Point ring_inward(const Path *ring, int index)
{
    return point_left(path_tangent(ring, index, true));
}
