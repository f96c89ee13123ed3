#include "geom/index.h"

enum { RUN = 8, STRETCH = 8 * RUN }; /* in sides */

static Box *boxes_round(const PathIndex *index, int each)
{
    Box *boxes = g_new(Box, (gsize)(index->sides / each) + 1);
    for (int side = 0; side < index->sides; side++) {
        Box *box = &boxes[side / each];
        *box = box_include(side % each ? *box : box_include(BOX_EMPTY, index->path->at[side]),
                           index_side_end(index, side));
    }
    return boxes;
}

PathIndex *index_new(const Path *path, bool closed)
{
    PathIndex *index = g_new(PathIndex, 1);
    *index = (PathIndex){path_copy(path), path->count - !closed, .bounds = path_bounds(path)};
    index->runs = boxes_round(index, RUN);
    index->stretches = boxes_round(index, STRETCH);
    return index;
}

void index_free(PathIndex *index)
{
    if (!index)
        return;
    path_free(index->path);
    g_free(index->runs);
    g_free(index->stretches);
    g_free(index);
}

int index_next(const PathIndex *index, Box window, int side)
{
    while (side < index->sides && side % RUN == 0) { /* within a run, its box has been tried already */
        if (side % STRETCH == 0 && !box_meets(index->stretches[side / STRETCH], window))
            side += STRETCH;
        else if (!box_meets(index->runs[side / RUN], window))
            side += RUN;
        else
            break;
    }
    return MIN(side, index->sides);
}

double index_distance(const PathIndex *index, Point point, double reach)
{
    /* A few of its points narrow the search at once. */
    for (int i = 0; i < index->sides && reach > 0; i += RUN + index->sides / 12) {
        const Point gap = point_sub(point, index->path->at[i]);
        if (point_dot(gap, gap) < reach * reach)
            reach = point_length(gap);
    }
    Box window = box_around(point, 2 * reach, 2 * reach);
    for (int side = 0; (side = index_next(index, window, side)) < index->sides; side++) {
        const Point gap = point_sub(point, segment_nearest(index->path->at[side], index_side_end(index, side), point));
        if (point_dot(gap, gap) < reach * reach) {
            reach = point_length(gap);
            window = box_around(point, 2 * reach, 2 * reach);
        }
    }
    return reach;
}

static bool keeps_to(const Path *path, const Path *other, bool closed, double tolerance)
{
    g_autoptr(PathIndex) index = index_new(other, closed);
    for (int i = 0; i < path->count; i++)
        if (index_distance(index, path->at[i], 2 * tolerance) > tolerance)
            return false;
    return true;
}

bool paths_match(const Path *a, const Path *b, bool closed, double tolerance)
{
    return keeps_to(a, b, closed, tolerance) && keeps_to(b, a, closed, tolerance);
}

bool index_contains(const PathIndex *index, Point point)
{
    if (box_depth(index->bounds, point) < 0)
        return false;
    const Box ray = {-HUGE_VAL, point.y, point.x, point.y};
    bool inside = false;
    double x = 0;
    for (int side = 0; (side = index_next(index, ray, side)) < index->sides; side++)
        if (segment_at_height(index->path->at[side], index_side_end(index, side), point.y, &x) && x < point.x)
            inside = !inside;
    return inside;
}

double index_depth(const PathIndex *index, Point point, double reach)
{
    return index_distance(index, point, reach) * (index_contains(index, point) ? 1 : -1);
}

/* Only the start of each is tried against the other, since its end starts the next side. */
static bool sides_are_near(Point a, Point b, Point c, Point d, double gap)
{
    return segments_cross(a, b, c, d) || point_distance(a, segment_nearest(c, d, a)) <= gap ||
           point_distance(c, segment_nearest(a, b, c)) <= gap;
}

bool index_rim_is_near(const PathIndex *index, const Path *ring, double gap)
{
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++) {
        const Box window = box_grow(box_between(ring->at[j], ring->at[i]), gap);
        if (!box_meets(window, index->bounds))
            continue;
        for (int side = 0; (side = index_next(index, window, side)) < index->sides; side++)
            if (sides_are_near(ring->at[j], ring->at[i], index->path->at[side], index_side_end(index, side), gap))
                return true;
    }
    return false;
}

bool index_is_near(const PathIndex *index, const Path *ring, double gap)
{
    /* Most rings that are near are plainly so. */
    for (int i = 0; i < ring->count; i += 1 + ring->count / 8)
        if (index_depth(index, ring->at[i], gap) > -gap)
            return true;
    /* If the rims are apart, one ring is wholly inside the other or wholly outside. */
    return index_rim_is_near(index, ring, gap) || index_contains(index, ring->at[0]) ||
           ring_contains(ring, index->path->at[0]);
}

int index_count_crossings(const PathIndex *index, const Path *ring)
{
    int count = 0;
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++) {
        const Box window = box_between(ring->at[j], ring->at[i]);
        for (int side = 0; (side = index_next(index, window, side)) < index->sides; side++)
            count += segments_cross(ring->at[j], ring->at[i], index->path->at[side], index_side_end(index, side));
    }
    return count;
}

GPtrArray *indexes_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)index_free);
}

GPtrArray *polygon_index(const Polygon *polygon)
{
    GPtrArray *rims = indexes_new();
    FOR_EACH (const Path, ring, polygon)
        g_ptr_array_add(rims, index_new(ring, true));
    return rims;
}

bool indexes_are_deeper(const GPtrArray *rims, Point point, double depth)
{
    FOR_EACH (const PathIndex, rim, rims)
        if (rim_at ? index_is_deeper(rim, point, -depth) : !index_is_deeper(rim, point, depth))
            return false;
    return true;
}
