/* The exchange, the draw and the odds. */
#include "support.h"

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* "blank=8 gully=1 ...", as in decks.tsv. */
static char *deck_text(const Deck *deck, const Rules *rules)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < rules->terrain_count; i++)
        if (deck->of[i])
            g_ptr_array_add(entries, g_strdup_printf("%s=%d", rules->terrains[i].id, deck->of[i]));
    g_ptr_array_sort(entries, by_text);
    g_ptr_array_add(entries, NULL);
    return g_strjoinv(" ", (char **)entries->pdata);
}

static void test_every_pair_of_landscapes(void)
{
    g_autofree char *listing = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "decks.tsv", NULL), &listing, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(listing, "\n", -1);
    int rows = 0;
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
        for (int first = 0; first < 2 && **line && **line != '#'; first++, rows++) {
            g_autoptr(Fight) fight =
                fight_new("terrain: [%s, %s]\nprefer: [rough, gully, pond, marsh]", cells[first], cells[1 - first]);
            g_autoptr(Table) table = fight_deal(fight, 1);
            g_autofree char *deck = deck_text(&table->deal.deck, fight->rules);
            g_assert_cmpstr(deck, ==, cells[2]);
        }
    }
    g_assert_cmpint(rows, ==, 72); /* 36 pairs, each way round */
}

static void test_force_order_never_matters(void)
{
    g_autoptr(Fight) fight = fight_new("forces: [A, B, C, D, E, F, G, H]");
    Battle *battle = &fight->scenario->battle;
    Random random = random_from(1);
    for (int seed = 0; seed < 300; seed++) {
        battle->force_count = 2 + random_below(&random, LIMIT_FORCES - 1);
        for (int i = 0; i < battle->force_count; i++)
            battle->forces[i].landscape =
                &fight->rules->landscapes[random_below(&random, fight->rules->landscape_count)];
        g_autoptr(Table) before = fight_deal(fight, seed);
        for (int i = battle->force_count - 1; i > 0; i--) {
            const int other = random_below(&random, i + 1);
            const Landscape *held = battle->forces[i].landscape;
            battle->forces[i].landscape = battle->forces[other].landscape;
            battle->forces[other].landscape = held;
        }
        g_autoptr(Table) after = fight_deal(fight, seed);
        g_assert_true(memcmp(&before->deal.deck, &after->deal.deck, sizeof(Deck)) == 0);
        g_assert_cmpint(deck_size(&after->deal.deck), ==, 20);
    }
}

/* Every way to put none, one or two forces in each green landscape, with each ★ the last to leave. */
static void test_replacements_are_the_most_any_fight_adds(void)
{
    enum { GREEN_LANDSCAPES = 5, WAYS = 243 };
    g_autoptr(Fight) fight = fight_new("forces: [A, B, C, D, E, F, G, H]\nprefer: [marsh, pond, gully, rough]");
    const Rules *rules = fight->rules;
    Battle *battle = &fight->scenario->battle;
    Deck most = {0};
    for (int way = 0; way < WAYS; way++) {
        int placed = 0;
        for (int i = 0; i < LIMIT_FORCES; i++)
            battle->forces[i].landscape = &rules->landscapes[0];
        for (int landscape = 1, rest = way; landscape <= GREEN_LANDSCAPES; landscape++, rest /= 3)
            for (int n = 0; n < rest % 3; n++, placed++)
                battle->forces[placed % LIMIT_FORCES].landscape = &rules->landscapes[landscape];
        for (int turn = 0; turn < 4 && placed <= LIMIT_FORCES; turn++) {
            g_ptr_array_add(fight->scenario->prefer, g_ptr_array_remove_index(fight->scenario->prefer, 0));
            g_autoptr(Table) table = fight_deal(fight, 1);
            for (int i = 0; i < rules->terrain_count; i++)
                most.of[i] = MAX(most.of[i], table->deal.deck.of[i] - rules->base.of[i]);
        }
    }
    g_autofree char *found = deck_text(&most, rules), *set = deck_text(&rules->replacements, rules);
    g_assert_cmpstr(found, ==, "high-hill=4 hill=2 impassable=1 low-hill=4 marsh=2 river=1 wooded-hill=4 woods=4");
    g_assert_cmpstr(set, ==, found);
}

static void expect_order(const char *scenario, const char *expected)
{
    g_autoptr(Fight) fight = fight_new("%s", scenario);
    g_autoptr(Table) table = fight_deal(fight, 1);
    g_autoptr(GString) order = g_string_new("");
    FOR_EACH_IN (const DrawnCard, card, table->deal.cards)
        g_string_append(order, table->battle.forces[card->force].name);
    g_assert_cmpstr(order->str, ==, expected);
}

