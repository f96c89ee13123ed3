/* Streams and roads. The greatest is taken first, from one edge to another; and each after it runs from its own start
 * until it meets one that is there. They are far wider than life, so each is smoothed to suit its width, and roads are
 * eased away from the streams that they follow. */
#include "ground/tracing.h"

#include "geom/curve.h"
#include "geom/index.h"
#include "geom/region.h"
#include "ground/way_graph.h"
#include "land/winding.h"

#define STEP_MM 10.0
#define BANK_MM 12.0 /* between two lines that run side by side */
#define GAP_MM (4 * MM_PER_INCH)
#define LEAST_STREAM_MM (13 * MM_PER_INCH)
#define LEAST_ROAD_MM (7 * MM_PER_INCH)
#define LEAST_LANE_MM (16 * MM_PER_INCH)
enum { MOST_STREAMS = 4, MOST_ROADS = 8, FEW_ROADS = 3, MOST_THROUGH_LINES = 2, MOST_TRIES = 60 };

static const double PRICES[MAPPED_NOTHING] = {
    [MAPPED_STREAM] = 1, [MAPPED_RIVER] = 1,     [MAPPED_TRACK] = 5,    [MAPPED_LANE] = 2.2,
    [MAPPED_ROAD] = 1.3, [MAPPED_MAIN_ROAD] = 1, [MAPPED_MOTORWAY] = 1, [MAPPED_RAILWAY] = 1};

typedef struct {
    MapTracing *tracing;
    WayGraph *graph;
    int first;        /* of the features that it has laid, which are the only ones that a line may join */
    const char *name; /* for every line; or NULL for the map's own */
} LineTracing;

static int laid_count(const LineTracing *lines)
{
    return LENGTH(lines->tracing->features) - lines->first;
}

static double clearance(const Terrain *terrain, const Feature *other)
{
    return (terrain->width_mm + other->terrain->width_mm) / 2 + BANK_MM;
}

/* One of its own lines that is too near the point; or NULL. */
static const Feature *line_near(const LineTracing *lines, const Terrain *terrain, Point at, double further)
{
    for (int i = lines->first; i < LENGTH(lines->tracing->features); i++) {
        const Feature *other = lines->tracing->features->pdata[i];
        if (path_distance(other->path, at, false) < clearance(terrain, other) + further)
            return other;
    }
    return NULL;
}

/* Where it crosses, the two sides are pushed opposite ways, which only makes the crossing squarer. */
static void ease_off(Path *path, const Path *other, double gap, Box table)
{
    g_autoptr(PathIndex) index = index_new(other, false);
    for (int i = 1; i < path->count - 1; i++) {
        if (index_distance(index, path->at[i], gap) >= gap)
            continue;
        const Point away = point_sub(path->at[i], path_nearest(other, path->at[i], false).at),
                    aside = point_left(path_tangent(path, i, false));
        const double push = 0.5 * (gap - point_length(away)) * point_dot(point_unit(away), aside);
        path->at[i] = box_clamp(box_grow(table, -3), point_step(path->at[i], aside, push));
    }
}

/* A line that left the table at a glance would show there as a long sliver. So it is kept its own width from the edge,
 * and then turns out. NULL if it is never so far in. */
static Path *kept_off_edges(const Path *path, double width, Box table)
{
    const Box inner = box_grow(table, -0.8 * width);
    int first = 0, last = path->count - 1;
    while (first <= last && box_depth(inner, path->at[first]) < 0)
        first++;
    while (last >= first && box_depth(inner, path->at[last]) < 0)
        last--;
    if (last <= first)
        return NULL;
    Path *kept = path_new();
    for (int i = first; i <= last; i++)
        path_add(kept, box_clamp(inner, path->at[i]));
    for (int end = 1; end >= 0; end--) {
        const Point tip = path_end(path, end), from = path_last(kept),
                    onward = path_tangent(kept, kept->count - 1, false);
        const Point out = point_unit(point_sub(tip, box_clamp(inner, tip))),
                    way = point_unit(point_step(onward, out, 0.6));
        Point to = from;
        for (int steps = 0; box_depth(inner, tip) < 0 && box_depth(table, to) > 0 && steps < 1000; steps++)
            to = point_add(to, point_dot(way, out) > 0.4 ? way : out);
        if (box_depth(inner, tip) < 0)
            path_add(kept, box_clamp(table, to));
        path_reverse(kept);
    }
    return kept;
}

