#include "support.h"

#include "scenario/keys.h"
#include "scenario/read.h"
#include "table/saved.h"
#include "yaml/json.h"
#include "yaml/parse.h"

static void expect_no_errors(const Report *report, const char *about)
{
    if (report_error_count(report))
        g_error("%s\n%s", about, report_render(report));
}

Fight *fight_new(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Fight *fight = g_new(Fight, 1);
    fight->report = report_new();
    fight->tree = tree_parse(fight->report, report_add_source(fight->report, "test.yaml", text));
    g_auto(MethodChoice) method_choice = method_choice_read(
        fight->report, node_get(node_get(fight->tree, "held") ? node_get(fight->tree, "held") : fight->tree, "method"));
    fight->rules = rules_load(NULL, fight->report, node_get(fight->tree, "rules"), method_choice.tree);
    fight->scenario = scenario_read(NULL, fight->report, fight->tree, fight->rules, NULL);
    expect_no_errors(fight->report, text);
    return fight;
}

void fight_free(Fight *fight)
{
    scenario_free(fight->scenario);
    rules_free(fight->rules);
    node_free(fight->tree);
    report_free(fight->report);
    g_free(fight);
}

Table *fight_deal(const Fight *fight, int seed)
{
    g_autofree char *text = g_strdup_printf("%d", seed);
    g_autoptr(Selection) selection = select_terrain(fight->report, fight->scenario, text, NULL);
    expect_no_errors(fight->report, text);
    return g_steal_pointer(&selection->bare);
}

Table *fight_roll(const Fight *fight, int seed)
{
    g_autofree char *text = g_strdup_printf("%d", seed);
    Table *table = roll_seed(fight->report, fight->scenario, text);
    expect_no_errors(fight->report, text);
    return table;
}

GBytes *file_bytes(const char *path)
{
    char *text = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &text, &size, NULL));
    return g_bytes_new_take(text, size);
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

int count_of_shape(const Table *table, Shape shape)
{
    int count = 0;
    FOR_EACH (const Feature, feature, table->features)
        count += feature->terrain->shape == shape;
    return count;
}

Node *saved_tree(const Table *table)
{
    g_autoptr(Node) saved = saved_write(table);
    Node *root = node_new(NODE_MAP, NOWHERE);
    node_set(root, "format", node_copy(node_get(saved, "format")));
    node_set(root, "method", node_copy(node_get(saved, "method")));
    keys_save(root, &table->battle);
    node_merge(root, saved);
    return root;
}

char *saved_text(const Table *table)
{
    g_autoptr(Node) root = saved_tree(table);
    return tree_to_json(root);
}

ShortText digest_of(const char *text)
{
    g_autofree char *whole = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return short_text("%.8s", whole);
}

int setting(const char *name, int fallback)
{
    return g_getenv(name) ? (int)g_ascii_strtoll(g_getenv(name), NULL, 10) : fallback;
}

int height_by_outlines(const Table *table, Point at)
{
    int height = 0;
    FOR_EACH (const Feature, feature, table->features) {
        for (int i = 0; i < feature->stack.count; i++)
            height += ring_contains(feature->stack.layers[i], at);
        if (feature_is_contour(feature) && ring_contains(feature->outline, at))
            height += feature_has(feature, TRAIT_RAISES) ? 1 : -1;
    }
    return height;
}
