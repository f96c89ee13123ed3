/* The sea along one edge, with bays and headlands; or for a method that gives it a size, one bay. */
#include "place/course.h"

#include "geom/curve.h"
#include "table/symmetry.h"

enum { FULL_TRIES = 4 };

#define STEP_MM 12.0

/* The shore, from a little beyond one end of the edge to a little beyond the other. */
static Path *make_shore(const Front *front, double depth, guint32 seed)
{
    const double length = point_distance(front->from, front->to), beyond = depth + 50;
    const int steps = (int)((length + 2 * beyond) / STEP_MM);
    const double bay = clamp(2.5 * depth, 260, 800);
    Path *shore = path_new();
    for (int i = 0; i <= steps; i++) {
        const double along = i * STEP_MM - beyond, at = along / bay;
        /* Folding the noise gives wide bays between sharp headlands, as surf does. */
        const double scallop = hypot(noise(seed, at, 0), 0.08) - 0.33;
        const double in = 1 + 0.72 * tanh(1.9 * scallop + 0.75 * noise(seed + 1, at * 0.45, 0)) +
                          0.14 * noise(seed + 2, at * 4, 0) + 0.045 * noise(seed + 3, at * 11, 0);
        path_add(shore, front_point(front, (along + 0.3 * depth * noise(seed + 4, at * 1.6, in)) / length,
                                    depth * MAX(in, 0.15)));
    }
    curve_relax(shore, 1, false);
    return shore;
}

/* The shore of a whole coast. */
static Path *make_coast(const Ground *ground, const Line *coast, Edge edge, int try, guint32 seed)
{
    const Battle *battle = &ground->table->battle;
    const Front front = battle_edge(battle, edge);
    const bool crosses_mirror =
        battle->symmetry == SYMMETRY_MIRROR && edge_flank(edge) != edge_flank(battle->forces[0].edge);
    const double depth =
        coast->width_mm > 0 ? coast->width_mm : coast->terrain->width_mm * pow(front.depth_mm / 1200, 0.7);
    g_autoptr(Path) shore = make_shore(&front, depth * pow(0.85, MAX(0, try + 1 - FULL_TRIES)), seed);
    Path *folded = crosses_mirror ? symmetry_fold(battle, shore) : NULL;
    return folded ? folded : g_steal_pointer(&shore);
}

/* How far along the edge a place is. */
static double along_edge(const Front *front, Point at)
{
    return point_distance(front->from, segment_nearest(front->from, front->to, at));
}

/* The shore of a bay, which takes its length of the edge and reaches its width in. NULL if its ground is too short. */
static Path *make_bay(const Ground *ground, const Siting *siting, Edge edge, int try, guint32 seed, Random *random)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    const Box room = bounds_room(siting->bounds, ground->bounds, true);
    const double share = try < FULL_TRIES
                             ? 1
                             : mix(1, siting->least_share, (try + 1.0 - FULL_TRIES) / (COAST_TRIES - FULL_TRIES)),
                 length = share * siting->piece->length_mm, depth = share * siting->piece->width_mm;
    const double first = along_edge(&front, (Point){room.x0, room.y0}) + 1,
                 last = along_edge(&front, (Point){room.x1, room.y1}) - length - 1;
    if (last < first)
        return NULL;
    const double start = siting->aimed && try % 2 == 0
                             ? clamp(along_edge(&front, siting->aim) - length / 2, first, last)
                             : random_between(random, first, last);
    const int steps = MAX(12, (int)(length / STEP_MM));
    Path *shore = path_new();
    for (int i = 0; i <= steps; i++) {
        const double at = (double)i / steps;
        path_add(shore,
                 (Point){start + at * length, pow(4 * at * (1 - at), 0.7) * (1 + 0.35 * noise(seed, 3 * at, 0) +
                                                                             0.08 * noise(seed + 1, 11 * at, 0))});
    }
    const double deepest = path_bounds(shore).y1;
    for (int i = 0; i < shore->count; i++)
        shore->at[i] = front_point(&front, shore->at[i].x / point_distance(front.from, front.to),
                                   shore->at[i].y * depth / deepest);
    return shore;
}

Feature *coast_try(const Ground *ground, const Request *request, Edge edge, int try, Random *random)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    const bool bay = request->siting && !request->siting->across;
    g_autoptr(Feature) sea = feature_new(request->terrain);
    sea->art_seed = shape_seed(random);
    g_autoptr(Path) ring = bay ? make_bay(ground, request->siting, edge, try, sea->art_seed, random)
                               : make_coast(ground, request->line, edge, try, sea->art_seed);
    if (!ring)
        return NULL;
    sea->path = path_new();
    for (int i = 0; i < ring->count; i++)
        if (box_depth(ground->bounds, ring->at[i]) > -STEP_MM)
            path_add(sea->path, box_clamp(ground->bounds, ring->at[i]));
    path_round(sea->path);
    path_add(ring, bay ? point_step(path_last(ring), front.forward, -50) : front_point(&front, 2, -50));
    path_add(ring, bay ? point_step(ring->at[0], front.forward, -50) : front_point(&front, -1, -50));
    sea->outline = ring_cut_to_keep(ring, ground->bounds);
    const Claimant claimant = {request, .pushy = ground->effort.trespass && try == COAST_TRIES - 1};
    if (!sea->outline || (bay ? !ground_is_free(ground, &claimant, sea->outline)
                              : ground_obstacle(ground, &claimant, sea->outline) != NULL))
        return NULL;
    sea->shrunk = try >= FULL_TRIES && !bay;
    sea->mark = point_round(ring_pole(sea->outline));
    sea->angle_deg = angle_to_keep(point_angle(point_sub(front.to, front.from)));
    return g_steal_pointer(&sea);
}
