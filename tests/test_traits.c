/* What house rules may do with a terrain's traits. SANDTABLE_STRIDE=1 lays every mix of them that is allowed. */
#include "support.h"

#include "table/check.h"
#include "table/saved.h"
#include "yaml/parse.h"

static const char *const CHOICES[] = {"grows", "yields",   "spring", "basin",    "built", "solid",
                                      "rigid", "windward", "graded", "standard", "flows", "finite"};

static Rules *load(Report *report, const char *terrains)
{
    g_autofree char *text = g_strdup_printf("terrain: {%s}", terrains);
    g_autoptr(Node) house = tree_parse(report, report_add_source(report, "rules.yaml", text));
    return rules_load(NULL, report, house, NULL);
}

static Traits traits_of_ours(const char *terrains)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Rules) rules = load(report, terrains);
    g_assert_cmpint(report_error_count(report), ==, 0);
    return rules_find_terrain(rules, "ours", WANT_ANY)->traits;
}

static void test_like_keeps_them_until_the_shape_changes(void)
{
    const Traits patch = traits_of_shape(SHAPE_PATCH);
    g_assert_cmpuint(traits_of_ours("ours: {}"), ==, patch);
    g_assert_cmpuint(traits_of_ours("ours: {traits: {area: yes, stacked: no}}"), ==, patch);
    g_assert_cmpuint(traits_of_ours("a: {traits: {spring: yes}}, ours: {like: a, shape: patch, traits: {grows: no}}"),
                     ==, TRAIT_AREA | TRAIT_YIELDS | TRAIT_SPRING);
    g_assert_cmpuint(traits_of_ours("a: {traits: {spring: yes}}, ours: {like: a, shape: wadi}"), ==,
                     TRAIT_LINEAR | TRAIT_CHANNEL);
}

static void test_faults_are_located(void)
{
    static const char *const CASES[][3] = {
        {"ours: {traits: {stacked: yes}}", "1:36", "a `patch` shape never has the trait `stacked`"},
        {"road: {traits: {traffic: no}}", "1:36", "a `road` shape always has the trait `traffic`"},
        {"hill: {traits: {grows: yes}}", "1:34", "a `hill` shape never has the trait `grows`"},
        {"ours: {traits: {rigid: yes}}", "1:34", "write `grows: no`"},
        {"river: {traits: {finite: yes}}", "1:36", "write `flows: no`"},
        {"ours: {like: ruin, traits: {yields: yes}}", "1:47", "write `solid: no`"},
        {"hill: {traits: {rigid: yes}}", "1:34", "a `hill` shape never has the trait `rigid`"},
        {"ours: {traits: {sollid: yes}}", "1:27", "`solid`"},
        {"ours: {traits: {solid: perhaps}}", "1:34", "perhaps"},
        {"ours: {traits: [solid]}", "1:18", "`traits` takes"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(Report) report = report_new();
        rules_free(load(report, CASES[i][0]));
        g_autofree char *said = report_render(report);
        if (report_error_count(report) != 1 || !strstr(said, CASES[i][1]) || !strstr(said, CASES[i][2]))
            g_error("%s\n%s", CASES[i][0], said);
    }
}

/* How many of our features, over a few tables, pass the test. */
static int count_where(const char *terrain, bool (*test)(const Table *table, const Feature *feature), int *all)
{
    g_autoptr(Fight) fight =
        fight_new("{table: 12x6, draws: 0, lines: [road], rules: {deck: {ours: 6}, terrain: {ours: {%s}}},"
                  " cards: [ours, ours, ours, ours, ours, ours]}",
                  terrain);
    int count = 0;
    *all = 0;
    for (int seed = 0; seed < 8; seed++) {
        g_autoptr(Table) table = fight_roll(fight, seed);
        FOR_EACH (const Feature, feature, table->features) {
            const bool ours = g_str_equal(feature->terrain->id, "ours");
            *all += ours;
            count += ours && test(table, feature);
        }
    }
    return count;
}

static bool lies_across_wind(const Table *table, const Feature *feature)
{
    return fabs(remainder(feature->angle_deg + 90 - table->wind_deg, 360)) < 0.1;
}

static bool is_off_road(const Table *table, const Feature *feature)
{
    const Path *road = ((const Feature *)table->features->pdata[0])->path;
    for (int i = 0; i < road->count; i++)
        if (ring_contains(feature->outline, road->at[i]))
            return false;
    return true;
}

static bool is_no_larger(G_GNUC_UNUSED const Table *table, const Feature *feature)
{
    return box_width(feature_extent(feature)) < feature->terrain->length_mm + 0.1;
}

static bool is_made_anew(G_GNUC_UNUSED const Table *table, const Feature *feature)
{
    return !feature_is_standard(feature);
}

static void test_traits_change_the_table(void)
{
    static const struct {
        const char *plain, *changed;
        bool (*test)(const Table *table, const Feature *feature);
    } CASES[] = {
        {"like: outcrop", "like: outcrop, traits: {windward: yes}", lies_across_wind},
        {"like: woods", "like: woods, traits: {yields: no}", is_off_road},
        {"like: village", "like: village, traits: {solid: yes}", is_off_road},
        {"like: pond", "like: pond, traits: {grows: no, rigid: yes}", is_no_larger},
        {"like: hill", "like: hill, traits: {standard: no}", is_made_anew},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int all = 0;
        const int plain = count_where(CASES[i].plain, CASES[i].test, &all);
        g_assert_cmpint(plain, <, all);
        const int changed = count_where(CASES[i].changed, CASES[i].test, &all);
        g_assert_cmpint(all, >, 0);
        g_assert_cmpint(changed, ==, all);
    }
}

/* "grows: yes, yields: no, ..."; or NULL if that mix is refused. */
static char *allowed_mix(Shape shape, int mix)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < COUNT_OF(CHOICES); i++)
        g_string_append_printf(text, "%s%s: %s", i ? ", " : "{", CHOICES[i], mix >> i & 1 ? "yes" : "no");
    g_string_append_c(text, '}');
    g_autoptr(Node) map = tree_parse(report, report_add_source(report, "traits.yaml", text->str));
    traits_read(report, map, shape, traits_of_shape(shape));
    return report_error_count(report) ? NULL : g_strdup(text->str);
}

