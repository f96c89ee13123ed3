#include "geom/region.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* A GEOS context is only a place for error handlers, and is cheap: each region has its own, so none is global. */
struct Region {
    GEOSContextHandle_t geos;
    GEOSGeometry *shape;
    const GEOSPreparedGeometry *index;
};

enum { ARC_STEPS = 12 }; /* to a quarter circle */

/* The first failure that this thread has not yet reported. Every painter and pass uses regions, and none could do
 * anything about one, so it waits here as errno does rather than pass through them all. */
static _Thread_local char failure[200];

static void note_failure(const char *message, G_GNUC_UNUSED void *unused)
{
    if (!*failure)
        g_strlcpy(failure, message, sizeof failure);
}

/* For each result of GEOS, which may fail without calling the handler. */
static bool succeeded(bool success)
{
    if (!success)
        note_failure("it gave no reason", NULL);
    return success;
}

/* Its tests give 0 for no, 1 for yes and 2 for a failure. */
static bool says_yes(char answer)
{
    return succeeded(answer != 2) && answer;
}

bool region_report_failure(Report *report)
{
    const bool failed = *failure;
    if (failed)
        diagnostic_hint(report_error(report, NOWHERE, "the geometry library, GEOS, failed: %s", failure),
                        "this is no fault of yours; another seed may avoid it");
    *failure = '\0';
    return failed;
}

char *region_take_failure(void)
{
    char *message = *failure ? g_strdup(failure) : NULL;
    *failure = '\0';
    return message;
}

void region_adopt_failure(char *message)
{
    if (message)
        note_failure(message, NULL);
    g_free(message);
}

static Region *region_start(void)
{
    Region *region = g_new0(Region, 1);
    region->geos = GEOS_init_r();
    GEOSContext_setErrorMessageHandler_r(region->geos, note_failure, NULL);
    return region;
}

static void region_clear(Region *region)
{
    if (region->index)
        GEOSPreparedGeom_destroy_r(region->geos, region->index);
    if (region->shape)
        GEOSGeom_destroy_r(region->geos, region->shape);
    region->index = NULL;
}

/* Takes `shape`, which is NULL after a failure. */
static Region *region_take(Region *region, GEOSGeometry *shape)
{
    region_clear(region);
    region->shape = succeeded(shape) ? shape : GEOSGeom_createEmptyPolygon_r(region->geos);
    return region;
}

void region_free(Region *region)
{
    if (!region)
        return;
    region_clear(region);
    GEOS_finish_r(region->geos);
    g_free(region);
}

static GEOSGeometry *line_of(GEOSContextHandle_t geos, const Path *path, bool closed)
{
    GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(geos, (unsigned)path->count + closed, 2);
    if (!sequence)
        return NULL;
    for (int i = 0; i < path->count + closed; i++)
        succeeded(GEOSCoordSeq_setXY_r(geos, sequence, (unsigned)i, path->at[i % path->count].x,
                                       path->at[i % path->count].y));
    return (closed ? GEOSGeom_createLinearRing_r : GEOSGeom_createLineString_r)(geos, sequence);
}

static Region *region_unchecked(const Path *ring)
{
    Region *region = region_start();
    if (!ring || ring->count < 3)
        return region_take(region, GEOSGeom_createEmptyPolygon_r(region->geos));
    GEOSGeometry *shell = line_of(region->geos, ring, true);
    return region_take(region, shell ? GEOSGeom_createPolygon_r(region->geos, shell, NULL, 0) : NULL);
}

Region *region_new(const Path *ring)
{
    Region *region = region_unchecked(ring);
    if (says_yes(GEOSisValid_r(region->geos, region->shape)))
        return region;
    region_take(region, GEOSMakeValid_r(region->geos, region->shape));
    return region_take(region, GEOSBuffer_r(region->geos, region->shape, 0, 1)); /* drops stray lines */
}

Region *region_of_rings(const GPtrArray *rings)
{
    /* In pairs, then pairs of pairs: adding each to a growing whole takes quadratic time. */
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func((GDestroyNotify)region_free);
    FOR_EACH (const Path, ring, rings)
        g_ptr_array_add(queue, region_new(ring));
    for (guint i = 0; i + 1 < queue->len; i += 2) {
        const Region *a = queue->pdata[i], *b = queue->pdata[i + 1];
        g_ptr_array_add(queue, region_take(region_start(), GEOSUnion_r(a->geos, a->shape, b->shape)));
    }
    return queue->len ? g_ptr_array_steal_index(queue, queue->len - 1) : region_new(NULL);
}

Region *region_of_box(Box box)
{
    g_autoptr(Path) ring = ring_of_box(box);
    return region_unchecked(ring);
}

