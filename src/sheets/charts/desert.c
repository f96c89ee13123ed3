/* The desert chart and the weather. */
#include "sheets/charts/chart.h"

#include "base/words.h"
#include "sheets/diagrams.h"
#include "sheets/vignette.h"

#define ROW_MM 7.8

typedef struct {
    const DesertEntry *entry;
    const Terrain *terrain; /* NULL for weather */
} DesertRow;

/* Away from the desert, the chart has only the rows of what is on the table or in the deck. */
static bool is_whole(const Chart *chart)
{
    return !chart->table || battle_has_desert(&chart->table->battle);
}

/* The published rows by name, and then those taken from the text. */
static int by_chart_order(const void *a, const void *b)
{
    const DesertEntry *first = ((const DesertRow *)a)->entry, *second = ((const DesertRow *)b)->entry;
    return first->from_text != second->from_text ? first->from_text - second->from_text
                                                 : strcmp(first->name, second->name);
}

static GArray *list_rows(const Chart *chart)
{
    const Rules *rules = chart->rules;
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(DesertRow));
    for (int i = -WEATHER_COUNT; i < rules->terrain_count; i++) {
        const DesertRow row = i < 0 ? (DesertRow){&rules->weather[i + WEATHER_COUNT], NULL}
                                    : (DesertRow){&rules->terrains[i].desert, &rules->terrains[i]};
        const bool met = row.terrain && terrain_uses_desert_rules(row.terrain, false) && chart_has(chart, row.terrain);
        if (row.entry->name && (is_whole(chart) || met))
            g_array_append_val(rows, row);
    }
    g_array_sort(rows, by_chart_order);
    return rows;
}

void chart_desert(const Chart *chart, Column *column)
{
    g_autoptr(GArray) rows = list_rows(chart);
    column_heading(column, is_whole(chart) ? "Desert terrain" : "Terrain after Arid Worlds");
    Grid *grid = grid_new(column, column->body,
                          (Heading[]){{"", 17, ALIGN_LEFT, false},
                                      {"Terrain", 36, ALIGN_LEFT, true},
                                      {"Type", 32, ALIGN_LEFT, false},
                                      {"Cover", 20, ALIGN_LEFT, false},
                                      {"Hide", 17, ALIGN_LEFT, false},
                                      {"To hit", 23, ALIGN_LEFT, false},
                                      {"Special", 40, ALIGN_LEFT, false},
                                      {0}});
    FOR_EACH_IN (const DesertRow, row, rows) {
        const char *const *cells = row->entry->row;
        g_autofree char *name = prose("%s%s%s", row->entry->name, *row->entry->footnote ? "\u00a0*" : "",
                                      row->entry->from_text ? "\u00a0†" : "");
        chart_add_row(chart, grid, NAMES("", name, cells[0], cells[1], cells[2], cells[3], cells[4]),
                      row->terrain ? ROW_MM : 0);
        if (row->terrain)
            grid_picture(grid, 0, ROW_MM, 0, swatch_of(row->terrain, NULL, PAINTER_SAND));
    }
    grid_finish(grid);
    bool from_text = false;
    FOR_EACH_IN (const DesertRow, row, rows) {
        from_text = from_text || row->entry->from_text;
        g_autofree char *footnote = length_restate(row->entry->footnote, chart->sheet.units);
        if (*footnote)
            column_text(column, column->small, "*", "%s", footnote);
    }
    if (from_text)
        column_text(column, column->small, "†", "Taken from the text: the published chart has no such row.");
}

/* The terrains whose rules depend on where a figure stands. */
static void add_diagrams(Column *column, const Rules *rules, const GArray *rows)
{
    enum { MOST = 3 };
    Picture pictures[MOST];
    const char *captions[MOST];
    int count = 0;
    FOR_EACH_IN (const DesertRow, row, rows) {
        const Terrain *terrain = row->terrain;
        const bool sunken = terrain_has(terrain, TRAIT_CHANNEL) && !terrain_has(terrain, TRAIT_FLOWS | TRAIT_FINITE),
                   edged = terrain_has(terrain, TRAIT_AREA) && terrain->edge_mm > 0;
        if (count < MOST && (sunken || edged || terrain_has(terrain, TRAIT_BOUGHT))) {
            pictures[count] = (Picture){diagram_desert, rules, terrain, 0};
            captions[count++] = row->entry->name;
        }
    }
    if (count)
        chart_add_figures(column, pictures, captions, count, 29);
}

static void add_rule(const Chart *chart, Column *column, const char *name, const char *text)
{
    g_autofree char *capital = words_capitalise(name), *lead = prose("%s.", capital);
    chart_add_rule(chart, column, lead, text);
}

void chart_desert_rules(const Chart *chart, Column *column)
{
    g_autoptr(GArray) rows = list_rows(chart);
    if (is_whole(chart))
        column_heading(column, "Fighting in the desert");
    FOR_EACH_IN (const DesertRow, row, rows)
        if (row->terrain)
            add_rule(chart, column, row->entry->name, row->entry->effects);
    add_diagrams(column, chart->rules, rows);
    if (is_whole(chart) && rows->len)
        chart_add_texts(chart, column, "desert");
}

void chart_weather(const Chart *chart, Column *column)
{
    const Rules *rules = chart->rules;
    static const bool CALM[WEATHER_COUNT] = {0};
    const bool all = rules->arid && is_whole(chart), *weather = chart->table ? chart->table->battle.weather : CALM;
    if (!all && !weather[WEATHER_HAZE] && !weather[WEATHER_DUST])
        return;
    g_autoptr(GString) today = g_string_new("");
    for (int i = 0; i < WEATHER_COUNT; i++)
        if (weather[i])
            prose_list(today, " and ", "%s", WEATHER_NAMES[i]);
    if (all || weather[WEATHER_HAZE])
        add_rule(chart, column, rules->weather[WEATHER_HAZE].name, rules->weather[WEATHER_HAZE].effects);
    if (all || weather[WEATHER_DUST]) {
        const double picture = 0.42 * column->width;
        Strip *strip = column_strip(column, 2, 0);
        strip_add_picture(strip, box_at(column->width - picture, 0.5, picture, 32),
                          (Picture){diagram_dust, rules, &chart->sheet.units, 0});
        Text *name = text_new(column->document, column->body, column->width - picture - 5,
                              rules->weather[WEATHER_DUST].name, "");
        double y = text_height(name) + 0.4;
        strip_add_text(strip, name, (Point){0, 0});
        FOR_EACH (const Node, detail, rules->dust.details->items) {
            g_autofree char *capital = words_capitalise(detail->key), *lead = prose("%s:", capital),
                            *words = length_restate(detail->text, chart->sheet.units);
            Text *text = text_new(column->document, column->body, column->width - picture - 8, lead, words);
            strip_add_text(strip, text, (Point){3, y});
            y += text_height(text) + 0.4;
        }
    }
    chart_add_texts(chart, column, "weather");
    if (chart->table)
        column_text(column, column->body, "In this fight:", "%s.", today->len ? today->str : "neither haze nor dust");
}