static void lay_mix(Shape shape, const char *traits, int seed)
{
    static const char *const WAYS[] = {
        "draws: 0, cards: [ours, ours, river, {card: ours, at: [20, 24]}], forces: [{name: Red, sangars: 2}, Blue]",
        "draws: 0, features: [{kind: ours, count: 3}, {kind: village}], objectives: 3, symmetry: turn",
        "method: {name: ours, rules: [{gap: 2in}], steps: [{place: ours, count: 2}]}",
    };
    const char *size = traits_of_shape(shape) & TRAIT_AREA ? "size: 11x8in" : "size: 20x2in";
    g_autoptr(Fight) fight =
        fight_new("{lines: [road], %s, rules: {deck: {ours: 6}, terrain: {ours: {shape: %s, %s, traits: %s}}}}",
                  WAYS[seed % COUNT_OF(WAYS)], SHAPE_NAMES[shape], size, traits);
    g_autoptr(Table) table = fight_roll(fight, seed);
    g_autoptr(GArray) breaches = table_check(table, fight->scenario->preferences.spacing_mm);
    FOR_EACH_IN (const Breach, breach, breaches)
        g_test_fail_printf("%s %s, seed %d: %s", SHAPE_NAMES[shape], traits, seed, breach->message);

    g_autoptr(Node) saved = saved_tree(table);
    g_autoptr(Rules) rules = rules_load(NULL, fight->report, node_get(saved, "rules"), NULL);
    g_autoptr(Table) again = saved_read(fight->report, saved, rules);
    g_assert_nonnull(again);
    g_assert_cmpuint(rules_find_terrain(rules, "ours", WANT_ANY)->traits, ==,
                     rules_find_terrain(fight->rules, "ours", WANT_ANY)->traits);
}

static void test_every_mix_is_laid_soundly(void)
{
    const int stride = setting("SANDTABLE_STRIDE", 13);
    int count = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int mix = 0; mix < 1 << COUNT_OF(CHOICES) && traits_of_shape(shape) & (TRAIT_AREA | TRAIT_CHANNEL);
             mix++) {
            g_autofree char *traits = allowed_mix(shape, mix);
            for (int way = 0; traits && count % stride == 0 && way < 3; way++)
                lay_mix(shape, traits, 3 * count + way);
            count += traits != NULL;
        }
    }
    g_test_message("%d mixes", count);
    g_assert_cmpint(count, >, 500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/traits/like", test_like_keeps_them_until_the_shape_changes);
    g_test_add_func("/traits/faults", test_faults_are_located);
    g_test_add_func("/traits/tables", test_traits_change_the_table);
    g_test_add_func("/traits/mixes", test_every_mix_is_laid_soundly);
    return g_test_run();
}
