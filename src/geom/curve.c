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

/* Handles a third of the span long, so that uneven knots cause no loops. */
void curve_add_span(Path *curve, Point from, Point leaving, Point to, Point arriving, int pieces)
{
    const double span = point_distance(from, to);
    const Point b = point_step(from, leaving, span / 3), c = point_step(to, arriving, -span / 3);
    for (int i = 0; i < pieces; i++) {
        const double t = (double)i / pieces;
        const Point middle = point_mix(b, c, t);
        path_add(curve,
                 point_mix(point_mix(point_mix(from, b, t), middle, t), point_mix(middle, point_mix(c, to, t), t), t));
    }
}

Path *curve_through(const Path *knots, double step, bool closed)
{
    g_autoptr(Path) curve = path_new();
    for (int i = 0; i < knots->count - !closed; i++) {
        const int next = (i + 1) % knots->count;
        curve_add_span(curve, knots->at[i], path_tangent(knots, i, closed), knots->at[next],
                       path_tangent(knots, next, closed),
                       1 + (int)(2 * point_distance(knots->at[i], knots->at[next]) / step));
    }
    if (!closed)
        path_add(curve, path_last(knots));
    return curve_resample(curve, step, closed);
}

/* The place between a point that is kept and one that is not, where that changes. */
static Point find_change(Point kept, Point lost, bool (*keeps)(Point point, const void *context), const void *context)
{
    while (point_distance(kept, lost) > 0.002) {
        const Point middle = point_mix(kept, lost, 0.5);
        *(keeps(middle, context) ? &kept : &lost) = middle;
    }
    return kept;
}

GPtrArray *curve_runs(const Path *path, double step, bool (*keeps)(Point point, const void *context),
                      const void *context)
{
    GPtrArray *runs = paths_new();
    Path *run = keeps(path->at[0], context) ? path_of(path->at, 1) : NULL;
    for (int i = 1; i < path->count; i++) {
        const int pieces = 1 + (int)(point_distance(path->at[i - 1], path->at[i]) / step);
        for (int piece = 1; piece <= pieces; piece++) {
            const Point before = point_mix(path->at[i - 1], path->at[i], (piece - 1.0) / pieces),
                        here = point_mix(path->at[i - 1], path->at[i], (double)piece / pieces);
            const bool kept = keeps(here, context);
            if (run && !kept) {
                path_add(run, find_change(before, here, keeps, context));
                g_ptr_array_add(runs, g_steal_pointer(&run));
            } else if (!run && kept) {
                run = path_of((Point[]){find_change(here, before, keeps, context)}, 1);
            }
        }
        if (run)
            path_add(run, path->at[i]);
    }
    if (run)
        g_ptr_array_add(runs, run);
    return runs;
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
        path_add(ring, path_aside(centre, i, -widths[i] / 2));
    for (int i = centre->count - 1; i >= 0; i--)
        path_add(ring, path_aside(centre, i, widths[i] / 2));
    return ring;
}

Path *curve_soften(const Path *ring, double reach)
{
    const double gentle = cos(radians(35));
    Path *soft = path_new();
    for (int i = 0; i < ring->count; i++) {
        const Point at = ring->at[i], back = point_sub(ring->at[(i + ring->count - 1) % ring->count], at),
                    on = point_sub(ring->at[(i + 1) % ring->count], at);
        if (-point_dot(point_unit(back), point_unit(on)) < gentle) {
            path_add(soft, at);
            continue;
        }
        path_add(soft, point_step(at, point_unit(back), MIN(reach, point_length(back) / 4)));
        path_add(soft, point_step(at, point_unit(on), MIN(reach, point_length(on) / 4)));
    }
    return soft;
}
