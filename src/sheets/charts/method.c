/* A method's steps, tables and rules, for players who would throw the dice themselves. */
#include "sheets/charts/chart.h"

#include "table/bearings.h"

enum { SHORT_CELL_CHARS = 110 }; /* with no longer cell than this, a table fits half the page */

static void add_list(Chart *chart, const char *heading, const Node *list, bool numbered)
{
    g_autoptr(Column) column = sheet_column(&chart->sheet, 1, heading);
    for (int i = 0; i < node_count(list); i++)
        chart_add_rule(chart, column, numbered ? short_text("%d.", i + 1).text : NULL, node_at(list, i)->text);
    sheet_flow(&chart->sheet, column);
}

static bool is_narrow(const Node *rows)
{
    FOR_EACH (const Node, row, rows->items)
        for (int i = 0; i < node_count(row); i++)
            if (i > 1 || g_utf8_strlen(node_at(row, i)->text, -1) > SHORT_CELL_CHARS)
                return false;
    return true;
}

/* Returns whether it marks a row or column as this fight's. */
static bool add_table(Column *column, const Node *table)
{
    const Node *rows = node_get(table, "rows"), *heads = node_at(rows, 0);
    const int count = node_count(heads);
    Heading headings[MOST_CELLS + 1] = {{0}};
    bool starred = false;
    double longest_key = 0;
    FOR_EACH (const Node, row, rows->items)
        longest_key = fmax(longest_key, (double)g_utf8_strlen(node_at(row, 0)->text, -1));
    for (int i = 0; i < count; i++)
        headings[i] = (Heading){node_at(heads, i)->text, i ? 4.0 / MIN(count - 1, 3) : clamp(longest_key / 9, 1, 3),
                                ALIGN_LEFT, i == 0 && count > 1};
    const int first = LENGTH(column->strips);
    column_heading(column, node_get(table, "title")->text);
    Grid *grid = grid_new(column, column->body, headings);
    FOR_EACH (const Node, row, rows->items) {
        const char *cells[MOST_CELLS];
        for (int i = 0; i < count; i++) {
            cells[i] = node_at(row, i)->text;
            starred = starred || g_str_has_suffix(cells[i], "★");
        }
        if (row != heads)
            grid_row(grid, cells, 0);
    }
    grid_finish(grid);
    /* A short table is of no use in two halves. */
    for (int i = first; i + 1 < LENGTH(column->strips) && node_count(rows) <= 15; i++)
        ((Strip *)column->strips->pdata[i])->keeps_next = true;
    return starred;
}

/* Returns whether any is marked. */
static bool add_tables(Chart *chart, const Node *tables, bool narrow)
{
    const int across = narrow && box_width(chart->sheet.body) > 150 ? 2 : 1;
    g_autoptr(Column) column = sheet_column(&chart->sheet, across, NULL);
    bool starred = false;
    FOR_EACH (const Node, table, tables->items)
        if (is_narrow(node_get(table, "rows")) == narrow)
            starred = add_table(column, table) || starred;
    sheet_flow(&chart->sheet, column);
    return starred;
}

static void restate_bearings(Node *node, const Battle *battle)
{
    if (node->text) {
        g_autofree char *old = node->text;
        node->text = bearings_restate(battle, old);
    }
    FOR_EACH (Node, item, node_children(node))
        restate_bearings(item, battle);
}

void chart_method(Chart *chart)
{
    g_autoptr(Node) procedure = node_copy(chart->table->procedure);
    restate_bearings(procedure, &chart->table->battle);
    add_list(chart, "Steps", node_get(procedure, "steps"), true);
    const bool wide_starred = add_tables(chart, node_get(procedure, "charts"), false);
    if (add_tables(chart, node_get(procedure, "charts"), true) || wide_starred) {
        g_autoptr(Column) column = sheet_column(&chart->sheet, 1, NULL);
        column_text(column, column->small, NULL, "★ marks what was chosen for this battle.");
        sheet_flow(&chart->sheet, column);
    }
    add_list(chart, "Rules for laying", node_get(procedure, "rules"), false);
    add_list(chart, "About this method", node_get(procedure, "notes"), false);
}
