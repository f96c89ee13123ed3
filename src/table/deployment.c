#include "table/deployment.h"

#include "geom/region.h"

#define OWN_SIDE 0.4        /* of the way across, within which a zone plainly belongs to its force's edge */
#define SURROUNDED_MM 150.0 /* from its enemies' middle, within which they are all round it */
#define AHEAD 0.2           /* the cosine of how far off a force's front its enemy may be, and still be before it */

static void zone_clear(void *data)
{
    Zone *zone = data;
    path_free(zone->outline);
    g_ptr_array_unref(zone->lines);
}

Deployment deployment_new(void)
{
    const Deployment deployment = {g_array_new(FALSE, FALSE, sizeof(Zone)),
                                   g_array_new(FALSE, FALSE, sizeof(Objective)),
                                   g_array_new(FALSE, FALSE, sizeof(Arrival))};
    g_array_set_clear_func(deployment.zones, zone_clear);
    return deployment;
}

Deployment deployment_copy(const Deployment *deployment)
{
    return (Deployment){g_array_ref(deployment->zones), g_array_copy(deployment->objectives),
                        g_array_ref(deployment->arrivals)};
}

void deployment_clear(Deployment *deployment)
{
    g_array_unref(deployment->zones);
    g_array_unref(deployment->objectives);
    g_array_unref(deployment->arrivals);
}

Zone *deployment_add_zone(Deployment *deployment, int force, Path *outline)
{
    ring_round(outline);
    ring_make_positive(outline);
    const Zone zone = {force, outline, paths_new(), NOWHERE};
    g_array_append_val(deployment->zones, zone);
    return &g_array_index(deployment->zones, Zone, deployment->zones->len - 1);
}

bool deployment_has_zone(const Deployment *deployment, int force)
{
    FOR_EACH_IN (const Zone, zone, deployment->zones)
        if (zone->force == force)
            return true;
    return false;
}

double deployment_depth(const Deployment *deployment, int force, Point point)
{
    double depth = -HUGE_VAL;
    FOR_EACH_IN (const Zone, zone, deployment->zones)
        if (force < 0 || zone->force == force)
            depth = fmax(depth, ring_depth(zone->outline, point));
    return depth;
}

bool deployment_holds(const Deployment *deployment, int force, const Path *outline, double slack)
{
    for (int i = 0; i < outline->count; i++)
        if (deployment_depth(deployment, force, outline->at[i]) < -slack)
            return false;
    return true;
}

static double distance_from_force(const Deployment *deployment, const Battle *battle, int force, Point point)
{
    return deployment_has_zone(deployment, force) ? -deployment_depth(deployment, force, point)
                                                  : front_distance(battle_front(battle, force), point);
}

int deployment_nearest_force(const Deployment *deployment, const Battle *battle, Point point)
{
    int nearest = 0;
    double least = HUGE_VAL;
    for (int force = 0; force < battle->force_count; force++) {
        const double distance = distance_from_force(deployment, battle, force, point);
        nearest = distance < least ? force : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

/* Between the zones of the forces on this edge, or else of all the others; false if they have none. */
static bool find_middle(const Deployment *deployment, const Battle *battle, Edge edge, bool others, Point *middle)
{
    Point sum = {0, 0};
    int count = 0;
    FOR_EACH_IN (const Zone, zone, deployment->zones) {
        if ((battle->forces[zone->force].edge == edge) == others)
            continue;
        sum = point_add(sum, ring_centroid(zone->outline));
        count++;
    }
    *middle = point_scale(sum, 1.0 / MAX(count, 1));
    return count;
}

Front deployment_front(const Deployment *deployment, const Battle *battle, int force)
{
    const Edge own_edge = battle->forces[force].edge;
    Front front = battle_front(battle, force);
    Point own, enemy;
    if (!find_middle(deployment, battle, own_edge, false, &own) || front_advance(&front, own) < OWN_SIDE ||
        !find_middle(deployment, battle, own_edge, true, &enemy))
        return front;
    const Point way = point_sub(enemy, own);
    if (point_length(way) < SURROUNDED_MM || point_dot(point_unit(way), front.forward) > AHEAD)
        return front;
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT; edge++)
        if (point_dot(way, battle_edge(battle, edge).forward) > point_dot(way, front.forward))
            front = battle_edge(battle, edge);
    return front;
}

ShortText objective_numeral(int index)
{
    static const char *const TENS[] = {"", "X", "XX", "XXX", "XL", "L"}, *const ONES[] = {"",     "I", "II", "III",
                                                                                          "IV",   "V", "VI", "VII",
                                                                                          "VIII", "IX"};
    G_STATIC_ASSERT(LIMIT_OBJECTIVES < 10 * COUNT_OF(TENS));
    return short_text("%s%s", TENS[(index + 1) / 10], ONES[(index + 1) % 10]);
}
