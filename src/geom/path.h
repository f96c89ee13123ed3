/* A run of points. Functions named ring_ take it as closed, with the first point not repeated at the end.
 * A function that returns a Path makes a new one for the caller. */
#pragma once

#include "geom/point.h"

typedef struct {
    Point *at;
    int count, capacity;
} Path;

Path *path_new(void);
Path *path_of(const Point *points, int count);
Path *path_copy(const Path *path);
void path_free(Path *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Path, path_free)

/* An empty array that owns the paths put in it. */
GPtrArray *paths_new(void);

void path_add(Path *path, Point point);
void path_reverse(Path *path);
void path_scale(Path *path, double x_factor, double y_factor);
void path_move(Path *path, Pose pose);
Path *path_moved(const Path *path, Pose pose);

/* Cuts an open path off at this distance from its start, which is less than its length. */
void path_shorten(Path *path, double length);

/* Rounds to the hundredth of a millimetre that a saved table keeps, and drops the points that then repeat. */
void path_round(Path *path);
Point point_round(Point point);

static inline Point path_last(const Path *path)
{
    return path->at[path->count - 1];
}

/* Its first point for end 0, and its last for end 1. */
static inline Point path_end(const Path *path, int end)
{
    return end ? path_last(path) : path->at[0];
}

/* From its first point to its last. */
static inline Point path_chord(const Path *path)
{
    return point_sub(path_last(path), path->at[0]);
}

Box path_bounds(const Path *path);
/* Its bounds along and across a pose, measured from there. */
Box path_extent(const Path *path, Pose pose);
double path_length(const Path *path);

/* The unit direction of travel at a point. */
Point path_tangent(const Path *path, int index, bool closed);
/* The place `distance` to the left of a point of an open path. */
Point path_aside(const Path *path, int index, double distance);

/* The place and heading at a distance from the start. */
Pose path_pose_at(const Path *path, double distance);
Pose path_middle(const Path *path);

/* The nearest place on the path, with its heading there. */
Pose path_nearest(const Path *path, Point point, bool closed);
/* How far from the start of an open path that place is. */
double path_distance_along(const Path *path, Point point);
double path_distance(const Path *path, Point point, bool closed);

Path *ring_of_box(Box box);
Path *ring_of_posed_box(Box box, Pose pose);
Path *ring_of_circle(Point centre, double radius, int sides);

/* Positive when the ring runs from +x towards +y. */
double ring_area(const Path *ring);
void ring_make_positive(Path *ring);
bool ring_contains(const Path *ring, Point point);

/* The distance to the rim: positive inside, negative outside. */
double ring_depth(const Path *ring, Point point);

/* Its centre of gravity, which may lie outside it. */
Point ring_centroid(const Path *ring);

/* The direction of the ring's long axis (of least inertia), between −π/2 and π/2. */
double ring_axis(const Path *ring);

/* From its start to its end. Of several as long, the first. */
Point ring_longest_side(const Path *ring);

/* The stretches of a ring that do not lie along the sides of a box that has cut it, as open paths. An uncut ring gives
 * one, which ends where it began. */
GPtrArray *ring_uncut_runs(const Path *ring, Box bounds);