static Path *smoothed(const LineTracing *lines, const Terrain *terrain, const Path *raw)
{
    enum { PASSES = 8 };
    const int rounds = (int)ceil(2 * pow((0.7 * terrain->width_mm + 6) / STEP_MM, 2) / PASSES);
    Path *path = curve_resample(raw, STEP_MM, false);
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < lines->first; i++) {
            const Feature *other = lines->tracing->features->pdata[i];
            ease_off(path, other->path, clearance(terrain, other), lines->tracing->table);
        }
        g_autoptr(Path) uneven = path;
        curve_relax(uneven, rounds, false);
        path = curve_resample(uneven, STEP_MM, false);
    }
    return path;
}

/* Ends it in the first line that it comes near, or at the sea. Returns whether it did. */
static bool end_at_meeting(const LineTracing *lines, const Terrain *terrain, Path *path)
{
    const Mask *sea = lines->tracing->surface->sea;
    for (int i = 0; i < path->count; i++) {
        const Feature *met = line_near(lines, terrain, path->at[i], 0);
        const Point ahead = point_step(path->at[i], path_tangent(path, i, false), terrain->width_mm);
        if (!met && raster_sample(sea, terrain->water ? path->at[i] : ahead) < (terrain->water ? sea->cell : 0))
            continue;
        path->count = i + 1;
        if (met)
            path_add(path, path_nearest(met->path, ahead, false).at);
        return true;
    }
    /* Maps often leave out the last few yards of a stream. */
    const Point end = path_last(path), beyond = point_step(end, path_tangent(path, path->count - 1, false), GAP_MM / 2);
    const Feature *near = box_depth(lines->tracing->table, end) > 1 ? line_near(lines, terrain, end, GAP_MM) : NULL;
    if (near)
        path_add(path, path_nearest(near->path, beyond, false).at);
    return near;
}

/* One river is as much as a table can take, so any other that joins it is a stream. */
static const char *terrain_id(const LineTracing *lines, const WayRoute *route)
{
    const bool enters = way_point(lines->graph, g_array_index(route->points, int, 0))->is_exit,
               joins = way_point(lines->graph, g_array_index(route->points, int, route->points->len - 1))->kept;
    return route->kind == MAPPED_RIVER && enters && !joins ? "river"
           : route->kind <= MAPPED_RIVER                   ? "stream"
           : route->kind == MAPPED_TRACK                   ? "trail"
           : route->kind == MAPPED_RAILWAY                 ? "railway"
           : route->kind == MAPPED_MOTORWAY                ? "street"
                                                           : "road";
}

/* A village's street would otherwise start in the river that it stands beside, now that both are so wide. */
static void start_on_land(const LineTracing *lines, const Terrain *terrain, Path *path)
{
    path_reverse(path);
    for (int i = 0; i < lines->first && box_depth(lines->tracing->table, path_last(path)) > 1; i++) {
        const Feature *other = lines->tracing->features->pdata[i];
        while (path->count > 2 && path_distance(other->path, path_last(path), false) < clearance(terrain, other))
            path->count--;
    }
    path_reverse(path);
}

/* In the country, a road often bears the name of the hamlet that it leads to, which would only mislead here. */
static const char *name_of(const LineTracing *lines, const WayRoute *route)
{
    FOR_EACH_IN (const Mapped, thing, lines->tracing->things)
        if (thing->kind >= MAPPED_FARM && g_strcmp0(thing->name, route->name) == 0)
            return lines->name;
    return lines->name ? lines->name : route->name;
}

/* Eases it until a band of that width, and a little more, can follow it. NULL if that will not do. */
static Path *eased(const Path *path, double width, Box table)
{
    enum { TRIES = 12 };
    g_autoptr(Path) even = path_copy(path);
    for (int try = 0; try < TRIES && path_length(even) > 4 * STEP_MM; try++) {
        g_autoptr(Path) last = even;
        even = curve_resample(last, STEP_MM, false);
        curve_relax(even, 4 << try / 2, false);
        g_autoptr(Path) band = path_is_simple(even) ? winding_outline(even, SHAPE_ROAD, 1.3 * width,
                                                                      (Tip[]){TIP_SQUARE, TIP_SQUARE}, 0, table)
                                                    : NULL;
        if (band)
            return g_steal_pointer(&even);
    }
    return NULL;
}

