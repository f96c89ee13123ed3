/* Ground of any height, as the region that each of its layers covers. */
#pragma once

#include "geom/index.h"
#include "geom/raster.h"

/* From the lowest up, each level is an array of Polygon, and lies within the one below. No polygon changes once it is
 * in a level, so copies share them. */
typedef GPtrArray Levels;

Levels *levels_new(void);
Levels *levels_copy(const Levels *levels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Levels, g_ptr_array_unref)

/* Adds ground that lies apart from all that it has. */
void levels_add(Levels *levels, const Levels *other);

/* Each changes the height by one layer, within an area that lies on a table of these `bounds`. Nothing goes below the
 * table. They are quickest for what crosses no other line, and comes after all that surrounds it. */
void levels_raise(Levels *levels, const Path *ring, Box bounds);
void levels_lower(Levels *levels, const Polygon *polygon, Box bounds);

/* Makes the ground within a ring at least `height` layers high, which is at most one more than it is anywhere. */
void levels_build_up(Levels *levels, const Path *ring, int height, Box bounds);

/* Drops the crumbs and slivers that crossing lines leave, and fills such holes, since no knife could cut them. */
void levels_tidy(Levels *levels);

/* The count of layers under a point. */
int levels_height(const Levels *levels, Point point);

/* Sets each value that has any layers under it to their count. */
void levels_fill(const Levels *levels, Raster *heights);

/* The polygon of a level that holds a point, or NULL. Levels count from 0. */
const Polygon *levels_find(const Levels *levels, int level, Point point);

/* Whether nothing stands on this polygon of that level. */
bool levels_is_summit(const Levels *levels, int level, const Polygon *polygon);

/* The edges of one level, as open paths with the higher ground on their left. The table's own edges are left out. */
GPtrArray *level_contours(const GPtrArray *level, Box bounds);

/* A ring, drawn in a hair from the table's edges. Two that run off the table then meet only if their own lines do. */
PathIndex *rim_within(const Path *ring, Box bounds);

/* How a rim lies to a polygon: apart from it, wholly within it, or else over some of its outline or holes. */
typedef enum { LIES_APART, LIES_WITHIN, LIES_ACROSS } Lie;
Lie rim_lie(const PathIndex *rim, const Polygon *polygon);

/* The polygons of one level that a rim does not lie apart from. */
typedef struct {
    GPtrArray *polygons;
    bool holds; /* there is one, and the rim is within it */
} Met;

static inline void met_clear(Met *met)
{
    g_clear_pointer(&met->polygons, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Met, met_clear)

Met level_meet(const GPtrArray *level, const PathIndex *rim);

/* The count of layers under the highest ground within a rim. */
int levels_height_within(const Levels *levels, const PathIndex *rim);

/* Whether the ground within a rim is not all of one height. */
bool levels_have_step_under(const Levels *levels, const PathIndex *rim);
