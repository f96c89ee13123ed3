#include "sheets/charts/charts.h"

#include "sheets/charts/deck.h"
#include "sheets/charts/desert.h"
#include "sheets/charts/terrain.h"

void print_charts(Document *document, const Rules *rules, const Table *table)
{
    Chart chart = {sheet_new(document, "Reference charts", table, "Terrain by the cards"), rules, table,
                   table && battle_is_desert(&table->battle)};
    const bool cards = !table || battle_has_cards(&table->battle);
    sheet_begin(
        &chart.sheet, sheet_size(&chart.sheet, false),
        cards ? "After Chainmail, the Valormr campaign rules and Arid Worlds. A ruling is ours, where they are silent "
                "or collide."
              : "The terrain of this table, after Chainmail and Arid Worlds. A ruling is ours, where they are silent.");
    if (cards) {
        chart_exchange(&chart);
        chart_turns(&chart);
        chart_odds(&chart);
        chart_lines(&chart);
    }
    chart_effects(&chart);
    chart_hills(&chart);
    chart_desert(&chart);
    chart_weather(&chart);
}
