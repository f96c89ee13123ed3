/* People share seeds, so what each gives is kept on record. */
#include "support.h"
#include "varied.h"

#include "table/saved.h"
#include "yaml/json.h"

static GStrv read_lines(const char *name)
{
    g_autoptr(GBytes) bytes = file_bytes(g_test_get_filename(G_TEST_DIST, name, NULL));
    return g_strsplit(g_bytes_get_data(bytes, NULL), "\n", -1);
}

static void append_exchanges(GString *text, const GArray *exchanges)
{
    FOR_EACH_IN (const Exchange, exchange, exchanges)
        g_string_append_printf(text, "%s>%s:%s ", exchange->out ? exchange->out->id : ANY_STAR, exchange->in->id,
                               exchange->cause);
    g_string_append_c(text, '|');
}

static char *deal_text(const Table *table)
{
    GString *text = g_string_new("");
    for (int i = 0; i < table->rules->terrain_count; i++)
        if (table->deal.deck.of[i])
            g_string_append_printf(text, "%s=%d ", table->rules->terrains[i].id, table->deal.deck.of[i]);
    append_exchanges(text, table->deal.exchanges);
    append_exchanges(text, table->deal.skipped);
    for (int i = 0; i < table->battle.force_count; i++)
        g_string_append_printf(text, "%d ", table->deal.throws[i]);
    FOR_EACH_IN (const DrawnCard, card, table->deal.cards)
        g_string_append_printf(text, "%s:%s ", table->battle.forces[card->force].name, card->terrain->id);
    return g_string_free(text, FALSE);
}

/* The fixture has a digest of that text for each varied deal, as version 1.0.0 made it. Never make it again. */
static void test_released_deals_stand(void)
{
    g_auto(GStrv) lines = read_lines("fixtures/deals-1.0.txt");
    int count = 0;
    for (; *lines[count]; count++) {
        g_autofree char *scenario = varied_deal(count);
        g_autoptr(Fight) fight = fight_new("%s", scenario);
        g_autoptr(Selection) selection =
            select_terrain(fight->report, fight->scenario, fight->scenario->battle.seed, NULL);
        g_autofree char *deal = deal_text(selection->bare);
        if (!g_str_equal(digest_of(deal).text, lines[count]))
            g_error("this is no longer dealt as it was:\n%s\n%s", scenario, deal);
    }
    g_assert_cmpint(count, ==, 1000);
}

static void drop_if_empty(Node *root, const char *key)
{
    if (node_count(node_get(root, key)) == 0)
        node_unset(root, key);
}

/* A digest holds for the format in which it was recorded. This takes out what the next format added, but only what
 * says nothing more about the table. */
static void lower_format(Node *root, int format)
{
    node_set_number(root, "format", format);
    node_unset(root, "relief");
    node_unset(root, "facing");
    FOR_EACH (const Node, feature, node_get(root, "features")->items) {
        node_unset((Node *)node_get(feature, "owned"), "size");
        node_unset((Node *)node_get(feature, "owned"), "namesake");
    }
    if (format == 1 && read_says(node_get(root, "method"), "chainmail")) {
        node_unset(root, "method");
        drop_if_empty(root, "zones");
        drop_if_empty(root, "objectives");
        drop_if_empty(root, "entries");
    }
}

static ShortText entry_of(const Node *root)
{
    g_autofree char *saved = tree_to_json(root);
    return short_text("%s %2d", digest_of(saved).text, node_count(node_get(root, "features")));
}

/* The recorded entry, if the table gives it in any format; or else today's. */
static ShortText catalogue_entry(const Table *table, const char *recorded)
{
    g_autoptr(Node) root = saved_tree(table);
    const ShortText today = entry_of(root);
    for (int format = SAVED_FORMAT - 1; format > 0; format--) {
        lower_format(root, format);
        if (g_str_equal(entry_of(root).text, recorded))
            return entry_of(root);
    }
    return today;
}

/* Placement may improve, but never by accident. If it is meant, run this with SANDTABLE_RECORD=1. */
static void test_the_catalogue(void)
{
    g_auto(GStrv) lines = read_lines("catalogue.tsv");
    g_autoptr(GString) now = g_string_new("");
    int tables = 0, changed = 0;
    for (char **line = lines; **line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, "\t", 2);
        if (**line == '#') {
            g_string_append_printf(now, "%s\n", *line);
            continue;
        }
        g_autoptr(Fight) fight = fight_new("%s", cells[1]);
        g_autoptr(Table) table = roll_seed(fight->report, fight->scenario, fight->scenario->battle.seed);
        const ShortText entry = catalogue_entry(table, cells[0]);
        g_string_append_printf(now, "%s\t%s\n", entry.text, cells[1]);
        tables++;
        if (!g_str_equal(entry.text, cells[0]) && ++changed)
            g_test_message("was %s, is %s: %s", cells[0], entry.text, cells[1]);
    }
    g_assert_cmpint(tables, >=, 30);
    if (setting("SANDTABLE_RECORD", 0))
        g_assert_true(g_file_set_contents(g_test_get_filename(G_TEST_DIST, "catalogue.tsv", NULL), now->str, -1, NULL));
    else
        g_assert_cmpint(changed, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seeds/deals", test_released_deals_stand);
    g_test_add_func("/seeds/catalogue", test_the_catalogue);
    return g_test_run();
}
