/* What `pin` writes gives the table back, and is sound under any seed. */
#include "sandtable.h"
#include "support.h"
#include "varied.h"

#include "base/random.h"
#include "table/check.h"

#define WITHIN_MM 2.0

static char *pin(const char *scenario, const char *keep)
{
    g_autoptr(Sandtable) core = sandtable_new(&(Host){.font_files = (const char *const[]){NULL}});
    g_autoptr(Report) report = report_new();
    g_autoptr(Job) job = sandtable_start(core, report, &(Options){.values = {[OPTION_KEEP] = keep}});
    g_autoptr(GBytes) text = g_bytes_new(scenario, strlen(scenario));
    g_autoptr(Output) output =
        sandtable_load(job, "test.yaml", text) ? sandtable_make(job, PRODUCT_PINS, FORMAT_TEXT, "") : NULL;
    if (!output)
        g_error("%s\n%s", scenario, report_render(report));
    GBytes *bytes = ((const NamedBytes *)output->files->pdata[0])->bytes;
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static double stray(const Path *a, const Path *b, bool closed)
{
    double most = 0;
    for (int i = 0; i < a->count + b->count; i++)
        most = fmax(most,
                    i < a->count ? path_distance(b, a->at[i], closed) : path_distance(a, b->at[i - a->count], closed));
    return most;
}

static bool is_same_feature(const Feature *a, const Feature *b)
{
    bool same = g_str_equal(a->terrain->id, b->terrain->id) && a->stack.count == b->stack.count &&
                a->branch == b->branch && g_strcmp0(a->name, b->name) == 0 &&
                point_distance(a->mark, b->mark) < WITHIN_MM && stray(a->outline, b->outline, true) < WITHIN_MM &&
                (!feature_has(a, TRAIT_LINEAR) || stray(a->path, b->path, false) < WITHIN_MM);
    for (int i = 0; same && i < a->stack.count; i++)
        same = stray(a->stack.layers[i], b->stack.layers[i], true) < WITHIN_MM;
    return same;
}

static const char *deal_difference(const Table *a, const Table *b)
{
    if (memcmp(&a->deal.deck, &b->deal.deck, sizeof a->deal.deck) != 0 || a->deal.cards->len != b->deal.cards->len ||
        a->unplaced->len != b->unplaced->len)
        return "the deck, or what is not placed";
    for (int i = 0; i < LENGTH(a->deal.cards); i++) {
        const DrawnCard *first = table_card(a, i), *second = table_card(b, i);
        if (!g_str_equal(first->terrain->id, second->terrain->id) || first->force != second->force ||
            point_distance(first->at, second->at) > WITHIN_MM)
            return "a card";
    }
    return NULL;
}

/* What differs, or NULL. */
static const char *difference(const Table *a, const Table *b)
{
    if (a->features->len != b->features->len || a->crossings->len != b->crossings->len ||
        a->deployment.objectives->len != b->deployment.objectives->len ||
        a->deployment.zones->len != b->deployment.zones->len)
        return "the number of features, crossings, objectives or zones";
    if (a->battle.width_mm != b->battle.width_mm || a->battle.depth_mm != b->battle.depth_mm)
        return "the table's size";
    FOR_EACH (const Feature, feature, a->features) {
        const Feature *other = b->features->pdata[feature_at];
        if (!is_same_feature(feature, other) || feature->card != other->card ||
            !g_str_equal(feature->piece, other->piece))
            return feature->terrain->id;
    }
    for (guint i = 0; i < a->crossings->len; i++) {
        const Crossing *first = &g_array_index(a->crossings, Crossing, i),
                       *second = &g_array_index(b->crossings, Crossing, i);
        if (first->kind != second->kind || stray(first->outline, second->outline, true) > WITHIN_MM)
            return "a crossing";
    }
    for (guint i = 0; i < a->deployment.objectives->len; i++)
        if (point_distance(g_array_index(a->deployment.objectives, Objective, i).at,
                           g_array_index(b->deployment.objectives, Objective, i).at) > WITHIN_MM)
            return "an objective";
    for (guint i = 0; i < a->deployment.zones->len; i++)
        if (stray(g_array_index(a->deployment.zones, Zone, i).outline,
                  g_array_index(b->deployment.zones, Zone, i).outline, true) > WITHIN_MM)
            return "a zone";
    if (!node_equal(node_get(a->procedure, "story"), node_get(b->procedure, "story")) ||
        !node_equal(node_get(a->procedure, "throws"), node_get(b->procedure, "throws")) ||
        !node_equal(node_get(a->procedure, "steps"), node_get(b->procedure, "steps")))
        return "the method's record";
    return features_have(a->features, TRAIT_WINDWARD) && a->wind_deg != b->wind_deg ? "the wind"
                                                                                    : deal_difference(a, b);
}

/* Every fifth has features by hand. */
static char *scenario_at(int index)
{
    return index % 5 == 4 ? varied_features(index) : varied_scenario(index);
}

/* Where a hedge ends hangs finely on the outlines that it meets. */
#define HEDGED                                                                                                         \
    "table: 6x4ft\nforces: [{sangars: 3}, {terrain: swamp}]\n"                                                         \
    "lines: [{kind: river, name: Wye, banks: opposite}, {kind: road, name: Way}, trail]\n"                             \
    "features:\n  - {kind: hedge, along: Way}\n  - {kind: fence, along: Wye}\n"                                        \
    "  - {kind: field, name: Acre, count: 3}\n  - {kind: wall, along: Acre}\n"

/* Cards, features by hand, landforms and every method, each with every symmetry. */
static char *scenario_to_hold(int index)
{
    static const char *const SYMMETRIES[] = {
        "", "", "", "", "symmetry: turn\n", "symmetry: mirror\n", "symmetry: none\n"};
    g_autofree char *scenario = index % 23 == 22   ? g_strdup_printf("seed: %d\n%s", index, HEDGED)
                                : index % 11 == 10 ? varied_relief(index)
                                : index % 6 == 3   ? varied_periods(index)
                                : index % 5 < 2    ? varied_method(index)
                                                   : scenario_at(index);
    return g_strconcat(scenario, SYMMETRIES[index % COUNT_OF(SYMMETRIES)], NULL);
}

/* With another seed; and every other time, with no method. */
static char *change_seed(const char *pinned, int index)
{
    g_autoptr(GRegex) lines = g_regex_new(index % 2 ? "^(seed|method):.*" : "^seed:.*", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(lines, pinned, -1, 0, "", 0, NULL);
    return g_strdup_printf("seed: other-%d\n%s%s", index, index % 2 ? "method: none\n" : "", rest);
}

/* Whether one of these breaks the same guarantee, by the same feature. */
static bool has_breach_like(const GArray *breaches, const Breach *breach)
{
    FOR_EACH_IN (const Breach, other, breaches) {
        bool same = other->guarantee == breach->guarantee && other->features->len == breach->features->len;
        FOR_EACH (const Feature, feature, breach->features)
            same = same && feature->id == ((const Feature *)other->features->pdata[feature_at])->id;
        if (same)
            return true;
    }
    return false;
}

/* The first breach, other than a named hill that is too small for its layers, or one that `before` had. That may be
 * NULL. */
static char *first_breach(const Fight *fight, const Table *table, const Table *before)
{
    const double spacing_mm = fight->scenario->preferences.spacing_mm;
    g_autoptr(GArray) breaches = table_check(table, spacing_mm),
                      old = before ? table_check(before, spacing_mm) : breaches_new();
    FOR_EACH_IN (const Breach, breach, breaches)
        if ((breach->guarantee != GUARANTEE_LAYERS || ((const Feature *)breach->features->pdata[0])->name == NULL) &&
            !has_breach_like(old, breach))
            return g_strdup(breach->message);
    return NULL;
}

/* Every line but those of `objectives`, which are given their places. A `features` on one line has its pins added. */
static void assert_text_is_kept(const char *scenario, const char *pinned)
{
    g_autoptr(GRegex) changing =
        g_regex_new("^objectives:.*(\\n[ -].*)*|^features: \\[.*\\K\\]$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(changing, scenario, -1, 0, "", 0, NULL);
    g_auto(GStrv) lines = g_strsplit(rest, "\n", -1);
    for (char **line = lines; *line; line++) {
        pinned = strstr(pinned, *line);
        if (!pinned)
            g_error("`%s` is lost from:\n%s", *line, scenario);
    }
}

static void test_keeping_all_gives_the_same_table_under_any_seed(void)
{
    double bytes = 0;
    int features = 0, failures = 0, in_full = 0;
    const int first = setting("SANDTABLE_FIRST", 0), count = setting("SANDTABLE_TABLES", 140);
    for (int i = first; i < first + count; i++) {
        g_autofree char *scenario = scenario_to_hold(i);
        g_autoptr(Fight) before = fight_new("%s", scenario);
        g_autoptr(Table) table = roll_seed(before->report, before->scenario, before->scenario->battle.seed);
        g_assert_nonnull(table);
        g_autofree char *pinned = pin(scenario, "all"), *changed = change_seed(pinned, i);
        g_autoptr(Fight) after = fight_new("%s", changed);
        g_autoptr(Table) again = fight_roll(after, i + 1000);
        g_autofree char *breach = first_breach(after, again, table);
        const char *fault = difference(table, again);
        if ((fault || breach) && ++failures)
            g_test_message("table %d: %s\n%s", i, fault ? fault : breach, scenario);
        assert_text_is_kept(scenario, pinned);
        if (strstr(pinned, "saved:")) { /* which is long, and must be rare */
            in_full++;
            continue;
        }
        const char *pins = strstr(pinned, "features:"), *record = strstr(pinned, "\nheld:");
        bytes += pins ? (double)((record ? record : pins + strlen(pins)) - pins) : 0;
        FOR_EACH (const Feature, feature, table->features)
            features += !feature_is_border(feature) && !feature_is_copy(feature);
    }
    g_test_message("%d features at %.0f bytes each; %d tables have some in full", features, bytes / features, in_full);
    g_assert_cmpint(in_full, <=, 1 + count / 40);
    g_assert_cmpint(failures, ==, 0);
    g_assert_cmpfloat(bytes / features, <=, 600);
}

static bool has_feature(const Table *table, const Feature *wanted)
{
    FOR_EACH (const Feature, feature, table->features)
        if (is_same_feature(feature, wanted))
            return true;
    return false;
}

static void test_any_subset_is_sound_under_any_seed(void)
{
    enum { SEEDS = 2 };
    int failures = 0;
    for (int first = setting("SANDTABLE_FIRST", 0), i = first; i < first + setting("SANDTABLE_TABLES", 60); i++) {
        g_autofree char *scenario = scenario_at(i);
        g_autoptr(Fight) before = fight_new("%s", scenario);
        g_autoptr(Table) table = fight_roll(before, i);
        g_autoptr(GPtrArray) kept = g_ptr_array_new();
        g_autoptr(GString) keep = g_string_new(",");
        Random random = random_stream("pins", "subset", i);
        const double share = random_between(&random, 0.1, 0.9);
        FOR_EACH (Feature, feature, table->features) {
            if (!feature_is_border(feature) && random_chance(&random, share)) {
                g_ptr_array_add(kept, feature);
                g_string_append_printf(keep, "%d,", feature->id);
            }
        }
        g_autofree char *pinned = pin(scenario, keep->str);
        g_autoptr(Fight) after = fight_new("%s", pinned);
        for (int seed = 0; seed < SEEDS; seed++) {
            g_autoptr(Report) report = report_new();
            g_autoptr(Table) again = roll_seed(report, after->scenario, short_text("%d", i + 1000 * seed).text);
            g_autofree char *fault = again ? first_breach(after, again, NULL) : report_render(report);
            FOR_EACH (const Feature, feature, kept)
                fault =
                    fault || !again || has_feature(again, feature) ? fault : g_strdup_printf("%d is lost", feature->id);
            if (fault && ++failures)
                g_test_message("table %d, keeping %s, seed %d: %s", i, keep->str, i + 1000 * seed, fault);
        }
    }
    g_assert_cmpint(failures, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pins/all", test_keeping_all_gives_the_same_table_under_any_seed);
    g_test_add_func("/pins/subsets", test_any_subset_is_sound_under_any_seed);
    return g_test_run();
}
