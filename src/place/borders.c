/* A border follows a ring drawn just outside its host. The stretches of that ring are dropped that are off the table,
 * round the end of a road, on the wrong side, or in the way of something else. */
#include "place/passes.h"

#include "geom/curve.h"
#include "geom/offset.h"
#include "place/owned.h"
#include "place/spot.h"
#include "place/twins.h"
#include "table/derive_lines.h"
#include "table/spacing.h"

#define LEAST_RUN_MM MM_PER_INCH
#define STEP_MM 4.0

enum { MOST_TRIMS = 3 }; /* of a stretch whose ends meet */

typedef struct {
    Ground *ground;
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

/* A ring that is broken by less than its own width has ends that meet, and makes no outline. The second run of the best
 * attempt opens a gate there, so that this has no say in which attempt is best. */
static Feature *make_stretch(const Border *border, Path *run, guint32 shape)
{
    Ground *ground = border->ground;
    for (int trims = 0;; trims++) {
        Feature *feature = derive_line(border->description, curve_simplify(run, 0.2), shape, ground->bounds);
        ground->wants_gate = ground->wants_gate || !feature;
        if (feature || !ground->effort.search || trims == MOST_TRIMS)
            return feature;
        derive_leave_gate(run, border->width_mm);
    }
}

/* Whether the stretches round its neighbours serve this host too. */
static bool is_shared(const Border *border, const Path *ring)
{
    FOR_EACH (const Claim, claim, border->near)
        if (claim->request->description == border->description && index_is_near(claim->rim, ring, border->width_mm))
            return true;
    return false;
}

/* False if the host is left with none, or a stretch cannot be made. */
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

    bool laid = false, lost = false;
    FOR_EACH (Path, run, runs) {
        if (path_length(run) < LEAST_RUN_MM)
            continue;
        Feature *feature =
            make_stretch(&border, run, description->shaped ? description->shape : host->art_seed + run_at);
        lost = lost || !feature;
        if (!feature)
            continue;
        feature->host = host;
        owned_take_named(ground, feature);
        ground_add(ground, request, feature);
        laid = true;
    }
    return !lost && (laid || is_shared(&border, ring));
}

void lay_borders(Ground *ground, bool hedges)
{
    FOR_EACH_IN (const Request, request, ground->task->requests) {
        if (!request_is_to_lay(request, REQUEST_BORDER) || terrain_has(request->terrain, TRAIT_ENCLOSES) != hedges)
            continue;
        g_autoptr(GPtrArray) hosts = find_hosts(ground, request);
        bool whole = hosts->len > 0;
        FOR_EACH (const Feature, host, hosts)
            whole = lay_border(ground, request, host) && whole;
        Outcome *outcome = ground_outcome(ground, request);
        if (!whole)
            outcome->reason = table_text(ground->table, "no room is left for it along %s%s",
                                         outcome->feature ? "part of " : "", request->description->host);
        lay_twins(ground);
    }
}
