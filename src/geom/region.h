/* Areas that may have several parts and holes. This is the only door to GEOS.
 * A function that returns a Region, Path or array makes a new one for the caller; none returns a NULL Region. */
#pragma once

#include "base/report.h"
#include "geom/polygon.h"

typedef struct Region Region;

/* If GEOS fails, a function here gives an empty region or the like, so that its caller can finish. That is no answer:
 * ask this before trusting any result. It reports the first failure since it was last asked, and says if there was one.
 */
bool region_report_failure(Report *report);

/* Each thread has its own failure. One that works for another takes its own, or NULL, before it ends; and that other
 * adopts it, which frees it. */
char *region_take_failure(void);
void region_adopt_failure(char *message);

/* A ring that crosses itself is mended first, since GEOS would silently lose a lobe. NULL gives the empty region. */
Region *region_new(const Path *ring);
/* All that any of these rings holds. */
Region *region_of_rings(const GPtrArray *rings);
Region *region_of_box(Box box);
/* Of sound polygons that do not overlap. */
Region *region_of_polygons(const GPtrArray *polygons);
Region *region_of_polygon(const Polygon *polygon);
void region_free(Region *region);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Region, region_free)

/* A negative distance shrinks it, perhaps to several parts or to nothing. It is approximate, and differs between
 * versions of GEOS, so it serves the art alone; offset.h serves the table. */
Region *region_grow(const Region *region, double distance);
Region *region_intersect(const Region *a, const Region *b);
Region *region_subtract(const Region *a, const Region *b);

/* Each changes the region in place. */
void region_add(Region *region, const Region *other);
void region_add_ring(Region *region, const Path *ring);
void region_cut_ring(Region *region, const Path *ring);

double region_area(const Region *region);

/* Whether the two overlap or come within `gap`. The first call indexes `region`, so put the long-lived one first. */
bool region_is_near(Region *region, const Region *other, double gap);

/* The outer ring of each part, largest first and running positively. */
GPtrArray *region_parts(const Region *region);
/* Every ring, with holes running the other way round, ready to fill. */
GPtrArray *region_rings(const Region *region);
/* Each part with its holes, largest first. */
GPtrArray *region_polygons(const Region *region);

typedef enum { OVERLAY_EITHER, OVERLAY_BOTH, OVERLAY_FIRST_ONLY } Overlay;

/* Of two arrays of polygons. The result is rounded as a saved table keeps it, and is sound for all that. */
GPtrArray *polygons_overlay(const GPtrArray *first, Overlay overlay, const GPtrArray *second);

/* The Delaunay triangles of some points, as rings. */
GPtrArray *points_triangulate(const Path *points);

/* Whether an open path never crosses itself. */
bool path_is_simple(const Path *path);

bool ring_is_valid(const Path *ring);

/* The largest part of a ring inside a box; NULL if there is none. */
Path *ring_clip(const Path *ring, Box box);

/* As path_round, and drops a last point that is then the first again. */
void ring_round(Path *ring);

/* ring_clip, rounded as a saved table keeps it. NULL unless it is then valid. */
Path *ring_cut_to_keep(const Path *ring, Box box);

/* The same, but every such part, largest first. */
GPtrArray *ring_cut_to_keep_all(const Path *ring, Box box);
