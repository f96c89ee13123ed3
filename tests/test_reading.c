/* What the program itself takes from a saved table. Saving one again gives back whatever reading passed over, so no
 * test from outside could tell that something had gone unread. */
#include "support.h"

#include "table/saved.h"
#include "yaml/json.h"

/* Later versions may add keys. */
static void expect_holds(const Node *read, const Node *given)
{
    if (!read || read->kind != given->kind || g_strcmp0(read->text, given->text) != 0 ||
        (given->kind == NODE_LIST && node_count(read) != node_count(given)))
        g_error("this was not read as it was saved: %s", tree_to_json(given));
    for (int i = 0; given->items && i < LENGTH(given->items); i++) {
        const Node *part = given->items->pdata[i];
        expect_holds(part->key ? node_get(read, part->key) : node_at(read, i), part);
    }
}

static void test_format_1_is_read_whole(void)
{
    static const char *const READ_ELSEWHERE[] = {"rules", "theme", "paper", "scenario", NULL};
    g_autoptr(Report) report = report_new();
    const char *path = g_test_get_filename(G_TEST_DIST, "fixtures", "format-1.table.json", NULL);
    g_autoptr(GBytes) bytes = file_bytes(path);
    g_autoptr(Node) given = tree_parse_json(report, source_decode(report, path, bytes));
    g_autoptr(Rules) rules = rules_load(NULL, report, node_get(given, "rules"), NULL);
    g_autoptr(Table) table = saved_read(report, given, rules);
    g_assert_cmpint(report_error_count(report), ==, 0);
    g_autoptr(Node) read = saved_write(table, 1);
    FOR_EACH (const Node, part, given->items)
        if (!g_strv_contains(READ_ELSEWHERE, part->key))
            expect_holds(node_get(read, part->key), part);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reading/format-1", test_format_1_is_read_whole);
    return g_test_run();
}
