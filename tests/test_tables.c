/* Properties of whole tables. SANDTABLE_TABLES sets how many varied ones are checked, and SANDTABLE_FIRST where they
 * start. */
#include "support.h"
#include "varied.h"

#include "geom/region.h"
#include "table/balance.h"
#include "table/check.h"

static char *find_fault(const Fight *fight, int index)
{
    g_autofree char *seed = g_strdup_printf("%d", index);
    g_autoptr(Table) table = roll_seed(fight->report, fight->scenario, seed);
    if (!table)
        return report_render(fight->report);
    char *fault = broken_guarantee(fight->scenario, table);
    g_autoptr(GArray) breaches = table_check(table, fight->scenario->preferences.spacing_mm);
    if (!fault && breaches->len)
        return g_strdup_printf("only the program's own check finds that %s",
                               g_array_index(breaches, Breach, 0).message);
    if (fault || index % 5)
        return fault;
    /* Rolling is most of the time, so one table in five is rolled again. */
    g_autoptr(Table) again = roll_seed(fight->report, fight->scenario, seed);
    g_autofree char *first = saved_text(table), *second = saved_text(again);
    return g_str_equal(first, second) ? NULL : g_strdup("9: the same seed gave another table");
}

static void check_guarantees(char *(*scenario)(int index))
{
    const int first = setting("SANDTABLE_FIRST", 0), count = setting("SANDTABLE_TABLES", 100);
    int failures = 0;
    for (int index = first; index < first + count; index++) {
        g_autofree char *text = scenario(index);
        g_autoptr(Fight) fight = fight_new("%s", text);
        g_autofree char *fault = find_fault(fight, index);
        if (fault)
            g_printerr("FAULT seed %d: %s\n%s\n", index, fault, text);
        failures += fault != NULL;
    }
    g_test_message("%d tables, %d failures", count, failures);
    g_assert_cmpint(failures, ==, 0);
}

static void test_guarantees(void)
{
    check_guarantees(varied_scenario);
}

static void test_guarantees_in_other_periods(void)
{
    check_guarantees(varied_periods);
}

static void test_default_tables_are_worth_playing(void)
{
    enum { TABLES = 500 };
    g_autoptr(Fight) fight = fight_new("{}");
    const Box bounds = battle_bounds(&fight->scenario->battle);
    g_autoptr(Region) ninth =
        region_of_box(box_around(box_centre(bounds), box_width(bounds) / 3, box_height(bounds) / 3));
    double shares[TABLES], hills = 0, at_home = 0, full = 0, central = 0;
    for (int seed = 0; seed < TABLES; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        g_autoptr(Region) covered = region_new(NULL);
        FOR_EACH (const Feature, feature, table->features) {
            region_add_ring(covered, feature->outline);
            const Front front = battle_front(&table->battle, table_card(table, feature->card)->force);
            hills += feature->terrain->shape == SHAPE_HILL;
            at_home += feature->terrain->shape == SHAPE_HILL && front_advance(&front, feature->mark) < 0.5;
        }
        shares[seed] = region_area(covered) / (box_width(bounds) * box_height(bounds));
        full += table->features->len >= 4;
        central += table->features->len >= 4 && region_is_near(ninth, covered, 0);
    }
    const double share = median(shares, TABLES);
    g_test_message("median cover %.1f%%, hills at home %.1f%%, middle reached %.1f%%", 100 * share,
                   100 * at_home / hills, 100 * central / full);
    g_assert_true(share >= 0.15 && share <= 0.35);
    g_assert_cmpfloat(at_home / hills, >=, 0.7);
    g_assert_cmpfloat(central / full, >=, 0.7);
}

static void test_deserts(void)
{
    const char *const pairs[] = {"arid, arid", "arid, dune-sea", "dune-sea, dune-sea"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        g_autoptr(Fight) fight =
            fight_new("table: 60x44in\nterrain: [%s]\nforces: [{sangars: 40 points}, {sangars: 6in}]", pairs[i]);
        for (int seed = 0; seed < 12; seed++) {
            g_autoptr(Table) table = fight_roll(fight, seed);
            g_autofree char *fault = broken_guarantee(fight->scenario, table);
            g_assert_cmpstr(fault, ==, NULL);
            g_assert_cmpint(count_of_shape(table, SHAPE_WALL), ==, 7);
            FOR_EACH (const Feature, feature, table->features) {
                const char *kind = feature->terrain->id;
                g_assert_true(g_strv_contains(i == 2 ? NAMES("dune", "sangar")
                                                     : NAMES("dune", "sangar", "wadi", "oasis", "outcrop", "rough"),
                                              kind));
                if (g_str_equal(kind, "dune"))
                    g_assert_cmpfloat_with_epsilon(remainder(feature->angle_deg + 90 - table->wind_deg, 360), 0, 0.01);
            }
        }
    }
}

