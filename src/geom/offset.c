/* Each side is first moved out by the distance, and joined to the next round the corner. That raw ring is right
 * wherever it is far enough from all other sides, but it loops where the shape is tighter than the distance:
 *
 *     raw      ----.   .----        rim      ----.   .----
 *                   \ /                           \ /
 *                    X                             V
 *                   /_\
 *
 * The rim is then traced from a point that is surely on it, turning on to the other line at every crossing. */
#include "geom/offset.h"

#include "base/random.h"
#include "geom/curve.h"
#include "geom/index.h"

#define ARC_STEP (G_PI / 24) /* within 0.06 mm of the circle on a 1 in ledge */
#define MOST_MITRE 1.3       /* times the distance: a sharper corner is cut off there */
#define TINY 1e-9            /* a length or area that only rounding makes */

/* Right-angled shapes give raw sides that run along each other or meet end to end, where "crossing" means nothing. So
 * each raw point is shaken a little; and the distance is stretched by rather more, so that a slot of exactly twice its
 * width closes. Both are in millimetres. */
#define SHAKE 1e-7
#define STRETCH 1e-5

enum { MOST_STARTS = 25 };   /* on one side */
enum { MOST_POINTS = 2000 }; /* of a ring: the time can grow with their square */

/* Without repeated points. */
static Path *distinct_points(const Path *path, bool closed)
{
    Path *kept = path_new();
    for (int i = 0; i < path->count; i++)
        if (i == 0 || point_distance(path->at[i], path_last(kept)) > TINY)
            path_add(kept, path->at[i]);
    if (closed && kept->count > 1 && point_distance(kept->at[0], path_last(kept)) <= TINY)
        kept->count--;
    return kept;
}

static PathIndex *index_shaken(Path *raw)
{
    Random random = random_from(1);
    for (int i = 0; i < raw->count; i++) {
        raw->at[i].x += random_between(&random, -SHAKE, SHAKE);
        raw->at[i].y += random_between(&random, -SHAKE, SHAKE);
    }
    return index_new(raw, true);
}

/* Adds the points that take the raw ring round `corner`, `distance` to the right of the way that it is walked. */
static void add_corner(Path *raw, Point before, Point corner, Point after, double distance, Corners corners)
{
    const Point in = point_unit(point_sub(corner, before)), out = point_unit(point_sub(after, corner));
    const Point from = point_step(corner, point_left(in), -distance),
                to = point_step(corner, point_left(out), -distance);
    const double turn = atan2(point_cross(in, out), point_dot(in, out)), mitre = distance * tan(turn / 2);
    const double shorter = MIN(point_distance(before, corner), point_distance(corner, after));
    const bool gentle = corners == CORNERS_SHARP ? MOST_MITRE * cos(turn / 2) >= 1 : turn < ARC_STEP;
    const bool one_point_will_do = turn < 0 ? -mitre < shorter / 2 : gentle;
    if (one_point_will_do) {
        path_add(raw, point_step(from, in, mitre));
    } else if (turn < 0) { /* by way of the corner itself, so that the loop lies wholly behind the rim */
        path_add(raw, from);
        path_add(raw, corner);
        path_add(raw, to);
    } else if (corners == CORNERS_SHARP) {
        const double beyond = distance * (MOST_MITRE - cos(turn / 2)) / sin(turn / 2);
        path_add(raw, point_step(from, in, beyond));
        path_add(raw, point_step(to, out, -beyond));
    } else {
        const int steps = (int)ceil(turn / ARC_STEP - TINY);
        for (int i = 0; i <= steps; i++)
            path_add(raw, pose_apply((Pose){corner, turn * i / steps}, point_sub(from, corner)));
    }
}

/* A place on the raw ring: a share of the way along the side that starts at a point. */
typedef struct {
    int side;
    double share;
} Mark;

static Point mark_point(const PathIndex *raw, Mark mark)
{
    return point_mix(raw->path->at[mark.side], index_side_end(raw, mark.side), mark.share);
}

/* Where the rim goes on from `mark`: on to the first side that cuts in ahead of it from the left, or else round the
 * next corner. */
static Mark follow(const PathIndex *raw, Mark mark)
{
    const Point start = raw->path->at[mark.side], run = point_sub(index_side_end(raw, mark.side), start);
    Mark next = {(mark.side + 1) % raw->sides, 0};
    double nearest = 1;
    const Box window = box_between(start, index_side_end(raw, mark.side));
    for (int side = 0; (side = index_next(raw, window, side)) < raw->sides; side++) {
        const double was_left = point_cross(run, point_sub(raw->path->at[side], start)),
                     left = point_cross(run, point_sub(index_side_end(raw, side), start));
        if (was_left <= 0 || left >= 0 || side == mark.side || side == (mark.side + 1) % raw->sides)
            continue;
        const Mark crossing = {side, was_left / (was_left - left)};
        const double along = point_dot(point_sub(mark_point(raw, crossing), start), run) / point_dot(run, run);
        if (along > mark.share && along < nearest) {
            nearest = along;
            next = crossing;
        }
    }
    return next;
}

