#include "geom/curve.h"

Path *curve_resample(const Path *path, double step, bool closed)
{
    const int segments = path->count - !closed;
    const double length = path_length(path) + (closed ? point_distance(path_last(path), path->at[0]) : 0);
    const int steps = MAX(closed ? 3 : 1, (int)lround(length / step));
    Path *even = path_new();
    double along = 0;
    for (int i = 0; i < segments; i++) {
        const Point a = path->at[i], b = path->at[(i + 1) % path->count];
        const double span = point_distance(a, b);
        while (even->count < steps && even->count * length / steps <= along + span)
            path_add(even, point_mix(a, b, span > 0 ? (even->count * length / steps - along) / span : 0));
        along += span;
    }
    if (!closed)
        path_add(even, path_last(path));
    return even;
}

Path *curve_through(const Path *knots, double step, bool closed)
{
    g_autoptr(Path) curve = path_new();
    for (int i = 0; i < knots->count - !closed; i++) {
        /* One cubic for each span, with handles a third of its length, so uneven knots cause no loops. */
        const int next = (i + 1) % knots->count;
        const Point a = knots->at[i], d = knots->at[next];
        const double span = point_distance(a, d);
        const Point b = point_step(a, path_tangent(knots, i, closed), span / 3);
        const Point c = point_step(d, path_tangent(knots, next, closed), -span / 3);
        const int pieces = 1 + (int)(2 * span / step);
        for (int j = 0; j < pieces; j++) {
            const double t = (double)j / pieces;
            const Point middle = point_mix(b, c, t);
            path_add(curve,
                     point_mix(point_mix(point_mix(a, b, t), middle, t), point_mix(middle, point_mix(c, d, t), t), t));
        }
    }
    if (!closed)
        path_add(curve, path_last(knots));
    return curve_resample(curve, step, closed);
}

/* Douglas and Peucker's method, here rather than in GEOS because art and setup sheets need it on open paths, often. */
static void keep_between(const Path *path, int first, int last, double tolerance, Path *kept)
{
    int farthest = -1;
    double most = tolerance * tolerance;
    for (int i = first + 1; i < last; i++) {
        const Point gap = point_sub(path->at[i], segment_nearest(path->at[first], path->at[last], path->at[i]));
        if (point_dot(gap, gap) > most) {
            most = point_dot(gap, gap);
            farthest = i;
        }
    }
    if (farthest < 0)
        return;
    keep_between(path, first, farthest, tolerance, kept);
    path_add(kept, path->at[farthest]);
    keep_between(path, farthest, last, tolerance, kept);
}

Path *curve_simplify(const Path *path, double tolerance)
{
    Path *kept = path_of(path->at, 1);
    keep_between(path, 0, path->count - 1, tolerance, kept);
    path_add(kept, path_last(path));
    return kept;
}

void curve_relax(Path *path, int rounds, bool closed)
{
    for (int round = 0; round < rounds; round++) {
        const Point first = path->at[0];
        Point before = closed ? path_last(path) : first;
        for (int i = !closed; i < path->count - !closed; i++) {
            const Point here = path->at[i], after = i + 1 < path->count ? path->at[i + 1] : first;
            path->at[i] = point_mix(here, point_mix(before, after, 0.5), 0.5);
            before = here;
        }
    }
}

Path *curve_ribbon(const Path *centre, const double *widths)
{
    Path *ring = path_new();
    for (int i = 0; i < centre->count; i++)
        path_add(ring, point_step(centre->at[i], point_left(path_tangent(centre, i, false)), -widths[i] / 2));
    for (int i = centre->count - 1; i >= 0; i--)
        path_add(ring, point_step(centre->at[i], point_left(path_tangent(centre, i, false)), widths[i] / 2));
    return ring;
}
