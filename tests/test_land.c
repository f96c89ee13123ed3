/* How the land is composed: what the rules' affinities do to many tables. */
#include "support.h"

#include "geom/region.h"

enum { SEEDS = 200 };

#define INCHES(count) ((count)*MM_PER_INCH)

static bool are_near(const Path *a, const Path *b, double gap)
{
    g_autoptr(Region) first = region_new(a), second = region_new(b);
    return region_is_near(first, second, gap);
}

static const Feature *find_kind(const Table *table, const char *id)
{
    FOR_EACH (const Feature, feature, table->features)
        if (g_str_equal(feature->terrain->id, id))
            return feature;
    return NULL;
}

static bool is_on_left(const Path *line, Point at)
{
    const Pose nearest = path_nearest(line, at, false);
    return point_cross(point_heading(nearest.angle), point_sub(at, nearest.at)) > 0;
}

/* Measured to the pieces' marks, which is stricter than to their outlines. */
static bool has_pass(const Table *table)
{
    const Path *trail = find_kind(table, "trail")->path;
    FOR_EACH (const Feature, a, table->features)
        FOR_EACH (const Feature, b, table->features)
            if (a->stack.count && b->stack.count && is_on_left(trail, a->mark) && !is_on_left(trail, b->mark) &&
                path_distance(trail, a->mark, false) < INCHES(8) && path_distance(trail, b->mark, false) < INCHES(8) &&
                point_distance(a->mark, b->mark) < INCHES(18))
                return true;
    return false;
}

static double share_with_a_pass(const char *more, int seeds)
{
    g_autoptr(Fight) fight = fight_new("terrain: mountains\nlines: [trail]\n%s", more);
    double tables = 0, passes = 0;
    for (int seed = 0; seed < seeds; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        tables += count_of_shape(table, SHAPE_HILL) + count_of_shape(table, SHAPE_CRAG) >= 2;
        passes += has_pass(table);
    }
    g_test_message("%.0f of %.0f tables have a pass", passes, tables);
    return passes / tables;
}

static void test_a_mountain_trail_runs_through_a_pass(void)
{
    g_assert_cmpfloat(share_with_a_pass("", SEEDS), >=, 0.7);
}

static void test_house_rules_can_switch_an_affinity_off(void)
{
    g_assert_cmpfloat(share_with_a_pass("rules: {affinities: {pass: none}}", 30), <, 0.2);
}

static void test_marsh_lies_toward_the_swamp(void)
{
    g_autoptr(Fight) fight = fight_new("forces: [{terrain: clear, edge: south}, {terrain: swamp, edge: north}]");
    double marshes = 0, toward = 0, ponds = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        FOR_EACH (const Feature, feature, table->features) {
            const Point middle = ring_centroid(feature->outline);
            marshes += feature->terrain->shape == SHAPE_BOG;
            toward += feature->terrain->shape == SHAPE_BOG && middle.y > table->battle.depth_mm / 2;
            ponds += feature->terrain->shape == SHAPE_POOL;
            if (feature_has(feature, TRAIT_GROWS))
                g_assert_cmpfloat(point_distance(feature->mark, middle), <, 0.01);
        }
    }
    g_test_message("%.0f of %.0f marshes lie in the swamp's half", toward, marshes);
    g_assert_cmpfloat(toward / marshes, >=, 0.65);
    g_assert_cmpfloat(ponds, >, 20);
}

static void test_marsh_lies_by_water(void)
{
    g_autoptr(Fight) fight = fight_new("lines: [{kind: river, banks: opposite}]\ndraws: 1\ncards: [marsh, blank]");
    int beside = 0;
    for (int seed = 0; seed < 30; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        beside += are_near(find_kind(table, "marsh")->outline, find_kind(table, "river")->outline, INCHES(1.5));
    }
    g_assert_cmpint(beside, >=, 24);
}

