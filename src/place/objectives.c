/* Lloyd's method: each objective moves to the middle of the ground that is nearest to it, again and again. That is done
 * on bare ground. Each then goes to the nearest place that troops can stand on. */
#include "place/objectives.h"

#include "base/words.h"
#include "geom/index.h"
#include "geom/region.h"

enum { ROUNDS = 30, MOST_ACROSS = 100 };
#define FOOTING_MM 20.0 /* from water, impassable ground and the walls of a building */

/* Places a whole number of inches or centimetres from the table's centre, so that they are easy to measure. */
static Path *list_places(const Battle *battle)
{
    const double unit = units_mm(battle->units), step = unit * ceil(battle->width_mm / unit / MOST_ACROSS);
    const Point centre = box_centre(battle_bounds(battle));
    const int columns = (int)(centre.x / step - 0.5), rows = (int)(centre.y / step - 0.5);
    Path *places = path_new();
    for (int row = -rows; row <= rows; row++)
        for (int column = -columns; column <= columns; column++)
            path_add(places, point_round(point_step(centre, (Point){column, row}, step)));
    return places;
}

/* How far it is outside every zone. A force that has none is taken to hold the first quarter of the table. */
static double outside_zones(const Table *table, Point at)
{
    double outside = -deployment_depth(&table->deployment, -1, at);
    for (int force = 0; force < table->battle.force_count; force++) {
        const Front front = battle_front(&table->battle, force);
        if (!deployment_has_zone(&table->deployment, force))
            outside = MIN(outside, front_distance(front, at) - front.depth_mm / 4);
    }
    return outside;
}

/* In a zigzag across the line between the first two forces, which a half turn leaves as it is. */
static void start_out(const Table *table, GPtrArray *free)
{
    const Battle *battle = &table->battle;
    const Front front = battle_edge(battle, battle->forces[0].edge);
    for (int i = 0; i < LENGTH(free); i++) {
        const int from_end = MIN(i, LENGTH(free) - 1 - i);
        const double aside = 2 * i + 1 == LENGTH(free) ? 0 : (from_end % 2 ? 0.1 : -0.1) * (from_end == i ? 1 : -1);
        ((Objective *)free->pdata[i])->at =
            front_point(&front, (i + 0.5) / LENGTH(free), (0.5 + aside) * front.depth_mm);
    }
}

static void spread(GArray *objectives, const Path *between)
{
    for (int round = 0; round < ROUNDS; round++) {
        Point sums[LIMIT_OBJECTIVES] = {{0}};
        int counts[LIMIT_OBJECTIVES] = {0};
        for (int i = 0; i < between->count; i++) {
            int nearest = 0;
            double least = HUGE_VAL;
            for (int j = 0; j < LENGTH(objectives); j++) {
                const double distance = point_distance(g_array_index(objectives, Objective, j).at, between->at[i]);
                /* A place that is as near to two counts for neither, which keeps the pattern even. */
                nearest = distance < least - 1e-6 ? j : distance < least + 1e-6 ? -1 : nearest;
                least = MIN(least, distance);
            }
            if (nearest >= 0) {
                sums[nearest] = point_add(sums[nearest], between->at[i]);
                counts[nearest]++;
            }
        }
        for (int j = 0; j < LENGTH(objectives); j++)
            if (counts[j] && !g_array_index(objectives, Objective, j).laid)
                g_array_index(objectives, Objective, j).at = point_scale(sums[j], 1.0 / counts[j]);
    }
}

static bool can_be_reached(const Table *table, const PathIndex *mainland, Point at)
{
    FOR_EACH (const Feature, feature, table->features)
        if ((terrain_is_closed(feature->terrain) || feature->terrain->shape == SHAPE_BLOCK) &&
            ring_depth(feature->outline, at) > -FOOTING_MM)
            return false;
    return !mainland || index_contains(mainland, at);
}

static void settle(const Table *table, const PathIndex *mainland, const Path *places, const double *outside,
                   Objective *objective)
{
    const Point wanted = objective->at;
    double least = HUGE_VAL;
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        /* To be in a zone is worse than any distance, and to be out of reach worse still. */
        double cost = point_distance(at, wanted) + 1e5 * (outside[i] <= 0.01);
        FOR_EACH_IN (const Objective, other, table->deployment.objectives)
            cost += other->laid && cost < least
                        ? 3 * MAX(0, other->reach_mm + objective->reach_mm + 1 - point_distance(at, other->at))
                        : 0;
        if (cost < least && !can_be_reached(table, mainland, at))
            cost += 1e6;
        if (cost < least - 1e-6) {
            least = cost;
            objective->at = at;
        }
    }
    objective->laid = true;
}

/* On the marked point of what bears that name, unless another objective has it. */
static void stand_upon(const Table *table, Objective *objective, const char *name, Point mark)
{
    if (objective->laid || !objective->host || !words_match(name, objective->host))
        return;
    FOR_EACH_IN (const Objective, other, table->deployment.objectives)
        if (other->laid && point_distance(other->at, mark) < FOOTING_MM)
            return;
    objective->at = mark;
    objective->laid = true;
}

void lay_objectives(Table *table)
{
    g_autoptr(GPtrArray) free = g_ptr_array_new();
    FOR_EACH_IN (Objective, objective, table->deployment.objectives) {
        FOR_EACH_IN (const Crossing, crossing, table->crossings)
            stand_upon(table, objective, crossing->name, crossing->at);
        FOR_EACH (const Feature, feature, table->features)
            stand_upon(table, objective, feature_is_border(feature) ? NULL : feature->name, feature->mark);
        if (!objective->laid)
            g_ptr_array_add(free, objective);
    }
    if (free->len == 0)
        return;
    g_autoptr(Path) places = list_places(&table->battle), between = path_new();
    g_autofree double *outside = g_new(double, (gsize)places->count);
    for (int i = 0; i < places->count; i++)
        if ((outside[i] = outside_zones(table, places->at[i])) > 0.01)
            path_add(between, places->at[i]);
    start_out(table, free);
    spread(table->deployment.objectives, between->count ? between : places);

    g_autoptr(Region) open = table_open_ground(table);
    g_autoptr(GPtrArray) parts = region_parts(open);
    g_autoptr(PathIndex) mainland = parts->len ? index_new(parts->pdata[0], true) : NULL;
    FOR_EACH (Objective, objective, free)
        settle(table, mainland, places, outside, objective);
}
