/* Gestures on fords and bridges, and keeping each on its water and its road. */
#include "editor/edits.h"

#include "geom/curve.h"

#define REACH_MM (3 * MM_PER_INCH) /* from its water, that one may be put down */
#define STEP_MM 3.0

/* A crossing that is this near the middle of a road carries it. */
static double pull_of(const Feature *road)
{
    return MAX(road->width_mm, MM_PER_INCH);
}

static const Feature *road_at(const Table *table, Point at, double slack_mm)
{
    const Feature *nearest = NULL;
    double least = slack_mm;
    FOR_EACH (const Feature, road, table->features) {
        const double gap =
            feature_has(road, TRAIT_TRAFFIC) ? path_distance(road->path, at, false) - pull_of(road) : HUGE_VAL;
        nearest = gap < least ? road : nearest;
        least = MIN(least, gap);
    }
    return nearest;
}

static const Feature *course_near(const Table *table, Point at)
{
    const Feature *nearest = NULL;
    double least = REACH_MM;
    FOR_EACH (const Feature, feature, table->features) {
        const double gap = feature_has(feature, TRAIT_CHANNEL) ? -ring_depth(feature->outline, at) : HUGE_VAL;
        nearest = gap < least ? feature : nearest;
        least = MIN(least, gap);
    }
    return nearest;
}

static bool is_in_ring(Point at, const void *ring)
{
    return ring_contains(ring, at);
}

/* Adds the middle of each stretch of the road that is over the water. */
static void add_junctions(Path *junctions, const Feature *road, const Feature *river)
{
    g_autoptr(GPtrArray) ways = curve_runs(road->path, STEP_MM, is_in_ring, river->outline);
    FOR_EACH (const Path, way, ways)
        path_add(junctions, path_middle(way).at);
}

/* The index of the nearest, or −1 if there are none. */
static int nearest_of(const Path *places, Point at)
{
    int best = -1;
    for (int i = 0; i < places->count; i++)
        if (best < 0 || point_distance(places->at[i], at) < point_distance(places->at[best], at))
            best = i;
    return best;
}

/* Moves a place to the middle of the nearest watercourse, and on to a road that crosses there. Both are locked, or the
 * next roll would take them away. False if no water is within reach. */
static bool find_site(Change *change, Point *at)
{
    const Table *table = change->board->table;
    const Feature *river = course_near(table, *at);
    if (!river)
        return false;
    *at = path_nearest(river->path, *at, false).at;
    change_entry(change, river->entry)->pin.rolled = false;
    const Feature *road = road_at(table, *at, MM_PER_INCH / 2);
    g_autoptr(Path) junctions = path_new();
    if (road)
        add_junctions(junctions, road, river);
    /* The road's own bridge lies a little off the middle of a slanting crossing, and must not jump for a name. */
    FOR_EACH_IN (const Crossing, own, table->crossings) {
        const int same = own->entry < 0 ? nearest_of(junctions, own->at) : -1;
        if (same >= 0 && ring_contains(own->outline, junctions->at[same]) && table_road_over(table, own) == road)
            junctions->at[same] = own->at;
    }
    const int nearest = nearest_of(junctions, *at);
    if (road && nearest >= 0 && point_distance(junctions->at[nearest], *at) < REACH_MM) {
        *at = junctions->at[nearest];
        change_entry(change, road->entry)->pin.rolled = false;
    }
    return true;
}

/* A crossing that is only given a place takes its road's line, or else lies square across the water. */
static void put_at(Description *crossing, Point at, const Battle *battle)
{
    crossing->at = box_clamp(battle_bounds(battle), tidy_point(battle, at));
    crossing->laid = true;
    crossing->turned = false;
    crossing->length_mm = crossing->width_mm = 0;
}

/* Its entry, if that gives it its place; else NULL. */
static const Description *laid_entry(const Change *change, const Crossing *crossing)
{
    const Description *entry = crossing->entry < 0 ? NULL : change_peek(change, crossing->entry);
    return entry && entry->laid ? entry : NULL;
}

int crossing_add(Change *change, CrossingKind kind, Point at)
{
    if (!find_site(change, &at)) {
        report_error(change->report, NOWHERE, "a %s needs water to cross: put it on a river or stream",
                     CROSSING_NAMES[kind]);
        return -1;
    }
    int index = -1;
    FOR_EACH_IN (const Crossing, old, change->board->table->crossings)
        if (laid_entry(change, old) && point_distance(old->at, at) < MM_PER_INCH)
            index = old->entry;
    index = index < 0 ? change_add(change, description_new(NULL)) : index;
    change_detach(change, index);
    Description *entry = change_entry(change, index);
    entry->crossing = kind;
    entry->pin = (Pin){0};
    put_at(entry, at, change_battle(change));
    change->focus = (MapPiece){PIECE_CROSSING, 0, CROSSING_NAMES[kind], index, .pose.at = at};
    return index;
}

void crossing_move(Change *change, int index, Point to)
{
    Description *entry = change_entry(change, index);
    find_site(change, &to);
    put_at(entry, to, change_battle(change));
    entry->pin.rolled = false;
    if (entry->host) {
        change_detach(change, index);
        entry->host = NULL;
    }
}

/* Where the two now meet, but for the places that are taken. */
static Path *free_junctions(const Change *change, const Feature *road, const GPtrArray *waters, const Path *taken)
{
    g_autoptr(GPtrArray) roads = change_derive(change, road);
    g_autoptr(Path) all = path_new();
    FOR_EACH (const Feature, stretch, roads)
        FOR_EACH (const Feature, water, waters)
            add_junctions(all, stretch, water);
    Path *junctions = path_new();
    for (int i = 0; i < all->count; i++)
        if (!taken->count || point_distance(taken->at[nearest_of(taken, all->at[i])], all->at[i]) > MM_PER_INCH)
            path_add(junctions, all->at[i]);
    return junctions;
}

void crossings_follow(Change *change, const Feature *line, const Motion *motion)
{
    const Table *table = change->board->table;
    g_autoptr(Path) taken = path_new();
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        const Feature *river = table_river_under(table, crossing), *road = road_at(table, crossing->at, 0);
        if (!laid_entry(change, crossing) || !river || (line != river && line != road))
            continue;
        const Point wanted = motion_apply(motion, crossing->at);
        g_autoptr(GPtrArray) waters = change_derive(change, river);
        g_autoptr(Path) sites = road ? free_junctions(change, road, waters, taken) : path_new();
        /* With no road to carry any longer, it goes with its water. */
        const bool adrift = sites->count == 0 && line == river;
        for (int i = 0; adrift && i < LENGTH(waters); i++)
            path_add(sites, path_nearest(((const Feature *)waters->pdata[i])->path, wanted, false).at);
        if (sites->count == 0)
            continue;
        path_add(taken, sites->at[nearest_of(sites, wanted)]);
        put_at(change_entry(change, crossing->entry), path_last(taken), change_battle(change));
    }
}