static void test_draw_orders(void)
{
    const char *const orders[] = {"WLWLWLWL", "WWLWLWLL", "WWWLWLLL", "WWWWLLLL", "WWWWWLLLL"};
    for (int margin = 1; margin <= 5; margin++) {
        g_autofree char *scenario =
            g_strdup_printf("forces: [{name: L, contact: 1}, {name: W, contact: %d}]", 1 + margin);
        expect_order(scenario, orders[margin - 1]);
    }
    expect_order("forces: [{name: C, contact: 1}, {name: A, contact: 6}, {name: B, contact: 4}]", "AABCABCABCBC");
    expect_order("draws: all\nforces: [{name: W, contact: 3}, {name: L, contact: 1}]", "WWLWLWLWLWLWLWLWLWLW");
}

static void test_a_tie_is_settled_by_chance(void)
{
    g_autoptr(Fight) fight = fight_new("forces: [{contact: 3}, {contact: 3}]");
    int second_starts = 0;
    for (int seed = 0; seed < 100; seed++) {
        g_autoptr(Table) table = fight_deal(fight, seed);
        const int first = table_card(table, 0)->force;
        second_starts += first;
        for (int i = 0; i < 8; i++)
            g_assert_cmpint(table_card(table, i)->force, ==, (first + i) % 2);
    }
    g_assert_true(second_starts > 30 && second_starts < 70);
}

static void test_the_deck_runs_out(void)
{
    g_autoptr(Fight) fight = fight_new("forces: [A, B, C, D, E, F]");
    g_autoptr(Table) table = fight_deal(fight, 1);
    g_assert_cmpuint(table->deal.cards->len, ==, 20);
    g_assert_nonnull(strstr(table->notes->str, "ran out"));
}

static void test_skipped_steps_are_reported(void)
{
    g_autoptr(Fight) fight = fight_new("terrain: [hills, hills, forest, forest, forested-hills]");
    g_autoptr(Table) table = fight_deal(fight, 1);
    g_assert_cmpuint(table->deal.skipped->len, ==, 1);
    g_assert_nonnull(strstr(table->notes->str, "Skipped for forest: no ★ card"));
}

static void test_odds_of_no_woods(void)
{
    g_autoptr(Fight) fight = fight_new("terrain: forest");
    g_autoptr(Table) table = fight_deal(fight, 1);
    const int woods = rules_index(fight->rules, rules_find_card(fight->rules, "woods"));
    g_assert_cmpfloat_with_epsilon(1 - deck_odds(&fight->rules->base, woods, 8), 0.347, 0.0005);
    g_assert_cmpfloat_with_epsilon(1 - deck_odds(&table->deal.deck, woods, 8), 0.024, 0.0005);
}

static void test_chance_spares_a_recorded_star(void)
{
    g_autoptr(Fight) fight = fight_new("terrain: forest\ncards: [pond, gully]");
    for (int seed = 0; seed < 20; seed++) {
        g_autoptr(Table) table = fight_deal(fight, seed);
        g_assert_cmpstr(table_card(table, 1)->terrain->id, ==, "gully");
    }
}

/* People share seeds, so this deal may never change. */
static void test_a_released_seed_keeps_its_deal(void)
{
    g_autoptr(Fight) fight = fight_new("terrain: [forest, hills]");
    g_autoptr(Table) table = fight_deal(fight, 1971);
    g_autofree char *deck = deck_text(&table->deal.deck, fight->rules);
    g_autoptr(GString) deal = g_string_new(deck);
    g_string_append_printf(deal, "; %d-%d;", table->deal.throws[0], table->deal.throws[1]);
    FOR_EACH_IN (const DrawnCard, card, table->deal.cards)
        g_string_append_printf(deal, " %d:%s", card->force, card->terrain->id);
    g_assert_cmpstr(deal->str, ==,
                    "blank=8 hill=4 pond=1 river=2 rough=1 woods=4; 4-1; "
                    "0:hill 0:blank 0:blank 1:pond 0:hill 1:woods 1:woods 1:rough");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deck/pairs", test_every_pair_of_landscapes);
    g_test_add_func("/deck/force-order", test_force_order_never_matters);
    g_test_add_func("/deck/replacements", test_replacements_are_the_most_any_fight_adds);
    g_test_add_func("/deck/skipped", test_skipped_steps_are_reported);
    g_test_add_func("/deck/odds", test_odds_of_no_woods);
    g_test_add_func("/deck/recorded-star", test_chance_spares_a_recorded_star);
    g_test_add_func("/draw/orders", test_draw_orders);
    g_test_add_func("/draw/tie", test_a_tie_is_settled_by_chance);
    g_test_add_func("/draw/runs-out", test_the_deck_runs_out);
    g_test_add_func("/draw/released-seed", test_a_released_seed_keeps_its_deal);
    return g_test_run();
}
