/* The reference charts. */
#include "sheets/charts/chart.h"
#include "table/procedure.h"

static char *make_subtitle(const Table *table)
{
    if (!table || battle_has_cards(&table->battle))
        return g_strdup("After Chainmail, the Valormr campaign rules and Arid Worlds. A ruling is ours, where they are "
                        "silent or collide.");
    if (!table->procedure)
        return g_strdup(
            "The terrain of this table, after Chainmail and Arid Worlds. A ruling is ours, where they are silent.");
    g_autofree char *credit = procedure_credit(table->procedure);
    const char *inputs = node_get(table->procedure, "inputs")->text;
    const char *after = node_get(table->procedure, "after")->text;
    const bool titled = g_str_equal(node_get(table->procedure, "title")->text, table->battle.title);
    return prose("%s%s%s%s",
                 !titled  ? credit
                 : *after ? "After "
                          : "How its terrain is chosen",
                 titled ? after : "", *inputs ? " · " : "", inputs);
}

void print_charts(Document *document, const Rules *rules, const Table *table)
{
    Chart chart = {sheet_new(document, "Reference charts", table, "Terrain by the cards"), rules, table,
                   !table || battle_has_cards(&table->battle), table && battle_is_desert(&table->battle)};
    const struct {
        void (*add)(const Chart *chart, Column *column);
        const char *heading; /* NULL if it chooses its own */
        bool wanted;
    } sections[] = {
        {chart_exchange, "The exchange", chart.cards},
        {chart_turns, "The draw", chart.cards},
        {chart_odds, NULL, chart.cards && table},
        {chart_lines, "Rivers and roads", chart.cards},
        {chart_effects, rules->chainmail ? "Terrain effects" : "Terrain", true},
        {chart_hills, "Hills", rules->chainmail},
        {chart_desert, NULL, rules->arid},
        {chart_desert_rules, NULL, rules->arid},
        {chart_weather, "Weather", true},
    };
    g_autofree char *subtitle = make_subtitle(table);
    sheet_begin(&chart.sheet, sheet_size(&chart.sheet, false), subtitle);
    if (table && table->procedure)
        chart_method(&chart);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        g_autoptr(Column) column = sheet_column(&chart.sheet, 1, sections[i].heading);
        if (sections[i].wanted)
            sections[i].add(&chart, column);
        sheet_flow(&chart.sheet, column);
    }
}
