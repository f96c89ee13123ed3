#include "land/levels.h"

#include "geom/region.h"

#define HAIR_MM 0.02
#define LEAST_PART_MM2 40.0
#define LEAST_BREADTH_MM 1.5 /* on average */

Levels *levels_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

static GPtrArray *level_to_add_to(Levels *levels, guint level)
{
    if (level == levels->len)
        g_ptr_array_add(levels, polygons_new());
    return levels->pdata[level];
}

void levels_add(Levels *levels, const Levels *other)
{
    FOR_EACH (const GPtrArray, level, other)
        FOR_EACH (Polygon, polygon, level)
            g_ptr_array_add(level_to_add_to(levels, level_at), g_ptr_array_ref(polygon));
}

Levels *levels_copy(const Levels *levels)
{
    Levels *copy = levels_new();
    levels_add(copy, levels);
    return copy;
}

PathIndex *rim_within(const Path *ring, Box bounds)
{
    g_autoptr(Path) drawn_in = path_copy(ring);
    for (int i = 0; i < ring->count; i++)
        drawn_in->at[i] = box_clamp(box_grow(bounds, -HAIR_MM), ring->at[i]);
    return index_new(drawn_in, true);
}

Lie rim_lie(const PathIndex *rim, const Polygon *polygon)
{
    if (!box_meets(box_grow(rim->bounds, HAIR_MM), path_bounds(polygon_outline(polygon))))
        return LIES_APART;
    FOR_EACH (const Path, ring, polygon)
        if (index_contains(rim, ring->at[0]) || index_rim_is_near(rim, ring, HAIR_MM / 4))
            return LIES_ACROSS;
    return polygon_contains(polygon, rim->path->at[0]) ? LIES_WITHIN : LIES_APART;
}

bool levels_have_step_under(const Levels *levels, const PathIndex *rim)
{
    FOR_EACH (const GPtrArray, level, levels)
        FOR_EACH (const Polygon, polygon, level)
            if (rim_lie(rim, polygon) == LIES_ACROSS)
                return true;
    return false;
}

Met level_meet(const GPtrArray *level, const PathIndex *rim)
{
    Met met = {polygons_new(), false};
    for (guint i = 0; i < level->len && !met.holds; i++) {
        const Lie lie = rim_lie(rim, level->pdata[i]);
        met.holds = lie == LIES_WITHIN;
        if (lie != LIES_APART)
            g_ptr_array_add(met.polygons, g_ptr_array_ref(level->pdata[i]));
    }
    return met;
}

/* Nothing is met above the top level. */
static Met find_met(const Levels *levels, int level, const PathIndex *rim)
{
    return level < LENGTH(levels) ? level_meet(levels->pdata[level], rim) : (Met){polygons_new(), false};
}

/* Takes the new polygons. */
static void replace(GPtrArray *level, const GPtrArray *old, GPtrArray *new)
{
    FOR_EACH (Polygon, polygon, old)
        g_ptr_array_remove(level, polygon);
    g_ptr_array_extend_and_steal(level, new);
}

static void drop_empty_levels(Levels *levels)
{
    while (levels->len && ((const GPtrArray *)levels->pdata[levels->len - 1])->len == 0)
        g_ptr_array_remove_index(levels, levels->len - 1);
}

/* From the top down, each level gains what the ring holds of the one below, as far as a level that holds all of it. */
void levels_raise(Levels *levels, const Path *ring, Box bounds)
{
    g_autoptr(PathIndex) rim = rim_within(ring, bounds);
    g_autoptr(GPtrArray) whole = polygons_new(), above = polygons_new();
    g_ptr_array_add(whole, polygon_new(ring));
    for (int level = LENGTH(levels); level >= 0; level--) {
        g_auto(Met) below = level ? find_met(levels, level - 1, rim) : (Met){NULL, true};
        if (below.holds || below.polygons->len) {
            g_autoptr(GPtrArray) gain =
                below.holds ? g_steal_pointer(&whole) : polygons_overlay(below.polygons, OVERLAY_BOTH, whole);
            replace(level_to_add_to(levels, (guint)level), above,
                    above->len ? polygons_overlay(above, OVERLAY_EITHER, gain) : g_steal_pointer(&gain));
        }
        if (below.holds)
            break;
        g_ptr_array_unref(above);
        above = g_steal_pointer(&below.polygons);
    }
    drop_empty_levels(levels);
}

void levels_build_up(Levels *levels, const Path *ring, int height, Box bounds)
{
    g_autoptr(PathIndex) rim = rim_within(ring, bounds);
    for (int level = height - 1; level >= 0; level--) {
        g_auto(Met) met = find_met(levels, level, rim);
        if (met.holds)
            break;
        g_autoptr(GPtrArray) whole = polygons_new();
        g_ptr_array_add(whole, polygon_new(ring));
        replace(level_to_add_to(levels, (guint)level), met.polygons,
                met.polygons->len ? polygons_overlay(met.polygons, OVERLAY_EITHER, whole) : g_steal_pointer(&whole));
    }
}

