/* Lloyd's method: each objective moves to the middle of the ground that is nearest to it, again and again. That is done
 * on bare ground. Each then goes to the nearest place that troops can stand on. */
#include "place/passes.h"

#include "base/words.h"
#include "geom/region.h"
#include "table/symmetry.h"

enum { ROUNDS = 30, MOST_ACROSS = 100 };
#define STRAY_SHARE 0.18  /* of the table's depth, each way */
#define EDGE_ROOM_MM 50.0 /* from the circle of its reach to the table's edge */
#define FOOTING_MM 20.0   /* from water, impassable ground and the walls of a building */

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

/* In a zigzag across the line between the first two forces, which a half turn leaves as it is. For a mirror they stand
 * in pairs, the first with the last. */
static void start_out(const Table *table, GPtrArray *free)
{
    const Battle *battle = &table->battle;
    const Front front = battle_edge(battle, battle->forces[0].edge);
    const int count = LENGTH(free), files = (count + 1) / 2;
    for (int i = 0; i < count; i++) {
        const int from_end = MIN(i, count - 1 - i);
        const double aside = 2 * i + 1 == count ? 0 : (from_end % 2 ? 0.1 : -0.1) * (from_end == i ? 1 : -1);
        const int file = count % 2 == 0 ? from_end : aside == 0 ? files / 2 : from_end + (from_end >= files / 2);
        const double along = battle->symmetry == SYMMETRY_MIRROR ? (file + 0.5) / files : (i + 0.5) / count;
        ((Objective *)free->pdata[i])->at = front_point(&front, along, (0.5 + aside) * front.depth_mm);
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
            if (counts[j] && !g_array_index(objectives, Objective, j).laid &&
                !g_array_index(objectives, Objective, j).homed)
                g_array_index(objectives, Objective, j).at = point_scale(sums[j], 1.0 / counts[j]);
    }
}

/* Players would not put a method's objectives in the same places every time. Each pair strays by opposite ways, so
 * that neither side gains. */
static void stray(const Table *table, const GPtrArray *objectives)
{
    Random random = random_stream(table->battle.seed, "objectives", LENGTH(objectives));
    for (int i = 0; i < LENGTH(objectives) / 2; i++) {
        Objective *first = objectives->pdata[i], *second = objectives->pdata[LENGTH(objectives) - 1 - i];
        Point way;
        way.x = random_between(&random, -STRAY_SHARE, STRAY_SHARE) * table->battle.depth_mm;
        way.y = random_between(&random, -STRAY_SHARE, STRAY_SHARE) * table->battle.depth_mm;
        first->at = point_step(first->at, way, first->random);
        second->at = point_step(second->at, way, -first->random);
    }
}

static bool can_be_reached(const Table *table, const PathIndex *mainland, Point at)
{
    FOR_EACH (const Feature, feature, table->features)
        if ((terrain_is_closed(feature->terrain) || feature_has(feature, TRAIT_SOLID)) &&
            ring_depth(feature->outline, at) > -FOOTING_MM)
            return false;
    return !mainland || index_contains(mainland, at);
}

static bool is_too_near(const Table *table, const Demand *demand, const Objective *objective, Point at)
{
    const Kinds *others = demand->of.objectives ? &demand->from : &demand->of;
    FOR_EACH_IN (const Objective, other, table->deployment.objectives)
        if (others->objectives && other != objective && other->laid &&
            point_distance(other->at, at) < demand->amount + 0.1)
            return true;
    FOR_EACH (const Feature, feature, table->features)
        if (kinds_have(others, table->rules, feature->terrain) &&
            ring_depth(feature->outline, at) > -demand->amount - 0.1)
            return true;
    return false;
}

const Clause *objective_breaks(const Ground *ground, const Objective *objective, Point at)
{
    const Bound *broken = bounds_broken(ground->task->objective_bounds, &(Path){&at, 1, 0}, at);
    FOR_EACH_IN (const Demand, demand, ground->task->demands)
        if (!broken && demand->kind == DEMAND_GAP && (demand->of.objectives || demand->from.objectives) &&
            is_too_near(ground->table, demand, objective, at))
            return demand->clause;
    return broken ? broken->clause : NULL;
}

/* The ground that objectives may settle on. */
typedef struct {
    const Ground *ground;
    const PathIndex *mainland;
    const Path *places;
    const double *outside; /* the zones, for each place */
} Survey;

