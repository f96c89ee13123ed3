#include "land/controls.h"

#include "base/random.h"
#include "geom/curve.h"

#define STEP_MM 8.0
#define MOST_WANDER_MM 26.0
enum { MOST_PIECES = 150 }; /* of one span */

static double snap(double value, double low, double high)
{
    return fabs(value - low) < ON_EDGE_MM ? low : fabs(value - high) < ON_EDGE_MM ? high : value;
}

static Point point_at(const Path *points, int index, const Joining *joining)
{
    const Point at = points->at[(index + points->count) % points->count];
    const Box box = joining->bounds;
    const bool snaps = joining->closed || index == 0 || index == points->count - 1;
    return snaps ? (Point){snap(at.x, box.x0, box.x1), snap(at.y, box.y0, box.y1)} : at;
}

/* Whether there is no curve from this point to the next, for its neighbours to run on into. */
static bool is_break(const Path *points, int index, const Joining *joining)
{
    return joining->closed ? box_side_has(joining->bounds, point_at(points, index, joining),
                                          point_at(points, index + 1, joining), ON_EDGE_MM)
                           : index < 0 || index >= points->count - 1;
}

static Point heading_at(const Path *points, int index, const Joining *joining)
{
    /* At the end of a line, the last span is an even arc: it mirrors the heading at its other end. */
    if (!joining->closed && points->count > 2 && (index == 0 || index == points->count - 1)) {
        const int inner = index ? index - 1 : 1;
        const Point chord = point_unit(point_sub(points->at[MAX(index, inner)], points->at[MIN(index, inner)])),
                    other = heading_at(points, inner, joining);
        return point_sub(point_scale(chord, 2 * point_dot(chord, other)), other);
    }
    return point_unit(point_sub(point_at(points, index + !is_break(points, index, joining), joining),
                                point_at(points, index - !is_break(points, index - 1, joining), joining)));
}

/* With both its headings at this slant, a span bows out by a quarter of their part that points `aside`. */
static Point reined(Point heading, Point aside, const Joining *joining)
{
    const double bow = fabs(point_dot(heading, aside)) / 4;
    return joining->most_bow > 0 && bow > joining->most_bow ? point_scale(heading, joining->most_bow / bow) : heading;
}

void controls_add_span(Path *curve, const Path *points, int index, const Joining *joining)
{
    const Point from = point_at(points, index, joining), to = point_at(points, index + 1, joining);
    if (!joining->curved || is_break(points, index, joining)) {
        path_add(curve, from);
        return;
    }
    const double span = point_distance(from, to);
    const int first = curve->count, pieces = CLAMP(1 + (int)(span / STEP_MM), 3, MOST_PIECES);
    const Point aside = point_left(point_unit(point_sub(to, from)));
    curve_add_span(curve, from, reined(heading_at(points, index, joining), aside, joining), to,
                   reined(heading_at(points, index + 1, joining), aside, joining), pieces);

    const double reach = clamp(joining->wander * (span - PLAIN_SPAN_MM), 0, MOST_WANDER_MM);
    for (int i = 1; i < pieces && reach > 0; i++) {
        const double along = span * i / pieces, freedom = ease(0, 0.8 * joining->wave_mm, MIN(along, span - along));
        const double stray = noise(joining->seed, along / joining->wave_mm, 7.3 * index + 0.5);
        curve->at[first + i] = point_step(curve->at[first + i], aside, reach * freedom * tanh(2 * stray));
    }
}

static double push_out(double value, double low, double high, double beyond)
{
    return value < low + ON_EDGE_MM    ? MIN(value, low) - beyond
           : value > high - ON_EDGE_MM ? MAX(value, high) + beyond
                                       : value;
}

Path *controls_join(const Path *points, const Joining *joining, double beyond)
{
    const Box box = joining->bounds;
    Path *curve = path_new();
    for (int i = 0; i < points->count - !joining->closed; i++) {
        const Point at = point_at(points, i, joining),
                    pushed = {push_out(at.x, box.x0, box.x1, beyond), push_out(at.y, box.y0, box.y1, beyond)};
        const bool arrives = joining->closed && is_break(points, i - 1, joining),
                   leaves = joining->closed && is_break(points, i, joining);
        /* A point that was snapped to the edge may have doubled back along it. */
        if (arrives && leaves && box_depth(box, at) == 0 &&
            box_side_has(box, point_at(points, i - 1, joining), point_at(points, i + 1, joining), ON_EDGE_MM))
            continue;
        if (leaves && !arrives)
            path_add(curve, at);
        if (leaves || arrives)
            path_add(curve, pushed);
        if (!leaves)
            controls_add_span(curve, points, i, joining);
    }
    if (!joining->closed)
        path_add(curve, point_at(points, points->count - 1, joining));
    return curve;
}
