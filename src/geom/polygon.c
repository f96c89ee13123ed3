#include "geom/polygon.h"

Polygon *polygon_new(const Path *outline)
{
    Polygon *polygon = paths_new();
    g_ptr_array_add(polygon, path_copy(outline));
    polygon_orient(polygon);
    return polygon;
}

Polygon *polygon_moved(const Polygon *polygon, Pose pose)
{
    Polygon *moved = paths_new();
    FOR_EACH (const Path, ring, polygon)
        g_ptr_array_add(moved, path_moved(ring, pose));
    return moved;
}

GPtrArray *polygons_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

void polygon_orient(Polygon *polygon)
{
    FOR_EACH (Path, ring, polygon)
        if ((ring_area(ring) < 0) == (ring_at == 0))
            path_reverse(ring);
}

double polygon_area(const Polygon *polygon)
{
    double area = 0;
    FOR_EACH (const Path, ring, polygon)
        area += ring_area(ring);
    return area;
}

double polygon_perimeter(const Polygon *polygon)
{
    double length = 0;
    FOR_EACH (const Path, ring, polygon)
        length += path_length(ring) + point_length(path_chord(ring));
    return length;
}

bool polygon_contains(const Polygon *polygon, Point point)
{
    FOR_EACH (const Path, ring, polygon)
        if (ring_contains(ring, point) != (ring_at == 0))
            return false;
    return true;
}

double polygon_depth(const Polygon *polygon, Point point)
{
    double distance = HUGE_VAL;
    FOR_EACH (const Path, ring, polygon)
        distance = fmin(distance, path_distance(ring, point, true));
    return polygon_contains(polygon, point) ? distance : -distance;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void polygon_crossings(const Polygon *polygon, double y, GArray *xs)
{
    double x = 0;
    g_array_set_size(xs, 0);
    FOR_EACH (const Path, ring, polygon)
        for (int i = 0, j = ring->count - 1; i < ring->count; j = i++)
            if (segment_at_height(ring->at[j], ring->at[i], y, &x))
                g_array_append_val(xs, x);
    g_array_sort(xs, by_value);
}

/* The middle of its longest chord at one height, which is off centre to miss a plain figure's level sides. */
Point polygon_inner_point(const Polygon *polygon)
{
    const Box bounds = path_bounds(polygon_outline(polygon));
    Point inner = {bounds.x0, mix(bounds.y0, bounds.y1, 0.4637)};
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    polygon_crossings(polygon, inner.y, xs);
    double longest = 0;
    for (guint i = 0; i + 1 < xs->len; i += 2) {
        const double from = g_array_index(xs, double, i), length = g_array_index(xs, double, i + 1) - from;
        inner.x = length > longest ? from + length / 2 : inner.x;
        longest = MAX(longest, length);
    }
    return inner;
}

typedef struct {
    Point at;
    double depth;
} Deepest;

/* Moves `best` to the point if that is deeper by more than rounding could account for. */
static bool try_deeper(const Polygon *polygon, Point at, Deepest *best)
{
    const double depth = polygon_depth(polygon, at);
    if (depth <= best->depth + 1e-6)
        return false;
    *best = (Deepest){at, depth};
    return true;
}

/* GEOS has such a search, but its answer differs from version to version, and a whole table can follow from it. This
 * one sounds the polygon along a few lines, and then climbs from the best place in ever smaller steps. */
Point polygon_pole(const Polygon *polygon)
{
    enum { LINES = 11, HALVINGS = 5 };
    static const Point WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    const Box bounds = path_bounds(polygon_outline(polygon));
    const double pitch = MAX(box_width(bounds), box_height(bounds)) / LINES;
    Deepest best = {box_centre(bounds), polygon_depth(polygon, box_centre(bounds))};
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    for (int line = 0; line < LINES; line++) {
        const double y = mix(bounds.y0, bounds.y1, (line + 0.5) / LINES);
        polygon_crossings(polygon, y, xs);
        for (guint i = 0; i + 1 < xs->len; i += 2) {
            const double from = g_array_index(xs, double, i), to = g_array_index(xs, double, i + 1);
            const int count = 1 + (int)((to - from) / pitch);
            for (int j = 0; j < count; j++)
                try_deeper(polygon, (Point){mix(from, to, (j + 0.5) / count), y}, &best);
        }
    }
    for (int halvings = 1; halvings <= HALVINGS;) {
        bool moved = false;
        for (int i = 0; i < COUNT_OF(WAYS) && !moved; i++)
            moved = try_deeper(polygon, point_step(best.at, WAYS[i], pitch / (1 << halvings)), &best);
        halvings += !moved;
    }
    return best.at;
}
