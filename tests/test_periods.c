/* How the terrain of other periods behaves, and what their landscapes look like as tables. */
#include "support.h"

#include "geom/curve.h"
#include "geom/index.h"

enum { SEEDS = 20 };

static bool is_kind(const Feature *feature, const char *kind)
{
    return g_str_equal(feature->terrain->id, kind);
}

static int count_of_kind(const Table *table, const char *kind)
{
    int count = 0;
    FOR_EACH (const Feature, feature, table->features)
        count += is_kind(feature, kind);
    return count;
}

/* Of the circle through points 4 in apart along it. */
static double tightest_radius(const Path *path)
{
    g_autoptr(Path) even = curve_resample(path, 100, false);
    double least = HUGE_VAL;
    for (int i = 2; i < even->count; i++) {
        const Point in = point_sub(even->at[i - 1], even->at[i - 2]), out = point_sub(even->at[i], even->at[i - 1]);
        least = fmin(least, point_length(point_add(in, out)) / 2 / fabs(point_cross(point_unit(in), point_unit(out))));
    }
    return least;
}

static void test_a_railway_curves_gently_and_bridges_water(void)
{
    static const char *const WAYS[] = {"lines: [{kind: river, banks: opposite}, railway, road]\ndraws: 0",
                                       "lines: [{kind: river, banks: opposite}]\nrules: {deck: {railway: 1}}\n"
                                       "cards: [railway]"};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        g_autoptr(Fight) fight = fight_new("table: 6x4\n%s", WAYS[way]);
        for (int seed = 0; seed < SEEDS; seed++) {
            g_autoptr(Table) table = fight_roll(fight, seed);
            g_assert_cmpint(count_of_kind(table, "railway"), ==, 1);
            FOR_EACH (const Feature, line, table->features) {
                if (!is_kind(line, "railway"))
                    continue;
                g_assert_cmpfloat(tightest_radius(line->path), >, 17 * MM_PER_INCH);
                for (int end = 0; end < 2; end++)
                    g_assert_cmpfloat(box_depth(battle_bounds(&table->battle), path_end(line->path, end)), <, 0.1);
                int bridges = 0;
                FOR_EACH_IN (const Crossing, crossing, table->crossings)
                    bridges += crossing->kind == CROSSING_BRIDGE && table_road_over(table, crossing) == line;
                g_assert_cmpint(bridges, >=, 1);
            }
        }
    }
}

static void test_a_railway_crosses_a_road_on_the_level(void)
{
    g_autoptr(Fight) fight = fight_new("method: none\nlines: [{kind: railway, from: west}, road]");
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        const Feature *first = table->features->pdata[0], *second = table->features->pdata[1];
        g_autoptr(PathIndex) rim = index_new(first->outline, true);
        g_assert_true(index_is_near(rim, second->outline, 0));
        g_assert_cmpuint(table->crossings->len, ==, 0);
    }
}

static void test_city_blocks_line_straight_streets(void)
{
    g_autoptr(Fight) fight = fight_new("table: 6x4\nterrain: city");
    double blocks = 0, fronting = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        g_assert_cmpint(count_of_kind(table, "street"), >=, 2);
        g_assert_cmpint(count_of_kind(table, "city-block"), >=, 6);
        FOR_EACH (const Feature, feature, table->features) {
            if (is_kind(feature, "street"))
                g_assert_cmpfloat(path_length(feature->path), <, 1.01 * point_length(path_chord(feature->path)));
            if (!is_kind(feature, "city-block"))
                continue;
            g_autoptr(PathIndex) rim = index_new(feature->outline, true);
            bool fronts = false;
            FOR_EACH (const Feature, street, table->features) {
                if (!is_kind(street, "street") || !index_is_near(rim, street->outline, MM_PER_INCH))
                    continue;
                const double askew = point_angle(path_chord(street->path)) - radians(feature->angle_deg);
                fronts = fronts || fabs(remainder(askew, G_PI / 2)) < radians(8);
            }
            blocks++;
            fronting += fronts;
        }
    }
    g_test_message("%.0f%% of %.0f blocks front a street", 100 * fronting / blocks, blocks);
    g_assert_cmpfloat(fronting / blocks, >, 0.85);
}