static void test_fair_halves_the_imbalance(void)
{
    const int count = setting("SANDTABLE_FAIR_TABLES", 9);
    double medians[2];
    for (int fair = 0; fair < 2; fair++) {
        g_autoptr(Fight) fight = fight_new("balance: %s", fair ? "fair" : "any");
        g_autoptr(Fight) plain = fight_new("{}");
        g_autofree double *imbalances = g_new(double, (gsize)count);
        for (int seed = 0; seed < count; seed++) {
            g_autoptr(Table) table = fight_roll(fight, seed), dealt = fight_deal(plain, seed);
            imbalances[seed] = balance_measure(table).imbalance;
            for (int i = 0; i < LENGTH(dealt->deal.cards); i++)
                g_assert_cmpstr(table_card(table, i)->terrain->id, ==, table_card(dealt, i)->terrain->id);
        }
        medians[fair] = median(imbalances, count);
    }
    g_test_message("median imbalance over %d tables: %.2f, and %.2f when fair", count, medians[0], medians[1]);
    g_assert_cmpfloat(medians[1], <=, medians[0] / 2);
}

static void test_lines_follow_the_scenario(void)
{
    g_autoptr(Fight) fight = fight_new(
        "table: 6x4\nlines: [{kind: river, banks: opposite}, {kind: road, from: south, to: north, via: [[20, 30]]}]");
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        FOR_EACH (const Feature, feature, table->features) {
            if (feature->line == 0)
                g_assert_cmpfloat_with_epsilon(fabs(path_last(feature->path).x - feature->path->at[0].x),
                                               table->battle.width_mm, 0.02);
            else if (feature->line == 1)
                g_assert_true(ring_contains(feature->outline, (Point){508, 762}));
            else if (feature->terrain->shape == SHAPE_RIVER)
                g_assert_true(feature->branch);
        }
        g_assert_cmpint(g_array_index(table->crossings, Crossing, 0).kind, ==, CROSSING_BRIDGE);
    }
}

static void check_mix(const char *lines, int count)
{
    g_autoptr(Fight) fight = fight_new("lines: [%s]", lines);
    for (int seed = 0; seed < 5; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        g_autofree char *fault = broken_guarantee(fight->scenario, table), *said = report_render(fight->report);
        int laid = 0;
        FOR_EACH (const Feature, feature, table->features)
            laid += feature->line >= 0 && path_length(feature->path) > MM_PER_FOOT;
        if (fault || *said || laid != count)
            g_error("[%s], seed %d: %d lines. %s%s", lines, seed, laid, said, fault ? fault : "");
    }
}

/* Lines are laid kind by kind, so one order of each mix will do. */
static void test_every_pair_and_triple_of_lines(void)
{
    g_autoptr(Fight) plain = fight_new("{}");
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    for (int i = 0; i < plain->rules->terrain_count; i++)
        if (plain->rules->terrains[i].line)
            g_ptr_array_add(kinds, (void *)plain->rules->terrains[i].id);
    g_assert_cmpuint(kinds->len, >=, 5);
    for (guint a = 0; a < kinds->len; a++) {
        for (guint b = a; b < kinds->len; b++) {
            g_autofree char *pair = g_strjoin(", ", kinds->pdata[a], kinds->pdata[b], NULL);
            check_mix(pair, 2);
            for (guint c = b; c < kinds->len; c++) {
                g_autofree char *triple = g_strjoin(", ", pair, kinds->pdata[c], NULL);
                check_mix(triple, 3);
            }
        }
    }
}