/* NULL after a failure. */
static GEOSGeometry *shape_of(GEOSContextHandle_t geos, const Polygon *polygon)
{
    g_autoptr(GPtrArray) rings = g_ptr_array_new();
    FOR_EACH (const Path, ring, polygon) {
        GEOSGeometry *line = line_of(geos, ring, true);
        if (succeeded(line))
            g_ptr_array_add(rings, line);
    }
    return rings->len
               ? GEOSGeom_createPolygon_r(geos, rings->pdata[0], (GEOSGeometry **)rings->pdata + 1, rings->len - 1)
               : NULL;
}

Region *region_of_polygons(const GPtrArray *polygons)
{
    Region *region = region_start();
    g_autoptr(GPtrArray) shapes = g_ptr_array_new();
    FOR_EACH (const Polygon, polygon, polygons) {
        GEOSGeometry *shape = shape_of(region->geos, polygon);
        if (succeeded(shape))
            g_ptr_array_add(shapes, shape);
    }
    return region_take(region, GEOSGeom_createCollection_r(region->geos, GEOS_MULTIPOLYGON,
                                                           (GEOSGeometry **)shapes->pdata, shapes->len));
}

Region *region_of_polygon(const Polygon *polygon)
{
    Region *region = region_start();
    return region_take(region, shape_of(region->geos, polygon));
}

Region *region_grow(const Region *region, double distance)
{
    return region_take(region_start(), GEOSBuffer_r(region->geos, region->shape, distance, ARC_STEPS));
}

Region *region_intersect(const Region *a, const Region *b)
{
    return region_take(region_start(), GEOSIntersection_r(a->geos, a->shape, b->shape));
}

Region *region_subtract(const Region *a, const Region *b)
{
    return region_take(region_start(), GEOSDifference_r(a->geos, a->shape, b->shape));
}

void region_add(Region *region, const Region *other)
{
    region_take(region, GEOSUnion_r(region->geos, region->shape, other->shape));
}

void region_add_ring(Region *region, const Path *ring)
{
    g_autoptr(Region) other = region_new(ring);
    region_add(region, other);
}

void region_cut_ring(Region *region, const Path *ring)
{
    g_autoptr(Region) other = region_new(ring);
    region_take(region, GEOSDifference_r(region->geos, region->shape, other->shape));
}

double region_area(const Region *region)
{
    double area = 0;
    succeeded(GEOSArea_r(region->geos, region->shape, &area));
    return area;
}

bool region_is_near(Region *region, const Region *other, double gap)
{
    /* GEOS puts an empty shape at distance 0 from everything. */
    if (says_yes(GEOSisEmpty_r(region->geos, region->shape)) || says_yes(GEOSisEmpty_r(region->geos, other->shape)))
        return false;
    if (!region->index)
        region->index = GEOSPrepare_r(region->geos, region->shape);
    double distance = 0;
    succeeded(region->index && GEOSPreparedDistance_r(region->geos, region->index, other->shape, &distance));
    return distance <= gap;
}

static void add_ring(GPtrArray *rings, GEOSContextHandle_t geos, const GEOSGeometry *linear_ring, bool hole)
{
    const GEOSCoordSequence *sequence = linear_ring ? GEOSGeom_getCoordSeq_r(geos, linear_ring) : NULL;
    unsigned size = 0;
    if (!succeeded(sequence && GEOSCoordSeq_getSize_r(geos, sequence, &size)))
        return;
    g_autoptr(Path) ring = path_new();
    for (unsigned i = 0; i + 1 < size; i++) {
        Point point;
        if (!succeeded(GEOSCoordSeq_getXY_r(geos, sequence, i, &point.x, &point.y)))
            return;
        path_add(ring, point);
    }
    ring_make_positive(ring);
    if (hole)
        path_reverse(ring);
    g_ptr_array_add(rings, g_steal_pointer(&ring));
}

/* Its counts and types are −1 after a failure. */
static int checked(int number)
{
    succeeded(number >= 0);
    return number;
}

static GPtrArray *collect_rings(const Region *region, bool holes)
{
    GEOSContextHandle_t geos = region->geos;
    GPtrArray *rings = paths_new();
    for (int i = 0; i < checked(GEOSGetNumGeometries_r(geos, region->shape)); i++) {
        const GEOSGeometry *part = GEOSGetGeometryN_r(geos, region->shape, i);
        if (!succeeded(part) || checked(GEOSGeomTypeId_r(geos, part)) != GEOS_POLYGON ||
            says_yes(GEOSisEmpty_r(geos, part)))
            continue;
        add_ring(rings, geos, GEOSGetExteriorRing_r(geos, part), false);
        for (int j = 0; holes && j < checked(GEOSGetNumInteriorRings_r(geos, part)); j++)
            add_ring(rings, geos, GEOSGetInteriorRingN_r(geos, part, j), true);
    }
    return rings;
}

static int by_falling_area(const void *a, const void *b)
{
    const double first = ring_area(*(Path *const *)a), second = ring_area(*(Path *const *)b);
    return (first < second) - (first > second);
}

