/* A border follows a ring drawn just outside its host. The stretches of that ring are dropped that are off the table,
 * round the end of a road, on the wrong side, or in the way of something else. */
#include "place/passes.h"

#include "geom/curve.h"
#include "geom/offset.h"
#include "place/owned.h"
#include "place/spot.h"
#include "place/twins.h"
#include "table/derive.h"
#include "table/spacing.h"

#define LEAST_RUN_MM MM_PER_INCH
#define STEP_MM 4.0

typedef struct {
    const Ground *ground;
    const Description *description;
    const Feature *host;
    double width_mm;
    GPtrArray *near; /* the claims that might break it */
} Border;

/* How deep into another feature its centre line may go: negative to keep clear, and HUGE_VAL to run over it. */
static double depth_allowed(const Border *border, const Feature *other)
{
    const Terrain *own = border->description->terrain;
    const bool hedge = terrain_has(own, TRAIT_ENCLOSES);
    const double clear = -border->width_mm / 2 - 2 * PIN_MARGIN_MM;
    if (other == border->host || feature_rests_on(border->host, other))
        return HUGE_VAL;
    if (feature_has(other, TRAIT_LINEAR))
        return terrain_has(own, TRAIT_TRAFFIC) || (!hedge && feature_has(other, TRAIT_TRAFFIC)) ? HUGE_VAL : clear;
    if (terrain_is_closed(other->terrain) || feature_has(other, TRAIT_SOLID | TRAIT_BOUGHT) ||
        spacing_bars(own, other->terrain))
        return clear;
    if (other->stack.count || !hedge)
        return HUGE_VAL;
    /* Two fields that abut share their hedge. */
    return feature_has(border->host, TRAIT_LINEAR) ? 0 : border->width_mm + PIN_MARGIN_MM;
}

static bool runs_here(Point at, const void *context)
{
    const Border *border = context;
    if (box_depth(border->ground->bounds, at) < 0 ||
        !is_on_side(&border->ground->table->battle, border->host, border->description->side, at))
        return false;
    FOR_EACH (const Claim, claim, border->near)
        if (index_is_deeper(claim->rim, at, depth_allowed(border, claim->feature)))
            return false;
    FOR_EACH_IN (const Crossing, crossing, border->ground->table->crossings)
        if (point_distance(crossing->at, at) < MM_PER_FOOT && ring_depth(crossing->outline, at) > -border->width_mm / 2)
            return false;
    return true;
}

/* The ring as an open path, from a place where the border does not run anyway; or else from a gate. */
static Path *open_ring(const Border *border, const Path *ring)
{
    int start = 0;
    while (start < ring->count && runs_here(ring->at[start], border))
        start++;
    if (start == ring->count)
        return derive_gated(ring, border->width_mm);
    Path *path = path_new();
    for (int i = 0; i <= ring->count; i++)
        path_add(path, ring->at[(start + i) % ring->count]);
    return path;
}

static int by_start(const void *a, const void *b)
{
    const Point first = (*(Path *const *)a)->at[0], second = (*(Path *const *)b)->at[0];
    const double difference = first.x + 0.618 * first.y - second.x - 0.618 * second.y;
    return (difference > 0) - (difference < 0);
}

static bool lay_border(Ground *ground, const Request *request, const Feature *host)
{
    const Description *description = request->description;
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    const Border border = {ground, description, host, description_size(description).y, near};
    g_autoptr(Path) ring = ring_offset(host->outline, border.width_mm / 2 + PIN_MARGIN_MM, CORNERS_SHARP);
    if (!ring)
        return false;
    const Box reach = box_grow(path_bounds(ring), border.width_mm + 2 * PIN_MARGIN_MM);
    FOR_EACH (Claim, claim, ground->claims)
        if (claim->feature && box_meets(claim->bounds, reach) && depth_allowed(&border, claim->feature) < HUGE_VAL)
            g_ptr_array_add(near, claim);
    g_autoptr(Path) path = open_ring(&border, ring);
    g_autoptr(GPtrArray) runs = curve_runs(path, STEP_MM, runs_here, &border);
    g_ptr_array_sort(runs, by_start); /* so that their numbers do not hang on where the ring starts */

    bool laid = false;
    FOR_EACH (const Path, run, runs) {
        const guint32 shape = description->shaped ? description->shape : host->art_seed + run_at;
        Feature *feature = path_length(run) < LEAST_RUN_MM
                               ? NULL
                               : derive_line(description, curve_simplify(run, 0.2), shape, ground->bounds);
        if (!feature)
            continue;
        feature->host = host;
        owned_take_named(ground, feature);
        ground_add(ground, request, feature);
        laid = true;
    }
    return laid;
}

void lay_borders(Ground *ground, bool hedges)
{
    FOR_EACH_IN (const Request, request, ground->task->requests) {
        if (!request_is_to_lay(request, REQUEST_BORDER) || terrain_has(request->terrain, TRAIT_ENCLOSES) != hedges)
            continue;
        g_autoptr(GPtrArray) hosts = find_hosts(ground, request);
        bool laid = false;
        FOR_EACH (const Feature, host, hosts)
            laid = lay_border(ground, request, host) || laid;
        if (!laid)
            ground_outcome(ground, request)->reason =
                table_text(ground->table, "no room is left for it along %s", request->description->host);
        lay_twins(ground);
    }
}