/* What it costs to be too near another objective. Where the method keeps them apart, it is as bad as a broken rule. */
static double crowding(const Survey *survey, const Objective *objective, const Objective *other, double distance)
{
    double cost = 3 * MAX(0, other->reach_mm + objective->reach_mm + 1 - distance);
    FOR_EACH_IN (const Demand, demand, survey->ground->task->demands)
        cost += 3e5 * (demand->of.objectives && demand->from.objectives && distance < demand->amount + 0.1);
    return cost;
}

/* `twin` is the objective that will lie at its image, which may be itself; or NULL. */
static void settle(const Survey *survey, Objective *objective, const Objective *twin)
{
    const Table *table = survey->ground->table;
    const Point wanted = objective->at;
    double least = HUGE_VAL;
    for (int i = 0; i < survey->places->count; i++) {
        const Point at = survey->places->at[i], image = symmetry_image(&table->battle, at);
        const bool astray = objective->homed
                                ? deployment_depth(&table->deployment, objective->home, at) < objective->reach_mm / 2
                                : survey->outside[i] <= 0.01;
        /* To be in the wrong ground is worse than any distance, to break a rule worse still, and to be out of reach
         * worst of all. */
        double cost = point_distance(at, wanted) + 1e5 * astray;
        if (objective->random) /* it may have strayed to an edge */
            cost += 5 * MAX(0, objective->reach_mm + EDGE_ROOM_MM - box_depth(battle_bounds(&table->battle), at));
        if (twin)
            cost += twin == objective ? 1e3 * point_distance(at, image)
                                      : crowding(survey, objective, twin, point_distance(at, image));
        FOR_EACH_IN (const Objective, other, table->deployment.objectives)
            cost += other->laid && cost < least ? crowding(survey, objective, other, point_distance(at, other->at)) : 0;
        if (cost < least && objective_breaks(survey->ground, objective, at))
            cost += 3e5;
        if (cost < least &&
            !(can_be_reached(table, survey->mainland, at) && (!twin || can_be_reached(table, survey->mainland, image))))
            cost += 1e6;
        if (cost < least - 1e-6) {
            least = cost;
            objective->at = at;
        }
    }
    objective->laid = true;
}

/* Under a symmetry the first goes with the last, and so on inward. An odd one has least choice, and goes first. */
static void settle_all(const Survey *survey, const GPtrArray *objectives)
{
    const Battle *battle = &survey->ground->table->battle;
    const int count = LENGTH(objectives);
    const bool paired = battle->symmetry != SYMMETRY_NONE;
    if (paired && count % 2)
        settle(survey, objectives->pdata[count / 2], objectives->pdata[count / 2]);
    for (int i = 0; i < (paired ? count / 2 : count); i++) {
        Objective *objective = objectives->pdata[i], *twin = paired ? objectives->pdata[count - 1 - i] : NULL;
        settle(survey, objective, twin);
        if (twin) {
            twin->at = point_round(symmetry_image(battle, objective->at));
            twin->laid = true;
        }
    }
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

/* The middle of a force's first zone, or else a little way in from its edge. */
static Point home_of(const Table *table, int force)
{
    FOR_EACH_IN (const Zone, zone, table->deployment.zones)
        if (zone->force == force)
            return ring_centroid(zone->outline);
    const Front front = battle_front(&table->battle, force);
    return front_point(&front, 0.5, front.depth_mm / 8);
}

void lay_objectives(Ground *ground)
{
    const Table *table = ground->table;
    g_autoptr(GPtrArray) free = g_ptr_array_new(), homed = g_ptr_array_new();
    FOR_EACH_IN (Objective, objective, table->deployment.objectives) {
        FOR_EACH_IN (const Crossing, crossing, table->crossings)
            stand_upon(table, objective, crossing->name, crossing->at);
        FOR_EACH (const Feature, feature, table->features)
            stand_upon(table, objective, feature_is_border(feature) ? NULL : feature->name, feature->mark);
        if (objective->homed && !objective->laid)
            objective->at = home_of(table, objective->home);
        if (!objective->laid)
            g_ptr_array_add(objective->homed ? homed : free, objective);
    }
    if (free->len + homed->len == 0)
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
    stray(table, free);
    stray(table, homed);
    const Survey survey = {ground, mainland, places, outside};
    settle_all(&survey, free);
    settle_all(&survey, homed);
}
