#include "geom/path.h"

Path *path_new(void)
{
    return g_new0(Path, 1);
}

Path *path_of(const Point *points, int count)
{
    Path *path = g_new(Path, 1);
    *path = (Path){g_memdup2(points, (gsize)count * sizeof *points), count, count};
    return path;
}

Path *path_copy(const Path *path)
{
    return path ? path_of(path->at, path->count) : NULL;
}

void path_free(Path *path)
{
    if (path)
        g_free(path->at);
    g_free(path);
}

GPtrArray *paths_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)path_free);
}

void path_add(Path *path, Point point)
{
    if (path->count == path->capacity) {
        path->capacity = MAX(16, 2 * path->capacity);
        path->at = g_renew(Point, path->at, (gsize)path->capacity);
    }
    path->at[path->count++] = point;
}

void path_reverse(Path *path)
{
    for (int i = 0, j = path->count - 1; i < j; i++, j--) {
        const Point held = path->at[i];
        path->at[i] = path->at[j];
        path->at[j] = held;
    }
}

void path_scale(Path *path, double x_factor, double y_factor)
{
    for (int i = 0; i < path->count; i++)
        path->at[i] = (Point){path->at[i].x * x_factor, path->at[i].y * y_factor};
}

void path_move(Path *path, Pose pose)
{
    const Point heading = point_heading(pose.angle);
    for (int i = 0; i < path->count; i++)
        path->at[i] = point_add(pose.at, point_turn(path->at[i], heading));
}

Path *path_moved(const Path *path, Pose pose)
{
    Path *moved = path_copy(path);
    path_move(moved, pose);
    return moved;
}

Point point_round(Point point)
{
    return (Point){round(point.x * 100) / 100 + 0.0, round(point.y * 100) / 100 + 0.0};
}

void path_shorten(Path *path, double length)
{
    const Point end = path_pose_at(path, length).at;
    int kept = 1;
    for (double along = 0;
         kept < path->count && (along += point_distance(path->at[kept - 1], path->at[kept])) < length;)
        kept++;
    path->count = kept;
    path_add(path, end);
}

void path_round(Path *path)
{
    int kept = 0;
    for (int i = 0; i < path->count; i++) {
        const Point point = point_round(path->at[i]);
        if (kept == 0 || point_distance(point, path->at[kept - 1]) > 0)
            path->at[kept++] = point;
    }
    path->count = kept;
}

Box path_bounds(const Path *path)
{
    Box box = BOX_EMPTY;
    for (int i = 0; i < path->count; i++)
        box = box_include(box, path->at[i]);
    return box;
}

Box path_extent(const Path *path, Pose pose)
{
    g_autoptr(Path) local = path_moved(path, pose_invert(pose));
    return path_bounds(local);
}

double path_length(const Path *path)
{
    double length = 0;
    for (int i = 1; i < path->count; i++)
        length += point_distance(path->at[i - 1], path->at[i]);
    return length;
}

Point path_tangent(const Path *path, int index, bool closed)
{
    const int before = closed ? (index + path->count - 1) % path->count : MAX(index - 1, 0);
    const int after = closed ? (index + 1) % path->count : MIN(index + 1, path->count - 1);
    return point_unit(point_sub(path->at[after], path->at[before]));
}

Pose path_pose_at(const Path *path, double distance)
{
    for (int i = 1; i < path->count; i++) {
        const Point step = point_sub(path->at[i], path->at[i - 1]);
        const double length = point_length(step);
        if (distance <= length || i == path->count - 1)
            return (Pose){point_step(path->at[i - 1], point_unit(step), clamp(distance, 0, length)), point_angle(step)};
        distance -= length;
    }
    return (Pose){path->at[0], 0};
}

Pose path_middle(const Path *path)
{
    return path_pose_at(path, path_length(path) / 2);
}

/* Returns the square of the distance, and sets `segment` to the index at which the nearest segment starts. */
static double nearest_segment(const Path *path, Point point, bool closed, int *segment)
{
    double least = HUGE_VAL, most = HUGE_VAL; /* squares; `most` is to the nearest of a few points */
    for (int i = 0; i < path->count; i += 12)
        most = MIN(most, point_dot(point_sub(point, path->at[i]), point_sub(point, path->at[i])));
    for (int i = 0; i < MAX(1, path->count - !closed); i++) {
        const Point a = path->at[i], b = path->at[i + 1 < path->count ? i + 1 : 0], off = point_sub(point, a),
                    along = point_sub(b, a);
        /* A segment that starts further off, by more than its length, cannot win: (d + l)² ≤ 1.25 d² + 5 l². */
        if (point_dot(off, off) > 1.26 * most + 1e-9 + 5 * point_dot(along, along))
            continue;
        const Point gap = point_sub(point, segment_nearest(a, b, point));
        if (point_dot(gap, gap) < least) {
            least = point_dot(gap, gap);
            *segment = i;
        }
    }
    return least;
}

