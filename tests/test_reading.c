/* What the program itself takes from a saved table. Saving one again copies its file, so no test from outside
 * could tell that something had gone unread. */
#include "support.h"

#include "scenario/keys.h"
#include "table/saved.h"
#include "upgrade/upgrade.h"
#include "yaml/json.h"

/* Later versions may add keys. */
static void expect_holds(const Node *read, const Node *given)
{
    if (!read || read->kind != given->kind || g_strcmp0(read->text, given->text) != 0 ||
        (given->kind == NODE_LIST && node_count(read) != node_count(given)))
        g_error("this was not read as it was saved: %s", tree_to_json(given));
    for (int i = 0; given->items && i < LENGTH(given->items); i++) {
        const Node *part = given->items->pdata[i];
        if (part->kind != NODE_EMPTY)
            expect_holds(part->key ? node_get(read, part->key) : node_at(read, i), part);
    }
}

static void test_a_fixture_is_read_whole(const void *name)
{
    const char *const *elsewhere = NAMES("rules", "theme", "paper", "thickness", "figures", "scenario");
    g_autoptr(Report) report = report_new();
    const char *path = g_test_get_filename(G_TEST_DIST, "fixtures", name, NULL);
    g_autoptr(GBytes) bytes = file_bytes(path);
    g_autoptr(Node) given = tree_parse_json(report, source_decode(report, path, bytes)), lifted = node_copy(given);
    g_assert_true(upgrade_saved(report, lifted));
    g_autoptr(Rules) rules = rules_load(NULL, report, node_get(lifted, "rules"), node_get(lifted, "procedure"));
    g_autoptr(Table) table = saved_read(report, lifted, rules);
    keys_load(table, report, lifted);
    g_assert_cmpint(report_error_count(report), ==, 0);
    g_autoptr(Node) read = saved_tree(table);
    node_unset(given, "format");
    FOR_EACH (const Node, part, given->items)
        if (!g_strv_contains(elsewhere, part->key))
            expect_holds(node_get(read, part->key), part);
}

static void expect_as_the_c_library(double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *text = number_to_text(number);
    g_assert_cmpstr(text, ==, g_ascii_formatd(digits, sizeof digits, "%.12g", number + 0.0));
    Measure measure;
    g_assert_true(measure_parse(text, &measure));
    g_assert_cmpfloat(measure.value, ==, g_ascii_strtod(text, NULL));
}

static void test_numbers_go_to_text_and_back(void)
{
    static const double OTHERS[] = {-0.0, 0.001, 0.1 + 0.2, 3 * 25.4, 9999999.99, 1e7, 4294967295.0, -1e300};
    for (int hundredths = -20000; hundredths <= 20000; hundredths++)
        expect_as_the_c_library(hundredths / 100.0);
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        expect_as_the_c_library(OTHERS[i]);
    for (const char *const *text = NAMES("", "-", ".", "1.", "1.2.3", "--1", "1-"); *text; text++)
        g_assert_false(measure_parse(*text, &(Measure){0}));
}

int main(int argc, char **argv)
{
    static const char *const FIXTURES[] = {"format-1.table.json",        "format-2.table.json",
                                           "format-2-method.table.json", "format-3.table.json",
                                           "baselines-1.1.table.json",   "all-sea-1.1.table.json",
                                           "specks-1.1.table.json",      "owned-edge-1.1.table.json"};
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < COUNT_OF(FIXTURES); i++)
        g_test_add_data_func(short_text("/reading/%s", FIXTURES[i]).text, FIXTURES[i], test_a_fixture_is_read_whole);
    g_test_add_func("/reading/numbers", test_numbers_go_to_text_and_back);
    return g_test_run();
}
