#include "place/coast.h"

#include "geom/curve.h"
#include "land/outline.h"
#include "table/symmetry.h"

enum { TRIES = 12, FULL_TRIES = 4 };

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

bool lay_coast(Ground *ground, const Request *request, Edge edge, Random *random)
{
    const Line *coast = request->line;
    const Battle *battle = &ground->table->battle;
    const Front front = battle_edge(battle, edge);
    const bool crosses_mirror =
        battle->symmetry == SYMMETRY_MIRROR && edge_flank(edge) != edge_flank(battle->forces[0].edge);
    const double depth =
        coast->width_mm > 0 ? coast->width_mm : coast->terrain->width_mm * pow(front.depth_mm / 1200, 0.7);
    for (int try = 0; try < TRIES; try++) {
        g_autoptr(Feature) sea = feature_new(coast->terrain);
        sea->art_seed = shape_seed(random);
        g_autoptr(Path) shore = make_shore(&front, depth * pow(0.85, MAX(0, try + 1 - FULL_TRIES)), sea->art_seed);
        g_autoptr(Path) ring = crosses_mirror ? symmetry_fold(battle, shore) : NULL;
        ring = ring ? ring : g_steal_pointer(&shore);
        sea->path = path_new();
        for (int i = 0; i < ring->count; i++)
            if (box_depth(ground->bounds, ring->at[i]) > -STEP_MM)
                path_add(sea->path, box_clamp(ground->bounds, ring->at[i]));
        path_round(sea->path);
        path_add(ring, front_point(&front, 2, -50));
        path_add(ring, front_point(&front, -1, -50));
        sea->outline = ring_cut_to_keep(ring, ground->bounds);
        if (!sea->outline || !keeps_its_bounds(request, sea) ||
            ground_obstacle(ground,
                            &(Claimant){.request = request, .pushy = ground->effort.trespass && try == TRIES - 1},
                            sea->outline))
            continue;
        sea->shrunk = try >= FULL_TRIES;
        sea->mark = point_round(ring_pole(sea->outline));
        sea->angle_deg = angle_to_keep(point_angle(point_sub(front.to, front.from)));
        ground_add(ground, request, g_steal_pointer(&sea));
        return true;
    }
    return false;
}
