/* Methods and symmetry, where many seeds are needed. tests/test_games.py holds each built-in method to its game. */
#include "support.h"
#include "varied.h"

#include "table/check.h"
#include "table/symmetry.h"

enum { SEEDS = 500, MOST_KINDS = 4 };

/* How often each terrain is chosen, over the seeds. */
static Deck count_choices(const Fight *fight)
{
    Deck counts = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Selection) selection =
            select_terrain(fight->report, fight->scenario, short_text("%d", seed).text, NULL);
        FOR_EACH_IN (const Request, request, selection->requests)
            counts.of[rules_index(fight->rules, request->terrain)]++;
    }
    return counts;
}

static void test_results_match_their_odds(void)
{
    static const char *const KINDS[MOST_KINDS] = {"woods", "marsh", "ruin", "field"};
    static const struct {
        const char *method;
        double each[MOST_KINDS]; /* how many are due on one table */
    } CASES[] = {
        {"steps: {count: 6, place: {roll: 2d6, 2..4: woods, 7: marsh, 11+: ruin, other: field}}", {1, 1, 0.5, 3.5}},
        {"steps: {count: 5, place: {roll: d10, 1..2: woods, other: nothing, also: {odd: marsh, 10: ruin}}}",
         {1, 2.5, 0.5}},
        {"steps: {count: 13, place: {draw: cards, ace: woods, court: marsh, red 2..5: ruin, black even: field, other: "
         "nothing}}",
         {1, 3, 2, 2.5}},
        {"steps: {count: 6, place: {draw: cards, joker: woods, hearts: marsh, other: nothing}}",
         {12 / 54.0, 78 / 54.0}},
        {"steps: {count: 2, place: {deck: {woods: 1, marsh: 3, nothing: 4}}}", {0.25, 0.75}},
        {"steps: [{count: d3+1, place: woods}, {count: 1..2, place: {pick: [marsh, [ruin, field]]}}]",
         {3, 0.75, 0.75, 0.75}},
        {"tables: {t: {roll: d6, 1..3: woods, 4..5: u, 6: [marsh, t]}, u: {roll: d2, 1: ruin, 2: field}}, steps: t",
         {0.6, 0.2, 0.2, 0.2}},
        {"rules: {of: woods, most: 0}, steps: {place: {roll: d6, 1..3: woods, 4..5: marsh, 6: ruin}}",
         {0, 2 / 3.0, 1 / 3.0}},
        {"rules: {of: woods, most: 0, else: drop}, steps: {place: {roll: d6, 1..3: woods, other: marsh}}", {0, 0.5}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(Fight) fight = fight_new("{hills: unique, method: {%s}}", CASES[i].method);
        const Deck counts = count_choices(fight);
        for (int kind = 0; kind < MOST_KINDS; kind++) {
            const double
                due = SEEDS * CASES[i].each[kind],
                got = counts.of[rules_index(fight->rules, rules_find_terrain(fight->rules, KINDS[kind], WANT_ANY))];
            /* No count here varies more than a Poisson one, so this is over three standard deviations. */
            if (fabs(got - due) > 3.3 * sqrt(due))
                g_error("%g × %s, where %g are due: %s", got, KINDS[kind], due, CASES[i].method);
        }
    }
}

static void test_a_deck_gives_each_card_once(void)
{
    g_autoptr(Fight) fight =
        fight_new("method: {steps: {count: 52, place: {draw: cards, ace: woods, other: nothing}}}");
    const Deck counts = count_choices(fight);
    g_assert_cmpint(deck_size(&counts), ==, 4L * SEEDS);
}

static bool is_image(const Table *table, const Feature *feature, const Feature *twin)
{
    for (int i = 0; i < feature->outline->count; i++)
        if (path_distance(twin->outline, symmetry_image(&table->battle, feature->outline->at[i]), true) >
            PIN_MARGIN_MM / 2)
            return false;
    return twin->twin == feature && twin->terrain == feature->terrain && twin->stack.count == feature->stack.count;
}

static void expect_no_breach(const Fight *fight, const Table *table, const char *text)
{
    g_autoptr(GArray) breaches = table_check(table, scenario_least_gap_mm(fight->scenario));
    if (breaches->len)
        g_error("%s\n%s", text, g_array_index(breaches, Breach, 0).message);
}

/* Only a line, a stream into one, or a sangar may stand alone, where the engine lays everything. */
static void test_symmetrical_tables_keep_the_guarantees(void)
{
    for (int index = 0; index < setting("SANDTABLE_TABLES", 14); index++) {
        g_autofree char *varied = index % 2 ? varied_method(index) : varied_scenario(index);
        g_autofree char *text = g_strdup_printf("%ssymmetry: %s\n", varied, index % 4 < 2 ? "turn" : "mirror");
        g_autoptr(Fight) fight = fight_new("%s", text);
        g_autoptr(Table) table = roll_seed(fight->report, fight->scenario, fight->scenario->battle.seed);
        if (!table)
            g_error("%s\n%s", text, report_render(fight->report));
        expect_no_breach(fight, table, text);
        FOR_EACH (const Feature, feature, table->features)
            if (feature->twin ? !is_image(table, feature, feature->twin) : !feature->path && !feature_is_wall(feature))
                g_error("%s\nfeature %d has no true twin", text, feature->id);
    }
}

static void test_methods_keep_the_guarantees(void)
{
    for (int index = 0; index < setting("SANDTABLE_TABLES", 12); index++) {
        g_autofree char *text = varied_method(index);
        g_autoptr(Fight) fight = fight_new("%s", text);
        g_autoptr(Table) table = fight_roll(fight, index);
        expect_no_breach(fight, table, text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/methods/results-match-their-odds", test_results_match_their_odds);
    g_test_add_func("/methods/a-deck-gives-each-card-once", test_a_deck_gives_each_card_once);
    g_test_add_func("/methods/keep-the-guarantees", test_methods_keep_the_guarantees);
    g_test_add_func("/methods/symmetrical-tables-keep-the-guarantees", test_symmetrical_tables_keep_the_guarantees);
    return g_test_run();
}