static void test_a_line_into_a_corner_ends_on_an_edge(void)
{
    g_autoptr(Fight) fight = fight_new("table: 4x4\ndraws: 0\nlines: {kind: trail, edge: west}");
    g_autoptr(Fight) aimed =
        fight_new("table: 4x4\ndraws: 0\nlines: {kind: river, from: south, to: north, via: [[3, 3], [24, 24]]}");
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Table) table = fight_roll(seed % 2 ? aimed : fight, seed);
        const Path *path = ((const Feature *)table->features->pdata[0])->path;
        g_assert_cmpfloat(box_depth(battle_bounds(&table->battle), path->at[0]), ==, 0);
        g_assert_cmpfloat(box_depth(battle_bounds(&table->battle), path_last(path)), ==, 0);
    }
}

/* This seed's first shape for its impassable card is longest across the card. */
static void test_a_round_piece_lies_along_its_card(void)
{
    g_autoptr(Fight) fight = fight_new("table: 2x2\nforces: [{terrain: mountains, afloat: yes}, {terrain: hills}]\n"
                                       "lines: [{kind: river, banks: opposite}, road]");
    g_autofree char *fault = find_fault(fight, 5945);
    g_assert_cmpstr(fault, ==, NULL);
}

static void test_a_card_without_room_is_reported(void)
{
    g_autoptr(Fight) fight = fight_new("draws: 1\nforces: [{contact: 1}, {contact: 1}]\ncards: [{card: hill, at: [30, "
                                       "20]}, {card: woods, at: [30.5, 20]}]");
    g_autoptr(Table) table = fight_roll(fight, 1);
    g_assert_cmpuint(table->unplaced->len, ==, 1);
    g_assert_cmpstr(g_array_index(table->unplaced, Unplaced, 0).reason, ==, "it lies too near card 1 (hill)");
}

/* Enough work for every loop of tries to be hurried. */
static void test_a_crowded_table_keeps_the_guarantees(void)
{
    g_autoptr(Fight) fight =
        fight_new("{draws: all, lines: [river, road], rules: {deck: {blank: 160, hill: 80, woods: 80, river: 40}}}");
    g_autoptr(Table) table = fight_roll(fight, 1);
    g_autofree char *fault = broken_guarantee(fight->scenario, table);
    g_assert_cmpstr(fault, ==, NULL);
    g_assert_cmpuint(table->features->len, >, 60);
    g_assert_cmpuint(table->unplaced->len, >, 60);
}

/* As a way of choosing other than the cards would ask: nobody's pieces, with no deal behind them. */
static void test_requests_need_no_cards(void)
{
    g_autoptr(Fight) fight = fight_new("{}");
    g_autoptr(Selection) selection = selection_new(fight->rules, &fight->scenario->battle);
    const Point at = {600, 400};
    selection_add(selection, (Request){REQUEST_PIECE, rules_find_card(fight->rules, "woods"), .owner = -1});
    selection_add(selection,
                  (Request){REQUEST_PIECE, rules_find_card(fight->rules, "hill"), .owner = -1, .laid = true, .at = at});
    g_autoptr(Table) table = roll_selection(fight->report, fight->scenario, selection);
    g_assert_cmpuint(table->deal.cards->len, ==, 0);
    g_assert_cmpuint(table->features->len, ==, 2);
    g_assert_true(ring_contains(((const Feature *)table->features->pdata[0])->outline, at));
    g_autoptr(GArray) breaches = table_check(table, fight->scenario->preferences.spacing_mm);
    g_assert_cmpuint(breaches->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tables/guarantees", test_guarantees);
    g_test_add_func("/tables/periods", test_guarantees_in_other_periods);
    g_test_add_func("/tables/default", test_default_tables_are_worth_playing);
    g_test_add_func("/tables/deserts", test_deserts);
    g_test_add_func("/tables/fair", test_fair_halves_the_imbalance);
    g_test_add_func("/tables/lines", test_lines_follow_the_scenario);
    g_test_add_func("/tables/mixes", test_every_pair_and_triple_of_lines);
    g_test_add_func("/tables/corner", test_a_line_into_a_corner_ends_on_an_edge);
    g_test_add_func("/tables/round", test_a_round_piece_lies_along_its_card);
    g_test_add_func("/tables/unplaced", test_a_card_without_room_is_reported);
    g_test_add_func("/tables/crowded", test_a_crowded_table_keeps_the_guarantees);
    g_test_add_func("/tables/requests", test_requests_need_no_cards);
    return g_test_run();
}