static void test_each_force_digs_in_and_faces_the_enemy(void)
{
    g_autoptr(Fight) fight = fight_new("table: 6x4\nterrain: no-mans-land\nrules: {deck: {redoubt: 3}}");
    int works = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        int trenches[2] = {0};
        FOR_EACH (const Feature, feature, table->features) {
            const Front front = battle_front(&table->battle, feature->owner);
            if (is_kind(feature, "trench") && feature->card < 0) {
                trenches[feature->owner]++;
                g_assert_cmpfloat(front_advance(&front, feature->mark), <, 0.5);
                g_assert_cmpfloat(fabs(point_dot(point_unit(path_chord(feature->path)), front.forward)), <, 0.5);
            } else if (is_kind(feature, "bunker") || is_kind(feature, "redoubt")) {
                works++;
                g_assert_cmpfloat(point_dot(point_heading(radians(feature->angle_deg + 90)), front.forward), >, 0.7);
            }
        }
        g_assert_true(trenches[0] == 2 && trenches[1] == 2);
    }
    g_assert_cmpint(works, >, SEEDS);
}

static void test_a_work_by_hand_faces_the_enemy_unless_it_is_turned(void)
{
    g_autoptr(Fight) fight = fight_new("method: none\nfeatures:\n"
                                       "  - {kind: bunker, at: [10, 8]}\n"
                                       "  - {kind: bunker, at: [10, 40]}\n"
                                       "  - {kind: bunker, at: [30, 40], force: South}\n"
                                       "  - {kind: bunker, at: [50, 40], angle: 90}\n"
                                       "  - {kind: bunker, outline: [[70, 38], [76, 38], [76, 42], [70, 42]]}");
    static const double FRONTS_DEG[] = {90, 270, 90, 180, 270};
    g_autoptr(Table) table = fight_roll(fight, 1);
    g_assert_cmpint(LENGTH(table->features), ==, COUNT_OF(FRONTS_DEG));
    FOR_EACH (const Feature, bunker, table->features)
        g_assert_cmpfloat_with_epsilon(remainder(bunker->angle_deg + 90 - FRONTS_DEG[bunker->entry], 360), 0, 0.1);
}

static void test_a_trench_cuts_the_ground(void)
{
    g_autoptr(Fight) fight =
        fight_new("method: none\nfeatures:\n  - {kind: contour, outline: [[20, 10], [70, 10], [70, 38], [20, 38]]}\n"
                  "  - {kind: trench, path: [[30, 24], [60, 24]]}");
    g_autoptr(Table) table = fight_roll(fight, 1);
    g_assert_cmpint(levels_height(table->relief->levels, (Point){45 * MM_PER_INCH, 24 * MM_PER_INCH}), ==, 0);
    g_assert_cmpint(levels_height(table->relief->levels, (Point){45 * MM_PER_INCH, 28 * MM_PER_INCH}), ==, 1);
}

static void test_sea_and_land_keep_to_their_own_sides(void)
{
    g_autoptr(Fight) fight = fight_new("table: 6x4\nterrain: [open-sea, forest]");
    double pieces = 0, at_home = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        FOR_EACH (const Feature, feature, table->features) {
            pieces++;
            at_home += (is_kind(feature, "island") || is_kind(feature, "shoal")) ==
                       (feature->mark.y < table->battle.depth_mm / 2);
        }
    }
    g_assert_cmpfloat(at_home / pieces, >, 0.95);
}