Pose path_nearest(const Path *path, Point point, bool closed)
{
    int i = 0;
    nearest_segment(path, point, closed, &i);
    const Point a = path->at[i], b = path->at[(i + 1) % path->count];
    return (Pose){segment_nearest(a, b, point), point_angle(point_sub(b, a))};
}

Point path_aside(const Path *path, int index, double distance)
{
    return point_step(path->at[index], point_left(path_tangent(path, index, false)), distance);
}

double path_distance_along(const Path *path, Point point)
{
    int i = 0;
    nearest_segment(path, point, false, &i);
    return path_length(&(Path){path->at, i + 1, 0}) +
           point_distance(path->at[i], segment_nearest(path->at[i], path->at[(i + 1) % path->count], point));
}

double path_distance(const Path *path, Point point, bool closed)
{
    int segment = 0;
    return sqrt(nearest_segment(path, point, closed, &segment));
}

Path *ring_of_box(Box box)
{
    return path_of((Point[]){{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}}, 4);
}

Path *ring_of_posed_box(Box box, Pose pose)
{
    Path *ring = ring_of_box(box);
    path_move(ring, pose);
    return ring;
}

Path *ring_of_circle(Point centre, double radius, int sides)
{
    Path *ring = path_new();
    for (int i = 0; i < sides; i++)
        path_add(ring, point_step(centre, point_heading(2 * G_PI * i / sides), radius));
    return ring;
}

double ring_area(const Path *ring)
{
    double twice = 0;
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++)
        twice += point_cross(ring->at[j], ring->at[i]);
    return twice / 2;
}

void ring_make_positive(Path *ring)
{
    if (ring_area(ring) < 0)
        path_reverse(ring);
}

bool ring_contains(const Path *ring, Point point)
{
    bool inside = false;
    double x = 0;
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++)
        if (segment_at_height(ring->at[j], ring->at[i], point.y, &x) && x < point.x)
            inside = !inside;
    return inside;
}

double ring_depth(const Path *ring, Point point)
{
    return path_distance(ring, point, true) * (ring_contains(ring, point) ? 1 : -1);
}

Point ring_centroid(const Path *ring)
{
    Point sum = {0, 0};
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++)
        sum = point_step(sum, point_add(ring->at[j], ring->at[i]), point_cross(ring->at[j], ring->at[i]));
    const double area = ring_area(ring);
    return area == 0 ? ring->at[0] : point_scale(sum, 1 / (6 * area));
}

double ring_axis(const Path *ring)
{
    double area = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++) {
        const Point a = point_sub(ring->at[j], ring->at[0]), b = point_sub(ring->at[i], ring->at[0]);
        const double cross = point_cross(a, b);
        area += cross / 2;
        x += (a.x + b.x) * cross / 6;
        y += (a.y + b.y) * cross / 6;
        xx += (a.x * a.x + a.x * b.x + b.x * b.x) * cross / 12;
        yy += (a.y * a.y + a.y * b.y + b.y * b.y) * cross / 12;
        xy += (2 * a.x * a.y + a.x * b.y + b.x * a.y + 2 * b.x * b.y) * cross / 24;
    }
    if (area == 0)
        return 0;
    return atan2(2 * (xy - x * y / area) / area, (xx - x * x / area - yy + y * y / area) / area) / 2;
}

Point ring_longest_side(const Path *ring)
{
    Point longest = {0, 0};
    for (int i = 0; i < ring->count; i++) {
        const Point side = point_sub(ring->at[(i + 1) % ring->count], ring->at[i]);
        longest = point_length(side) > point_length(longest) + 0.1 ? side : longest;
    }
    return longest;
}

GPtrArray *ring_uncut_runs(const Path *ring, Box bounds)
{
    const double slack = 0.03; /* for points that were rounded */
    int first = 0;
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++)
        first = box_side_has(bounds, ring->at[j], ring->at[i], slack) ? i : first;
    GPtrArray *runs = paths_new();
    Path *run = NULL;
    for (int i = first; i < first + ring->count; i++) {
        const Point from = ring->at[i % ring->count], to = ring->at[(i + 1) % ring->count];
        if (box_side_has(bounds, from, to, slack)) {
            run = NULL;
            continue;
        }
        if (!run)
            g_ptr_array_add(runs, run = path_of(&from, 1));
        path_add(run, to);
    }
    return runs;
}