/* Unless too little of it is left. */
static void lay(const LineTracing *lines, const WayRoute *route, double least_mm)
{
    if (path_length(route->path) < least_mm)
        return;
    const Box table = lines->tracing->table;
    const Terrain *terrain = tracing_terrain(lines->tracing, terrain_id(lines, route));
    g_autoptr(Path) smooth = smoothed(lines, terrain, route->path),
                    inside = kept_off_edges(smooth, terrain->width_mm, table),
                    path = inside ? curve_resample(inside, STEP_MM, false) : NULL;
    if (!path)
        return;
    start_on_land(lines, terrain, path);
    const bool meets = end_at_meeting(lines, terrain, path);
    g_autoptr(Path) even = eased(path, terrain->width_mm, table);
    if (!even || path_length(even) < least_mm)
        return;
    if (!terrain->passable && !meets && box_depth(table, path_last(even)) > 1)
        terrain = tracing_terrain(lines->tracing, "stream"); /* a river may not end in a field */
    Feature *feature = feature_new(terrain);
    feature->name = name_of(lines, route);
    feature->path = g_steal_pointer(&even);
    g_ptr_array_add(lines->tracing->features, feature);
    FOR_EACH_IN (const int, index, route->points) {
        WayPoint *point = way_point(lines->graph, *index);
        point->kept = point->kept || path_distance(feature->path, point->at, false) < terrain->width_mm;
    }
}

static bool is_spring(const WayPoint *point)
{
    FOR_EACH_IN (const WayLink, link, point->links)
        if (!link->onward)
            return false;
    return true;
}

/* To another stream or off the table, if it gets there; and else as far as it flows. */
static WayRoute route_downstream(const WayGraph *graph, int spring)
{
    g_auto(WayTree) tree = way_graph_spread(graph, spring, PRICES, true);
    int mouth = spring;
    double most = 0;
    for (int i = 0; i < LENGTH(graph); i++) {
        const double merit = tree.costs[i] * (way_point(graph, i)->is_exit || way_point(graph, i)->kept ? 10 : 1);
        mouth = merit < HUGE_VAL && merit > most ? i : mouth;
        most = merit < HUGE_VAL ? MAX(most, merit) : most;
    }
    return way_tree_route(graph, &tree, mouth);
}

void trace_streams(MapTracing *tracing)
{
    g_autoptr(WayGraph) graph = way_graph_new(tracing->things, MAPPED_STREAM, MAPPED_RIVER, tracing->table);
    const LineTracing lines = {tracing, graph, LENGTH(tracing->features), NULL};
    g_autoptr(GArray) springs = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < LENGTH(graph); i++)
        if (is_spring(way_point(graph, i)))
            g_array_append_val(springs, i);
    for (int tries = 0; tries < MOST_TRIES / 4 && laid_count(&lines) < tracing_allowance(tracing, MOST_STREAMS);
         tries++) {
        int best = -1;
        double most = 0;
        for (int i = 0; i < LENGTH(springs); i++) {
            g_auto(WayRoute) route = route_downstream(graph, g_array_index(springs, int, i));
            const double length = path_length(route.path), merit = length * (route.kind == MAPPED_RIVER ? 20
                                                                             : route.name               ? 1.5
                                                                                                        : 1);
            if (length < LEAST_STREAM_MM) {
                g_array_remove_index(springs, (guint)i--);
            } else if (merit > most) {
                best = i;
                most = merit;
            }
        }
        if (best < 0)
            break;
        g_auto(WayRoute) route = route_downstream(graph, g_array_index(springs, int, best));
        lay(&lines, &route, LEAST_STREAM_MM);
        g_array_remove_index(springs, (guint)best);
    }
}

void trace_inflows(MapTracing *tracing)
{
    FOR_EACH (Feature, stream, tracing->features) {
        FOR_EACH (const Feature, pond, tracing->features) {
            if (!stream->path || !feature_has(stream, TRAIT_FLOWS) || !feature_has(pond, TRAIT_BASIN))
                continue;
            const Point end = path_last(stream->path), bank = path_nearest(pond->outline, end, true).at;
            const double gap = -ring_depth(pond->outline, end);
            g_autoptr(Path) longer = path_copy(stream->path);
            path_add(longer, point_step(bank, point_unit(point_sub(bank, end)), stream->terrain->width_mm / 2));
            bool is_loose = gap > 0 && gap < GAP_MM && box_depth(tracing->table, end) > 1;
            FOR_EACH (const Feature, other, tracing->features)
                is_loose =
                    is_loose && (other == stream || !other->path || path_distance(other->path, end, false) > GAP_MM);
            Path *joined = is_loose ? eased(longer, stream->terrain->width_mm, tracing->table) : NULL;
            if (joined) {
                path_free(stream->path);
                stream->path = joined;
            }
        }
    }
}

/* The nearest point of a road that is laid; or failing that, the way off the table that goes furthest most directly.
 * −1 if there is neither. */
static int choose_goal(const WayGraph *graph, const WayTree *tree, int from)
{
    int junction = -1, exit = -1;
    double best = 0;
    for (int i = 0; i < LENGTH(graph); i++) {
        const WayPoint *point = way_point(graph, i);
        if (i == from || tree->costs[i] == HUGE_VAL)
            continue;
        if (point->kept && (junction < 0 || tree->costs[i] < tree->costs[junction]))
            junction = i;
        const double merit = pow(point_distance(point->at, way_point(graph, from)->at), 1.5) / tree->costs[i];
        if (point->is_exit && merit > best) {
            exit = i;
            best = merit;
        }
    }
    /* A good road that runs straight on is not turned aside by a track that leads to another. */
    return junction >= 0 && (exit < 0 || tree->costs[junction] < 1.5 * tree->costs[exit]) ? junction : exit;
}