/* The marks round the rim that goes through `start`; none if the way from there does not lead back. */
static GArray *trace(const PathIndex *raw, Mark start)
{
    GArray *rim = g_array_new(FALSE, FALSE, sizeof(Mark));
    const Mark first = follow(raw, start);
    Mark mark = first;
    do {
        if (LENGTH(rim) > 2 * raw->sides)
            return g_array_set_size(rim, 0);
        g_array_append_val(rim, mark);
        mark = follow(raw, mark);
    } while (mark.side != first.side || mark.share != first.share);
    return rim;
}

static Path *ring_of_marks(const PathIndex *raw, const GArray *marks)
{
    Path *ring = path_new();
    FOR_EACH_IN (const Mark, mark, marks)
        path_add(ring, mark_point(raw, *mark));
    return ring;
}

static Path *outer_rim(Path *raw_ring)
{
    g_autoptr(PathIndex) raw = index_shaken(raw_ring);
    int leftmost = 0;
    for (int i = 1; i < raw->sides; i++)
        leftmost = raw->path->at[i].x < raw->path->at[leftmost].x - TINY ? i : leftmost;
    g_autoptr(GArray) marks = trace(raw, (Mark){leftmost, 0});
    return marks->len ? ring_of_marks(raw, marks) : NULL;
}

/* A start that is deep enough may still lie within a mitre, and then lead astray at some crossing. */
static bool crossings_are_deep(const PathIndex *raw, const GArray *marks, const PathIndex *ring, double depth)
{
    FOR_EACH_IN (const Mark, mark, marks)
        if (mark->share > 0 && index_depth(ring, mark_point(raw, *mark), depth) < depth * cos(ARC_STEP / 2) - 2 * SHAKE)
            return false;
    return marks->len > 0;
}

/* The raw ring runs backwards here, and so do the rims that are wanted. */
static Path *largest_inner_rim(Path *raw_ring, const Path *source, double depth)
{
    g_autoptr(PathIndex) raw = index_shaken(raw_ring), ring = index_new(source, true);
    g_autofree bool *traced = g_new0(bool, (gsize)raw->sides);
    Path *largest = NULL;
    enum { MOST_FAILURES = 20 }; /* each may have gone twice round */
    for (int side = 0, failures = 0; side < raw->sides; side++) {
        /* A small rim may take only a short stretch of a side, so it is looked for about every third of the depth. */
        const double length = point_distance(raw->path->at[side], index_side_end(raw, side));
        const int count = (int)MIN(2 + 3.3 * length / depth, MOST_STARTS);
        for (int i = 0; i < count && !traced[side] && failures < MOST_FAILURES; i++) {
            const Mark start = {side, (double)i / count};
            if (index_depth(ring, mark_point(raw, start), depth) < depth - 2 * SHAKE)
                continue;
            g_autoptr(GArray) marks = trace(raw, start);
            g_autoptr(Path) rim = ring_of_marks(raw, marks);
            path_reverse(rim);
            if (ring_area(rim) < TINY || !crossings_are_deep(raw, marks, ring, depth)) {
                failures++;
                continue;
            }
            FOR_EACH_IN (const Mark, mark, marks)
                traced[mark->side] = true;
            if (!largest || ring_area(rim) > ring_area(largest) + TINY) {
                path_free(largest);
                largest = g_steal_pointer(&rim);
            }
        }
    }
    return largest;
}

Path *ring_offset(const Path *ring, double distance, Corners corners)
{
    g_autoptr(Path) walk = ring ? distinct_points(ring, true) : path_new();
    for (int doublings = 0; walk->count > MOST_POINTS; doublings++) {
        g_autoptr(Path) dense = g_steal_pointer(&walk);
        walk = curve_simplify(dense, ldexp(0.005, doublings));
    }
    if (walk->count < 3)
        return NULL;
    /* Walked the other way, a ring has its inside on the right. */
    if ((ring_area(walk) < 0) != (distance < 0))
        path_reverse(walk);
    const double reach = fabs(distance) + STRETCH;
    g_autoptr(Path) raw = path_new();
    for (int i = 0; i < walk->count; i++)
        add_corner(raw, walk->at[(i + walk->count - 1) % walk->count], walk->at[i], walk->at[(i + 1) % walk->count],
                   reach, corners);
    return distance < 0 ? largest_inner_rim(raw, walk, reach) : outer_rim(raw);
}

Path *path_band(const Path *path, double width)
{
    g_autoptr(Path) walk = distinct_points(path, false), raw = path_new();
    if (walk->count < 2)
        return NULL;
    for (int way = 0; way < 2; way++) { /* down the right side, and back up the left */
        path_add(raw, path_aside(walk, 0, -width / 2));
        for (int i = 1; i < walk->count - 1; i++)
            add_corner(raw, walk->at[i - 1], walk->at[i], walk->at[i + 1], width / 2, CORNERS_ROUND);
        path_add(raw, path_aside(walk, walk->count - 1, -width / 2));
        path_reverse(walk);
    }
    return outer_rim(raw);
}
