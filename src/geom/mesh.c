/* A Delaunay triangulation follows a rim whose points are close together, and clear of all others. So it is enough to
 * triangulate them all, and keep the triangles that lie inside. */
#include "geom/mesh.h"

#include "geom/index.h"
#include "geom/region.h"

#define LEAST_APART_MM 0.25 /* between points, so that no triangle is too thin to have a direction */

typedef struct {
    Path *points;
    GHashTable *cells; /* from a cell of LEAST_APART_MM to the index of the one point in it, plus 1 */
    Point corner;      /* from which cells count */
} Sites;

static void *cell_key(const Sites *sites, Point at, int right, int up)
{
    const guint column = (guint)((at.x - sites->corner.x) / LEAST_APART_MM + right),
                row = (guint)((at.y - sites->corner.y) / LEAST_APART_MM + up);
    return GUINT_TO_POINTER(row << 16 | column);
}

/* −1 for none. */
static int site_in(const Sites *sites, Point at, int right, int up)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(sites->cells, cell_key(sites, at, right, up))) - 1;
}

static void add_site(Sites *sites, Point at)
{
    at = (Point){round(at.x / MESH_GRID_MM) * MESH_GRID_MM, round(at.y / MESH_GRID_MM) * MESH_GRID_MM};
    for (int i = 0; i < 9; i++) {
        const int near = site_in(sites, at, i % 3 - 1, i / 3 - 1);
        if (near >= 0 && (i == 4 || point_distance(at, sites->points->at[near]) < LEAST_APART_MM))
            return;
    }
    path_add(sites->points, at);
    g_hash_table_insert(sites->cells, cell_key(sites, at, 0, 0), GINT_TO_POINTER(sites->points->count));
}

static void add_rim(Sites *sites, const Path *ring, double step)
{
    for (int i = 0; i < ring->count; i++) {
        const Point from = ring->at[i], to = ring->at[(i + 1) % ring->count];
        const int pieces = (int)ceil(point_distance(from, to) / step);
        for (int j = 0; j < pieces; j++)
            add_site(sites, point_mix(from, to, (double)j / pieces));
    }
}

/* Notes each side that only one triangle has. Returns a point that two of them leave, or −1. */
static int trace_rim(TriangleMesh *mesh)
{
    g_autoptr(GHashTable) sides = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autofree gint64 *keys = g_new(gint64, 3 * mesh->triangles->len + 1);
    const gint64 count = mesh->points->count;
    for (guint i = 0; i < 3 * mesh->triangles->len; i++) {
        const int *corners = g_array_index(mesh->triangles, Triangle, i / 3).corners;
        keys[i] = corners[i % 3] * count + corners[(i + 1) % 3];
        g_hash_table_add(sides, &keys[i]);
    }
    for (int i = 0; i < count; i++)
        mesh->rim_next[i] = -1;
    for (guint i = 0; i < 3 * mesh->triangles->len; i++) {
        const gint64 from = keys[i] / count, to = keys[i] % count, back = to * count + from;
        if (g_hash_table_contains(sides, &back))
            continue;
        if (mesh->rim_next[from] >= 0)
            return (int)from;
        mesh->rim_next[from] = (int)to;
    }
    return -1;
}

/* Where the area narrows to a point, walls would meet four to an edge. It is opened up there. */
static void part_pinches(TriangleMesh *mesh)
{
    for (int pinch; (pinch = trace_rim(mesh)) >= 0;) {
        for (guint i = mesh->triangles->len; i-- > 0;) {
            const int *corners = g_array_index(mesh->triangles, Triangle, i).corners;
            if (corners[0] == pinch || corners[1] == pinch || corners[2] == pinch)
                g_array_remove_index_fast(mesh->triangles, i);
        }
    }
}

TriangleMesh mesh_of(const Polygon *area, const Path *inner, double step)
{
    /* Points outside keep slivers from forming along a straight rim. */
    const Box frame = box_grow(path_bounds(polygon_outline(area)), 4 * step);
    g_autoptr(Path) surround = ring_of_box(frame);
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) rims = polygon_index(area);
    Sites sites = {path_new(), cells, {frame.x0 - 1, frame.y0 - 1}};
    FOR_EACH (const Path, ring, area)
        add_rim(&sites, ring, step);
    for (int i = 0; i < inner->count; i++)
        if (indexes_are_deeper(rims, inner->at[i], 0.55 * step))
            add_site(&sites, inner->at[i]);
    add_rim(&sites, surround, 8 * step);

    TriangleMesh mesh = {sites.points, g_array_new(FALSE, FALSE, sizeof(Triangle)), g_new(int, sites.points->count)};
    g_autoptr(GPtrArray) rings = points_triangulate(sites.points);
    FOR_EACH (const Path, ring, rings) {
        const Point *at = ring->at;
        const Triangle triangle = {
            {site_in(&sites, at[0], 0, 0), site_in(&sites, at[1], 0, 0), site_in(&sites, at[2], 0, 0)}};
        if (ring_area(ring) > 0 &&
            indexes_are_deeper(rims, point_scale(point_add(at[0], point_add(at[1], at[2])), 1.0 / 3), 0))
            g_array_append_val(mesh.triangles, triangle);
    }
    part_pinches(&mesh);
    return mesh;
}

void mesh_clear(TriangleMesh *mesh)
{
    path_free(mesh->points);
    g_array_unref(mesh->triangles);
    g_free(mesh->rim_next);
}