static void lay_road_from(const LineTracing *lines, int from, double least_mm)
{
    g_auto(WayTree) tree = way_graph_spread(lines->graph, from, PRICES, false);
    const int goal = choose_goal(lines->graph, &tree, from);
    if (goal < 0)
        return;
    g_auto(WayRoute) route = way_tree_route(lines->graph, &tree, goal);
    if (point_length(path_chord(route.path)) > 0.55 * path_length(route.path))
        lay(lines, &route, least_mm);
}

/* From each place where a way of this kind enters the table, until there are `most`. */
static void lay_from_edges(const LineTracing *lines, MappedKind kind, double least_mm, int most)
{
    const Terrain *road = tracing_terrain(lines->tracing, "road");
    for (int i = 0, tries = 0; i < LENGTH(lines->graph) && tries < MOST_TRIES; i++) {
        const WayPoint *point = way_point(lines->graph, i);
        if (!point->is_exit || point->links->len == 0 || g_array_index(point->links, WayLink, 0).way->kind != kind ||
            laid_count(lines) >= tracing_allowance(lines->tracing, most) ||
            line_near(lines, road, point->at, kind >= MAPPED_ROAD ? MM_PER_INCH : 8 * MM_PER_INCH))
            continue;
        lay_road_from(lines, i, least_mm);
        tries++;
    }
}

/* How far a point is from the roads that are laid, as far as `reach`. */
static double distance_to_roads(const LineTracing *lines, Point at, double reach)
{
    for (int i = lines->first; i < LENGTH(lines->tracing->features); i++)
        reach = MIN(reach, path_distance(((const Feature *)lines->tracing->features->pdata[i])->path, at, false));
    return reach;
}

/* From whatever street lies deepest in it, and furthest from a road. Returns whether it laid one. */
static bool serve_village(const LineTracing *lines, const Path *village)
{
    g_autoptr(PathIndex) rim = index_new(village, true);
    int start = -1;
    double best = 0, nearest = HUGE_VAL;
    for (int i = 0; i < LENGTH(lines->graph); i++) {
        const Point at = way_point(lines->graph, i)->at;
        if (!index_is_deeper(rim, at, 0))
            continue;
        const double distance = distance_to_roads(lines, at, 2 * LEAST_ROAD_MM),
                     merit = distance + 2 * index_depth(rim, at, 1.5 * MM_PER_INCH);
        nearest = MIN(nearest, distance);
        start = merit > best ? i : start;
        best = MAX(best, merit);
    }
    const int before = laid_count(lines);
    if (start >= 0 && (nearest > MM_PER_INCH || best > 2 * LEAST_ROAD_MM))
        lay_road_from(lines, start, LEAST_ROAD_MM / 2);
    return laid_count(lines) > before;
}

void trace_roads(MapTracing *tracing, const GPtrArray *villages)
{
    g_autoptr(WayGraph) graph = way_graph_new(tracing->things, MAPPED_TRACK, MAPPED_MAIN_ROAD, tracing->table);
    const LineTracing lines = {tracing, graph, LENGTH(tracing->features), NULL};
    lay_from_edges(&lines, MAPPED_MAIN_ROAD, LEAST_ROAD_MM, MOST_ROADS / 2);
    lay_from_edges(&lines, MAPPED_ROAD, LEAST_ROAD_MM, MOST_ROADS / 2);
    lay_from_edges(&lines, MAPPED_LANE, LEAST_LANE_MM, 1);
    for (bool served = true; served;) { /* a town may want several */
        served = false;
        FOR_EACH (const Path, village, villages)
            served = (laid_count(&lines) < tracing_allowance(tracing, MOST_ROADS) && serve_village(&lines, village)) ||
                     served;
    }
    lay_from_edges(&lines, MAPPED_LANE, LEAST_LANE_MM, FEW_ROADS + 1);
    lay_from_edges(&lines, MAPPED_TRACK, LEAST_LANE_MM, FEW_ROADS - 1);
}

void trace_through_lines(MapTracing *tracing, MappedKind kind, const char *name)
{
    g_autoptr(WayGraph) graph = way_graph_new(tracing->things, kind, kind, tracing->table);
    lay_from_edges(&(LineTracing){tracing, graph, LENGTH(tracing->features), name}, kind, LEAST_ROAD_MM,
                   MOST_THROUGH_LINES);
}
