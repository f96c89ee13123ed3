/* An area in one piece, with any holes. A Polygon or array that a function returns is the caller's. */
#pragma once

#include "geom/path.h"

/* It owns its rings: first the outline, which runs positively, and then the holes, which run the other way. */
typedef GPtrArray Polygon;

/* Copies the outline, which may run either way. */
Polygon *polygon_new(const Path *outline);
Polygon *polygon_moved(const Polygon *polygon, Pose pose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Polygon, g_ptr_array_unref)

/* An empty array that holds a reference to each polygon put in it. */
GPtrArray *polygons_new(void);

static inline const Path *polygon_outline(const Polygon *polygon)
{
    return polygon->pdata[0];
}

/* After its rings have been mirrored, makes each run the way that it should. */
void polygon_orient(Polygon *polygon);

double polygon_area(const Polygon *polygon);
double polygon_perimeter(const Polygon *polygon);
bool polygon_contains(const Polygon *polygon, Point point);

/* The distance to the nearest ring: positive inside, negative outside or in a hole. */
double polygon_depth(const Polygon *polygon, Point point);

/* Where the line at height `y` crosses its rings, from left to right. `xs` holds doubles and is overwritten. */
void polygon_crossings(const Polygon *polygon, double y, GArray *xs);

/* Some point well inside it, found quickly. */
Point polygon_inner_point(const Polygon *polygon);

/* The point deepest inside, or very nearly: the place for a label or a pin. */
Point polygon_pole(const Polygon *polygon);

/* A ring as a polygon, borrowed for one call. */
#define POLYGON_OF(ring) (&(Polygon){(void *[]){(void *)(ring)}, 1})

static inline Point ring_pole(const Path *ring)
{
    return polygon_pole(POLYGON_OF(ring));
}