static void test_each_landscape_has_only_its_own_cards(void)
{
    const struct {
        const char *hex, *const *kinds;
    } DECKS[] = {
        {"jungle",
         NAMES("blank", "jungle", "paddy", "hill", "wooded-hill", "river", "marsh", "pond", "gully", "rough")},
        {"city", NAMES("blank", "city-block", "ruin", "container", "street", "railway", "crater", "pond", "rough")},
        {"open-sea", NAMES("blank", "island", "shoal")},
        {"no-mans-land",
         NAMES("blank", "trench", "wire", "crater", "bunker", "minefield", "low-hill", "marsh", "rough")},
    };
    for (int i = 0; i < COUNT_OF(DECKS); i++) {
        g_autoptr(Fight) fight = fight_new("terrain: %s", DECKS[i].hex);
        g_autoptr(Table) table = fight_deal(fight, 1);
        const Rules *rules = fight->rules;
        g_assert_cmpint(deck_size(&table->deal.deck), ==, 20);
        g_assert_cmpuint(table->deal.skipped->len, ==, 0);
        for (int card = 0; card < rules->terrain_count; card++) {
            g_assert_cmpint(table->deal.deck.of[card] > 0, ==,
                            g_strv_contains(DECKS[i].kinds, rules->terrains[card].id));
            g_assert_cmpint(table->deal.deck.of[card], <=,
                            rules->base.of[card] + rules->replacements.of[card] + rules->period_set.of[card] +
                                (terrain_is_blank(&rules->terrains[card]) ? 20 : 0));
        }
    }
}

/* The file is read with its faults unheard, since a club's names may take the place of its own. */
static void test_every_step_and_piece_of_the_file_is_read(void)
{
    g_autoptr(Fight) fight = fight_new("{}");
    const Rules *rules = fight->rules;
    int written = 0, read = 0;
    FOR_EACH (const Node, step, node_get(rules->periods, "exchange")->items)
        written += node_count(node_get(step, "swap"));
    FOR_EACH_IN (const Step, step, rules->steps)
        FOR_EACH_IN (const Swap, swap, step->swaps)
            read += step->order > 20 && step->landscapes && swap->out;
    g_assert_cmpint(read, ==, written);
    FOR_EACH (const Node, terrain, node_get(rules->periods, "terrain")->items)
        g_assert_cmpint(rules->period_set.of[rules_index(rules, rules_find_card(rules, terrain->key))], >, 0);
}

/* A club may copy any of them. */
static void test_our_own_symbols_keep_within_the_limit(void)
{
    g_autoptr(Fight) fight = fight_new("{}");
    int symbols = 0;
    for (const Terrain *terrain = fight->rules->terrains;
         terrain < fight->rules->terrains + fight->rules->terrain_count; terrain++) {
        const Symbol *symbol = symbol_of_painter(terrain->painter);
        symbols += symbol != NULL;
        if (symbol)
            g_assert_cmpfloat(symbol_points(symbol, terrain_usual_piece(terrain), 0), <, LIMIT_SYMBOL_POINTS);
    }
    g_assert_cmpint(symbols, >=, 17);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/periods/railway", test_a_railway_curves_gently_and_bridges_water);
    g_test_add_func("/periods/level-crossing", test_a_railway_crosses_a_road_on_the_level);
    g_test_add_func("/periods/city", test_city_blocks_line_straight_streets);
    g_test_add_func("/periods/front", test_each_force_digs_in_and_faces_the_enemy);
    g_test_add_func("/periods/facing", test_a_work_by_hand_faces_the_enemy_unless_it_is_turned);
    g_test_add_func("/periods/cutting", test_a_trench_cuts_the_ground);
    g_test_add_func("/periods/shore", test_sea_and_land_keep_to_their_own_sides);
    g_test_add_func("/periods/decks", test_each_landscape_has_only_its_own_cards);
    g_test_add_func("/periods/file", test_every_step_and_piece_of_the_file_is_read);
    g_test_add_func("/periods/symbols", test_our_own_symbols_keep_within_the_limit);
    return g_test_run();
}
