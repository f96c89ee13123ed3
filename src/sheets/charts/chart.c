#include "sheets/charts/chart.h"

void chart_add_rule(const Chart *chart, Column *column, const char *lead, const char *text)
{
    g_autofree char *restated = length_restate(text, chart->sheet.units);
    column_text(column, column->body, lead, "%s", restated);
}

void chart_add_texts(const Chart *chart, Column *column, const char *topic)
{
    const char *lead = chart->rules->ruling_prefix;
    const Node *texts = rules_text(chart->rules, topic);
    for (int i = 0; i < node_count(texts); i++) {
        const char *text = node_at(texts, i)->text;
        const bool ruling = *lead && g_str_has_prefix(text, lead);
        text += ruling ? strlen(lead) : 0;
        chart_add_rule(chart, column, ruling ? lead : NULL, text + strspn(text, " "));
    }
}

void chart_add_row(const Chart *chart, Grid *grid, const char *const *cells, double least_height)
{
    g_autoptr(GPtrArray) restated = g_ptr_array_new_with_free_func(g_free);
    for (; *cells; cells++)
        g_ptr_array_add(restated, length_restate(*cells, chart->sheet.units));
    grid_row(grid, (const char *const *)restated->pdata, least_height);
}

void chart_add_figures(Column *column, const Picture *pictures, const char *const *captions, int count, double height)
{
    const double gap = 4, width = (column->width - (count - 1) * gap) / count;
    Strip *strip = column_strip(column, 2.2, 0);
    for (int i = 0; i < count; i++) {
        strip_add_picture(strip, box_at(i * (width + gap), 0, width, height), pictures[i]);
        strip_add_text(strip, text_new(column->document, column->small, width, NULL, captions[i]),
                       (Point){i * (width + gap), height + 1.2});
    }
}

bool chart_has(const Chart *chart, const Terrain *terrain)
{
    if (!chart->table && terrain_is_contour(terrain))
        return false;
    if (!chart->table || chart->table->deal.deck.of[rules_index(chart->rules, terrain)])
        return true;
    FOR_EACH (const Feature, feature, chart->table->features)
        if (feature->terrain == terrain)
            return true;
    return false;
}
