/* Points, boxes and rigid moves. Angles are in radians unless their name says otherwise. */
#pragma once

#include "base/base.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x0, y0, x1, y1;
} Box;

/* Where a piece lies: turned about its own origin, then moved to `at`. */
typedef struct {
    Point at;
    double angle;
} Pose;

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}
static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}
static inline Point point_scale(Point a, double factor)
{
    return (Point){a.x * factor, a.y * factor};
}

/* `from`, moved by `distance` times `direction`. */
static inline Point point_step(Point from, Point direction, double distance)
{
    return point_add(from, point_scale(direction, distance));
}

static inline Point point_mix(Point a, Point b, double share)
{
    return point_step(a, point_sub(b, a), share);
}
static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}
static inline double point_cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}
static inline double point_length(Point a)
{
    return sqrt(point_dot(a, a));
}
static inline double point_distance(Point a, Point b)
{
    return point_length(point_sub(a, b));
}
static inline double point_angle(Point a)
{
    return atan2(a.y, a.x);
}
static inline Point point_heading(double angle)
{
    return (Point){cos(angle), sin(angle)};
}

/* A quarter turn, from +x towards +y. */
static inline Point point_left(Point a)
{
    return (Point){-a.y, a.x};
}

static inline Point point_unit(Point a)
{
    const double length = point_length(a);
    return length > 0 ? point_scale(a, 1 / length) : (Point){1, 0};
}

/* Turns by the angle of the unit vector `heading`. */
static inline Point point_turn(Point a, Point heading)
{
    return (Point){a.x * heading.x - a.y * heading.y, a.x * heading.y + a.y * heading.x};
}

/* The nearest point to `p` between `a` and `b`. */
static inline Point segment_nearest(Point a, Point b, Point p)
{
    const Point along = point_sub(b, a);
    const double squared = point_dot(along, along);
    return squared > 0 ? point_step(a, along, clamp(point_dot(point_sub(p, a), along) / squared, 0, 1)) : a;
}

/* Whether the line through `a` and `b` has one of the other two points on each side. */
static inline bool line_separates(Point a, Point b, Point first, Point second)
{
    const Point along = point_sub(b, a);
    return (point_cross(along, point_sub(first, a)) > 0) != (point_cross(along, point_sub(second, a)) > 0);
}

static inline bool segments_cross(Point a, Point b, Point c, Point d)
{
    return line_separates(a, b, c, d) && line_separates(c, d, a, b);
}

/* Whether the segment crosses the line at height `y`; if so, sets `x`. An end on the line counts as below it. */
static inline bool segment_at_height(Point a, Point b, double y, double *x)
{
    if ((a.y > y) == (b.y > y))
        return false;
    *x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
    return true;
}

static inline Point pose_apply(Pose pose, Point local)
{
    return point_add(pose.at, point_turn(local, point_heading(pose.angle)));
}

static inline Pose pose_invert(Pose pose)
{
    return (Pose){point_turn(point_scale(pose.at, -1), point_heading(-pose.angle)), -pose.angle};
}

static inline Box box_at(double x, double y, double width, double height)
{
    return (Box){x, y, x + width, y + height};
}

static inline Box box_around(Point centre, double width, double height)
{
    return box_at(centre.x - width / 2, centre.y - height / 2, width, height);
}

static inline double box_width(Box box)
{
    return box.x1 - box.x0;
}
static inline double box_height(Box box)
{
    return box.y1 - box.y0;
}
static inline Point box_centre(Box box)
{
    return (Point){(box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2};
}
static inline Box box_grow(Box box, double by)
{
    return (Box){box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by};
}

/* The box that holds nothing, to start box_include from. */
#define BOX_EMPTY ((Box){HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL})

static inline Box box_include(Box box, Point p)
{
    return (Box){MIN(box.x0, p.x), MIN(box.y0, p.y), MAX(box.x1, p.x), MAX(box.y1, p.y)};
}

static inline Box box_between(Point a, Point b)
{
    return box_include(box_include(BOX_EMPTY, a), b);
}

static inline Box box_union(Box a, Box b)
{
    return (Box){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

static inline Box box_overlap(Box a, Box b)
{
    return (Box){MAX(a.x0, b.x0), MAX(a.y0, b.y0), MIN(a.x1, b.x1), MIN(a.y1, b.y1)};
}

static inline bool box_meets(Box a, Box b)
{
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline bool box_holds(Box outer, Box inner)
{
    return outer.x0 <= inner.x0 && inner.x1 <= outer.x1 && outer.y0 <= inner.y0 && inner.y1 <= outer.y1;
}

/* The distance to the nearest side: positive inside, negative outside. */
static inline double box_depth(Box box, Point p)
{
    return MIN(MIN(p.x - box.x0, box.x1 - p.x), MIN(p.y - box.y0, box.y1 - p.y));
}

/* Whether both points lie beyond one side of the box, or within `slack` of it. */
static inline bool box_side_has(Box box, Point a, Point b, double slack)
{
    return MAX(a.x, b.x) < box.x0 + slack || MIN(a.x, b.x) > box.x1 - slack || MAX(a.y, b.y) < box.y0 + slack ||
           MIN(a.y, b.y) > box.y1 - slack;
}

static inline Point box_clamp(Box box, Point p)
{
    return (Point){clamp(p.x, box.x0, box.x1), clamp(p.y, box.y0, box.y1)};
}