GPtrArray *region_parts(const Region *region)
{
    GPtrArray *parts = collect_rings(region, false);
    g_ptr_array_sort(parts, by_falling_area);
    return parts;
}

/* Where GEOS starts a ring changes with its version. Dashes would move with it, and so would a simplified line. */
static Path *from_fixed_start(const Path *ring)
{
    int first = 0;
    for (int i = 1; i < ring->count; i++)
        if (ring->at[i].x + 2 * ring->at[i].y < ring->at[first].x + 2 * ring->at[first].y - 1e-6)
            first = i;
    Path *turned = path_new();
    for (int i = 0; i < ring->count; i++)
        path_add(turned, ring->at[(first + i) % ring->count]);
    return turned;
}

GPtrArray *region_rings(const Region *region)
{
    g_autoptr(GPtrArray) found = collect_rings(region, true);
    GPtrArray *rings = paths_new();
    FOR_EACH (const Path, ring, found)
        g_ptr_array_add(rings, from_fixed_start(ring));
    return rings;
}

static int by_falling_outline(const void *a, const void *b)
{
    return by_falling_area((*(Polygon *const *)a)->pdata, (*(Polygon *const *)b)->pdata);
}

GPtrArray *region_polygons(const Region *region)
{
    GPtrArray *polygons = polygons_new();
    g_autoptr(GPtrArray) rings = region_rings(region);
    FOR_EACH (const Path, ring, rings) {
        if (ring_area(ring) > 0)
            g_ptr_array_add(polygons, paths_new());
        if (polygons->len && ring_area(ring) != 0)
            g_ptr_array_add(polygons->pdata[polygons->len - 1], path_copy(ring));
    }
    g_ptr_array_sort(polygons, by_falling_outline);
    return polygons;
}

GPtrArray *polygons_overlay(const GPtrArray *first, Overlay overlay, const GPtrArray *second)
{
    g_autoptr(Region) a = region_of_polygons(first), b = region_of_polygons(second), result = region_start();
    region_take(result, (overlay == OVERLAY_EITHER ? GEOSUnionPrec_r
                         : overlay == OVERLAY_BOTH ? GEOSIntersectionPrec_r
                                                   : GEOSDifferencePrec_r)(result->geos, a->shape, b->shape, 0.01));
    return region_polygons(result);
}

GPtrArray *points_triangulate(const Path *points)
{
    g_autoptr(Region) sites = region_start(), triangles = region_start();
    region_take(sites, line_of(sites->geos, points, false));
    region_take(triangles, GEOSDelaunayTriangulation_r(triangles->geos, sites->shape, 0, false));
    return collect_rings(triangles, false);
}

bool path_is_simple(const Path *path)
{
    g_autoptr(Region) line = region_start();
    region_take(line, line_of(line->geos, path, false));
    return says_yes(GEOSisSimple_r(line->geos, line->shape));
}

bool ring_is_valid(const Path *ring)
{
    g_autoptr(Region) region = region_unchecked(ring);
    return region_area(region) > 0 && says_yes(GEOSisValid_r(region->geos, region->shape));
}

/* Its parts inside the box, largest first. */
static GPtrArray *clip_parts(const Path *ring, Box box)
{
    GPtrArray *clipped = paths_new();
    if (box_holds(box, path_bounds(ring))) {
        g_ptr_array_add(clipped, path_copy(ring));
        return clipped;
    }
    g_autoptr(Region) region = region_new(ring), window = region_of_box(box);
    g_autoptr(Region) inside = region_intersect(region, window);
    g_autoptr(GPtrArray) parts = region_parts(inside);
    FOR_EACH (const Path, part, parts)
        g_ptr_array_add(clipped, from_fixed_start(part));
    return clipped;
}

Path *ring_clip(const Path *ring, Box box)
{
    g_autoptr(GPtrArray) parts = clip_parts(ring, box);
    return parts->len ? g_ptr_array_steal_index(parts, 0) : NULL;
}

void ring_round(Path *ring)
{
    path_round(ring);
    if (ring->count > 1 && point_distance(ring->at[0], path_last(ring)) == 0)
        ring->count--;
}

Path *ring_cut_to_keep(const Path *ring, Box box)
{
    g_autoptr(Path) cut = ring_clip(ring, box);
    if (!cut)
        return NULL;
    ring_round(cut);
    return ring_is_valid(cut) ? g_steal_pointer(&cut) : NULL;
}

GPtrArray *ring_cut_to_keep_all(const Path *ring, Box box)
{
    GPtrArray *parts = clip_parts(ring, box);
    for (guint i = parts->len; i-- > 0;) {
        ring_round(parts->pdata[i]);
        if (!ring_is_valid(parts->pdata[i]))
            g_ptr_array_remove_index(parts, i);
    }
    return parts;
}
