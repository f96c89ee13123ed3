/* The part of table_check that is of zones, objectives and arrivals. */
#include "table/check.h"

#include "base/words.h"

#define LEAST_USABLE 0.2                             /* of a zone */
#define LEAST_SHARED_MM2 (MM_PER_INCH * MM_PER_INCH) /* of two zones, that is more than a common border */
#define FOOTING_MM 3.0                               /* into closed ground, that a point may lie */

/* The water or impassable ground that a point lies in, unless a crossing or an island gives it footing; or NULL. */
static const Feature *closed_ground_at(const Table *table, Point at)
{
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        if (ring_depth(crossing->outline, at) > -FOOTING_MM)
            return NULL;
    /* A step in from the table's edge, where an outline that the edge has cut runs too. */
    at = box_clamp(box_grow(battle_bounds(&table->battle), -2 * FOOTING_MM), at);
    const Feature *closed = NULL;
    FOR_EACH (const Feature, feature, table->features) {
        if (terrain_is_closed(feature->terrain) && ring_depth(feature->outline, at) > FOOTING_MM &&
            table_covers(table, feature, at))
            closed = feature;
        else if (closed && !feature->along && feature_rests_on(feature, closed) && ring_contains(feature->outline, at))
            closed = NULL;
    }
    return closed;
}

/* One that is named for a pond or a peak is meant to lie there, and is held from round it. */
static void check_objective(const Table *table, const Objective *objective, int index, Region *open, GArray *breaches)
{
    const Feature *closed = closed_ground_at(table, objective->at);
    if (!closed)
        return;
    g_autofree char *name = feature_mention(closed, &table->battle);
    g_autoptr(Region) spot = region_of_box(box_around(objective->at, 1, 1));
    if (!region_is_near(open, spot, objective->reach_mm))
        breaches_add(breaches, GUARANTEE_FORCES, objective->span, closed,
                     prose("objective %s lies in %s, and has only water or impassable ground within its reach",
                           objective_numeral(index).text, name));
    else if (!closed->name ||
             !(words_match(closed->name, objective->name) || words_match(closed->name, objective->host)))
        breaches_add(breaches, GUARANTEE_FORCES, objective->span, closed,
                     prose("objective %s lies in %s, where no troops can stand", objective_numeral(index).text, name));
}

static void check_arrival(const Table *table, const Arrival *arrival, GArray *breaches)
{
    const Force *force = &table->battle.forces[arrival->force];
    const Feature *closed = closed_ground_at(table, arrival->at);
    if (!closed || (force->afloat && closed->terrain->water))
        return;
    g_autofree char *name = feature_mention(closed, &table->battle);
    breaches_add(breaches, GUARANTEE_FORCES, arrival->span, closed,
                 prose("the troops of `%s` who enter on turn %d arrive in %s", force->name, arrival->turn, name));
}

/* Forces that share an edge against some other are allies, and may share their ground. */
static bool are_opposed(const Battle *battle, int a, int b)
{
    return a != b && (battle->forces[a].edge != battle->forces[b].edge ||
                      battle_forces_on(battle, battle->forces[a].edge) == battle->force_count);
}

static void check_zone(const Table *table, const Zone *zone, const Region *open, GArray *breaches)
{
    const Force *forces = table->battle.forces;
    g_autoptr(Region) whole = region_new(zone->outline), usable = region_intersect(whole, open);
    if (!forces[zone->force].afloat && region_area(usable) < LEAST_USABLE * ring_area(zone->outline))
        breaches_add(breaches, GUARANTEE_FORCES, zone->span, NULL,
                     prose("the zone of `%s` is nearly all water or impassable ground, and that force is not `afloat`",
                           forces[zone->force].name));
    for (const Zone *other = &g_array_index(table->deployment.zones, Zone, 0); other < zone; other++) {
        if (!are_opposed(&table->battle, other->force, zone->force))
            continue;
        g_autoptr(Region) theirs = region_new(other->outline), shared = region_intersect(whole, theirs);
        if (region_area(shared) > LEAST_SHARED_MM2)
            breaches_add(
                breaches, GUARANTEE_FORCES, zone->span, NULL,
                prose("the zones of `%s` and `%s` overlap", forces[other->force].name, forces[zone->force].name));
    }
}

void check_forces(const Table *table, GArray *breaches)
{
    const Deployment *deployment = &table->deployment;
    g_autoptr(Region) open =
        deployment->objectives->len || deployment->zones->len ? table_standing_ground(table) : NULL;
    for (int i = 0; i < LENGTH(deployment->objectives); i++)
        check_objective(table, table_objective(table, i), i, open, breaches);
    FOR_EACH_IN (const Arrival, arrival, deployment->arrivals)
        check_arrival(table, arrival, breaches);
    FOR_EACH_IN (const Zone, zone, deployment->zones)
        check_zone(table, zone, open, breaches);
}
