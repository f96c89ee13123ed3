/* Features by hand lie where they are written, and what the engine adds round them keeps the guarantees. */
#include "support.h"
#include "varied.h"

#include "geom/region.h"

static const Feature *feature_of(const Table *table, int entry)
{
    FOR_EACH (const Feature, feature, table->features)
        if (feature->entry == entry)
            return feature;
    return NULL;
}

static double number_at(const Node *list, int index)
{
    return g_ascii_strtod(node_at(list, index)->text, NULL);
}

/* Against the scenario's own text, and not what was read from it. */
static char *check_position(const Node *entry, const Feature *feature)
{
    const Point at = {number_at(node_get(entry, "at"), 0), number_at(node_get(entry, "at"), 1)};
    char *rest = NULL;
    const double length = g_ascii_strtod(node_get(entry, "size")->text, &rest),
                 width = *rest == 'x' ? g_ascii_strtod(rest + 1, NULL) : 0;
    g_autoptr(Path) local =
        path_moved(feature->outline, pose_invert((Pose){at, radians(number_at(node_get(entry, "angle"), 0))}));
    const Box extent = path_bounds(local);
    if (point_distance(feature->mark, at) > 1 || !ring_contains(feature->outline, at))
        return g_strdup_printf("%s %d is not at its position", feature->terrain->id, feature->id);
    if (fabs(box_width(extent) - length) > 5 || (width > 0 && fabs(box_height(extent) - width) > 5))
        return g_strdup_printf("%s %d is %.0f × %.0f mm", feature->terrain->id, feature->id, box_width(extent),
                               box_height(extent));
    return NULL;
}

static char *check_request(const Table *table, const Description *description)
{
    int count = 0;
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced)
        count += unplaced->entry == description->index;
    FOR_EACH (const Feature, feature, table->features) {
        if (feature->entry != description->index)
            continue;
        count++;
        if (box_depth(description->region, feature->mark) < 0)
            return g_strdup_printf("%d is outside its region", feature->id);
        const double depth = feature->host ? ring_depth(feature->host->outline, feature->mark) : -HUGE_VAL;
        if (description->host && (description->along ? depth > 0 || depth < -120 : depth < 0))
            return g_strdup_printf("%d is not with its host", feature->id);
    }
    return count == description->count || (description_is_border(description) && count > 0)
               ? NULL
               : g_strdup_printf("entry %d made %d", description->index, count);
}

static char *check_deployment(const Table *table)
{
    FOR_EACH_IN (const Zone, zone, table->deployment.zones) {
        g_autoptr(Region) usable = region_new(zone->outline);
        FOR_EACH (const Feature, feature, table->features)
            if (!feature->terrain->passable && !feature->fixed)
                region_cut_ring(usable, feature->outline);
        if (region_area(usable) < 0.7 * ring_area(zone->outline))
            return g_strdup("a zone is not mostly usable");
        FOR_EACH_IN (const Objective, objective, table->deployment.objectives)
            if (ring_depth(zone->outline, objective->at) > 0)
                return g_strdup("an objective is in a zone");
    }
    FOR_EACH_IN (const Objective, objective, table->deployment.objectives)
        FOR_EACH (const Feature, feature, table->features)
            if (terrain_is_closed(feature->terrain) && ring_contains(feature->outline, objective->at))
                return g_strdup("an objective cannot be reached");
    return NULL;
}

static char *check_table(const Fight *fight, const Table *table, const Table *first)
{
    char *fault = broken_guarantee(fight->scenario, table);
    FOR_EACH (const Description, description, fight->scenario->features) {
        const Feature *feature = feature_of(table, description->index),
                      *earlier = feature_of(first, description->index);
        if (!fault && description->laid &&
            (feature->outline->count != earlier->outline->count ||
             ring_area(feature->outline) != ring_area(earlier->outline)))
            fault = g_strdup_printf("%d changes with the seed", feature->id);
        if (!fault)
            fault = description->laid
                        ? check_position(node_at(node_get(fight->tree, "features"), description->index), feature)
                        : check_request(table, description);
    }
    return fault ? fault : check_deployment(table);
}

static void test_features_lie_as_written(void)
{
    enum { SEEDS = 3 };
    int failures = 0, unplaced = 0, tables = 0;
    for (int start = setting("SANDTABLE_FIRST", 0), i = start; i < start + setting("SANDTABLE_TABLES", 80); i++) {
        g_autofree char *scenario = varied_features(i);
        g_autoptr(Fight) fight = fight_new("%s", scenario);
        g_autoptr(Table) first = fight_roll(fight, i);
        for (int seed = 1; seed <= SEEDS; seed++, tables++) {
            g_autoptr(Table) table = fight_roll(fight, i + 1000 * seed);
            g_autofree char *fault = check_table(fight, table, first);
            if (fault && ++failures)
                g_test_message("scenario %d, seed %d: %s", i, i + 1000 * seed, fault);
            FOR_EACH_IN (const Unplaced, piece, table->unplaced)
                unplaced += piece->card < 0;
        }
    }
    g_test_message("%d tables; %d pieces that were asked for found no room", tables, unplaced);
    g_assert_cmpint(failures, ==, 0);
    g_assert_cmpint(unplaced, <=, tables / 50);
}

static void test_pieces_shrink_until_the_count_is_met(void)
{
    static const char *const ENTRIES[] = {"woods, count: 20, in: south", "field, count: 12, in: centre",
                                          "hill, count: 9, in: west", "building, count: 30",
                                          "pond, count: 6, in: north-west"};
    for (int i = 0; i < 3 * COUNT_OF(ENTRIES); i++) {
        g_autoptr(Fight) fight =
            fight_new("{table: 6x4, method: none, features: [{kind: %s}]}", ENTRIES[i % COUNT_OF(ENTRIES)]);
        g_autoptr(Table) table = fight_roll(fight, i);
        const Description *entry = fight->scenario->features->pdata[0];
        g_assert_cmpint(LENGTH(table->features), ==, entry->count);
        FOR_EACH (const Feature, feature, table->features)
            g_assert_true(box_holds(box_grow(entry->region, 0.1), path_bounds(feature->outline)));
        g_assert_null(broken_guarantee(fight->scenario, table));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/features/as-written", test_features_lie_as_written);
    g_test_add_func("/features/counts", test_pieces_shrink_until_the_count_is_met);
    return g_test_run();
}