int levels_height_within(const Levels *levels, const PathIndex *rim)
{
    for (int height = 0;; height++) {
        g_auto(Met) met = find_met(levels, height, rim);
        if (met.polygons->len == 0)
            return height;
    }
}

/* The one polygon of `holder`, with a hole that touches nothing. */
static GPtrArray *pierced(const GPtrArray *holder, const Path *hole)
{
    Polygon *polygon = polygon_moved(holder->pdata[0], (Pose){{0, 0}, 0});
    g_ptr_array_add(polygon, path_copy(hole));
    polygon_orient(polygon);
    GPtrArray *result = polygons_new();
    g_ptr_array_add(result, polygon);
    return result;
}

/* Each level loses what the polygon holds of it, but for where the one above covers that. */
void levels_lower(Levels *levels, const Polygon *polygon, Box bounds)
{
    const Path *outline = polygon_outline(polygon);
    const bool plain = polygon->len == 1 && box_holds(box_grow(bounds, -2 * HAIR_MM), path_bounds(outline));
    g_autoptr(PathIndex) rim = rim_within(outline, bounds);
    g_autoptr(GPtrArray) whole = g_ptr_array_new(), above = polygons_new();
    g_ptr_array_add(whole, (void *)polygon);
    for (int level = LENGTH(levels) - 1; level >= 0; level--) {
        g_auto(Met) met = find_met(levels, level, rim);
        if (met.holds && plain && above->len == 0) {
            replace(levels->pdata[level], met.polygons, pierced(met.polygons, outline));
        } else if (met.polygons->len) {
            g_autoptr(GPtrArray) loss = polygons_overlay(whole, OVERLAY_FIRST_ONLY, above);
            replace(levels->pdata[level], met.polygons, polygons_overlay(met.polygons, OVERLAY_FIRST_ONLY, loss));
        }
        if (met.holds)
            break;
        g_ptr_array_unref(above);
        above = g_steal_pointer(&met.polygons);
    }
    drop_empty_levels(levels);
}

static bool is_scrap(const Polygon *polygon)
{
    const double area = fabs(polygon_area(polygon));
    return area < LEAST_PART_MM2 || area < LEAST_BREADTH_MM * polygon_perimeter(polygon) / 2;
}

void levels_tidy(Levels *levels)
{
    FOR_EACH (GPtrArray, level, levels) {
        for (int i = LENGTH(level) - 1; i >= 0; i--) {
            g_autoptr(Polygon) old = level->pdata[i];
            Polygon *tidy = level->pdata[i] = paths_new();
            FOR_EACH (const Path, ring, old)
                if (ring_at == 0 || !is_scrap(POLYGON_OF(ring)))
                    g_ptr_array_add(tidy, path_copy(ring));
            if (is_scrap(tidy) || (level_at && !levels_find(levels, (int)level_at - 1, polygon_inner_point(old))))
                g_ptr_array_remove_index(level, (guint)i);
        }
    }
    drop_empty_levels(levels);
}

const Polygon *levels_find(const Levels *levels, int level, Point point)
{
    if (level < 0 || level >= LENGTH(levels))
        return NULL;
    FOR_EACH (const Polygon, polygon, (const GPtrArray *)levels->pdata[level])
        if (polygon_contains(polygon, point))
            return polygon;
    return NULL;
}

int levels_height(const Levels *levels, Point point)
{
    int height = 0;
    while (levels_find(levels, height, point))
        height++;
    return height;
}

void levels_fill(const Levels *levels, Raster *heights)
{
    FOR_EACH (const GPtrArray, level, levels)
        FOR_EACH (const Polygon, polygon, level)
            raster_fill_polygon(heights, polygon, level_at + 1);
}

bool levels_is_summit(const Levels *levels, int level, const Polygon *polygon)
{
    if (level + 1 == LENGTH(levels))
        return true;
    const Box bounds = box_grow(path_bounds(polygon_outline(polygon)), HAIR_MM);
    FOR_EACH (const Polygon, other, (const GPtrArray *)levels->pdata[level + 1])
        if (box_depth(bounds, polygon_outline(other)->at[0]) > 0 &&
            polygon_contains(polygon, polygon_inner_point(other)))
            return false;
    return true;
}

GPtrArray *level_contours(const GPtrArray *level, Box bounds)
{
    GPtrArray *contours = paths_new();
    FOR_EACH (const Polygon, polygon, level)
        FOR_EACH (const Path, ring, polygon)
            g_ptr_array_extend_and_steal(contours, ring_uncut_runs(ring, bounds));
    return contours;
}