static void test_villages_stand_on_roads_and_fields_lie_together(void)
{
    enum { TABLES = 30, FIELDS = 4 };
    g_autoptr(Fight) fight = fight_new("lines: [road]\nrules: {deck: {village: 1, field: 4}}\ndraws: 3\ncards: "
                                       "[village, field, field, field, field, blank]");
    int astride = 0, fitted = 0, abutting = 0;
    for (int seed = 0; seed < TABLES; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        g_autofree char *fault = broken_guarantee(fight->scenario, table);
        g_assert_cmpstr(fault, ==, NULL);
        const Feature *road = find_kind(table, "road");
        astride += ring_contains(road->outline, find_kind(table, "village")->mark);
        FOR_EACH (const Feature, field, table->features) {
            bool abuts = false;
            FOR_EACH (const Feature, other, table->features)
                abuts = abuts || (other != field && other != road && are_near(field->outline, other->outline, 3));
            const bool ploughed = g_str_equal(field->terrain->id, "field");
            abutting += ploughed && abuts;
            fitted += ploughed && (abuts || are_near(field->outline, road->outline, INCHES(1)));
        }
    }
    g_test_message("%d villages astride; %d fields fitted, %d of them abutting", astride, fitted, abutting);
    g_assert_cmpint(astride, >=, 0.9 * TABLES);
    g_assert_cmpint(fitted, >=, 0.8 * FIELDS * TABLES);
    g_assert_cmpint(abutting, >=, 0.3 * FIELDS * TABLES);
}

static void test_sangars_join_into_a_wall_before_something(void)
{
    g_autoptr(Fight) fight = fight_new("table: 6x4\nterrain: arid\ndraws: 0\nforces: [{sangars: 5}, {}]\n"
                                       "features: [{kind: oasis, at: [20, 9], size: 10x7in}]");
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        const Feature *oasis = table->features->pdata[0], *middle = table->features->pdata[3];
        g_assert_cmpint(count_of_shape(table, SHAPE_WALL), ==, 5);
        for (int i = 2; i <= 5; i++)
            g_assert_true(are_near(((const Feature *)table->features->pdata[i - 1])->outline,
                                   ((const Feature *)table->features->pdata[i])->outline, 1));
        g_assert_cmpfloat(middle->mark.y, >, path_bounds(oasis->outline).y1);
        g_assert_cmpfloat(point_distance(middle->mark, oasis->mark), <, INCHES(10));
    }
}

static void test_a_stream_joins_without_a_jutting_corner(void)
{
    g_autoptr(Fight) fight = fight_new("draws: 2\nrules: {deck: {river: 4}}\ncards: [river, river, river, blank]");
    int mouths = 0;
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        FOR_EACH (const Feature, stream, table->features) {
            if (!stream->branch)
                continue;
            const Point tip = path_last(stream->path);
            const Point across = point_left(path_tangent(stream->path, stream->path->count - 1, false));
            FOR_EACH (const Feature, river, table->features) {
                if (river == stream || !ring_contains(river->outline, tip))
                    continue;
                mouths++;
                for (int bank = -1; bank <= 1; bank += 2)
                    g_assert_cmpfloat(
                        ring_depth(river->outline, point_step(tip, across, bank * 0.7 * stream->width_mm)), >, -1.5);
            }
        }
    }
    g_assert_cmpint(mouths, >, 30);
}

/* A box would fill all of its length by its width, and an oval 79%. */
static void test_new_hills_and_dunes_are_sound(void)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(Path) ring = shape_outline(SHAPE_HILL, 350, 230, seed);
        g_assert_true(ring_is_valid(ring));
        g_assert_cmpfloat(ring_area(ring) / (350 * 230), <, 0.85);
        g_autoptr(Path) dune = shape_outline(SHAPE_CRESCENT, 300 + 3.0 * seed, 230, seed);
        g_assert_true(ring_is_valid(dune));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/land/pass", test_a_mountain_trail_runs_through_a_pass);
    g_test_add_func("/land/off", test_house_rules_can_switch_an_affinity_off);
    g_test_add_func("/land/swamp", test_marsh_lies_toward_the_swamp);
    g_test_add_func("/land/water", test_marsh_lies_by_water);
    g_test_add_func("/land/farms", test_villages_stand_on_roads_and_fields_lie_together);
    g_test_add_func("/land/sangars", test_sangars_join_into_a_wall_before_something);
    g_test_add_func("/land/mouths", test_a_stream_joins_without_a_jutting_corner);
    g_test_add_func("/land/outlines", test_new_hills_and_dunes_are_sound);
    return g_test_run();
}
