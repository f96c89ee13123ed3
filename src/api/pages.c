/* The products that are pages to read. */
#include "api/making.h"
#include "sheets/charts/chart.h"
#include "sheets/map/layout.h"
#include "sheets/map/sight.h"
#include "sheets/setup/setup.h"

enum { USUAL_CANDIDATES = 12 }; /* on a contact sheet */

static void print_event(const Making *making, bool shared)
{
    const Job *job = making->job;
    const GPtrArray *tables = making->series;
    const bool stencils_follow = shared || job->input.sequel; /* a table's seed alone would not give it again */
    print_packing_list(making->document, tables, shared, stencils_follow);
    for (int i = 0; i < LENGTH(tables) && document_has_room(making->document, 1); i++) {
        g_autoptr(Sketch) artwork = NULL;
        SetupOrder order = making->order.setup;
        order.number = i + 1;
        print_setup(making->document, tables->pdata[i], &artwork, order);
        job_progress(job, "drawing sheet", i + 1, LENGTH(tables));
    }
    for (int i = 0; i < LENGTH(tables) && stencils_follow; i++)
        print_own_stencils(making, tables->pdata[i], i + 1);
}

/* One sheet for the job's own table; or, for an event, a packing list and then a sheet for each of a series. */
void make_setup(Making *making)
{
    Job *job = making->job;
    const int count = making->order.count;
    const Series series = count && !making->is_trial ? series_for_event(job, count) : SERIES_CHOICE;
    if (count)
        making_roll_series(making, count, series);
    else
        making->table = job_table(job);
    const Table *first = making->table;
    if (first && order_flag(&making->order, OPTION_RECON) && !battle_has_cards(&first->battle))
        read_fault(job->report, making->order.given[OPTION_RECON],
                   "a reconnaissance shows the cards that were laid, and this table has none");
    if (!first || !making_open(making, NULL))
        return;
    if (count)
        print_event(making, series == SERIES_SHARED_EVENT);
    else
        add_setup(making);
    making->output->shows_table = !count;
}

void add_setup(Making *making)
{
    print_setup(making->document, making->table, &making->artwork, making->order.setup);
}

/* `none`, `1in`, `hex:4in` or `hex-columns:4in`. It needs the table, for its units and because a fine grid on a vast
 * one takes minutes. */
static MapGrid read_grid(Report *report, const Node *flag, const Battle *battle)
{
    enum { MOST_LINES_ALONG = 500 };
    if (!flag || read_says(flag, "none|no|off"))
        return (MapGrid){flag ? GRID_NONE : GRID_USUAL, 0};
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GRegex) form =
        g_regex_new("^\\s*(?:(hex(?:es|agons?)?)(?:[\\s_-]*(?:rows?|(columns?)))?|squares?)?[\\s:=]*(.*)",
                    G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
    const char *text = read_text(report, flag, NULL);
    if (!text)
        return (MapGrid){GRID_NONE, 0};
    g_regex_match(form, text, 0, &match);
    g_autofree char *hex = g_match_info_fetch(match, 1), *columns = g_match_info_fetch(match, 2),
                    *length = g_match_info_fetch(match, 3);
    Node size = *flag;
    size.text = length;
    if (!measure_parse(length, &(Measure){0})) {
        diagnostic_hint(
            read_fault(report, flag, "`%s` is not a grid", text),
            "give a square's side, like `1in`; `hex:4in` or `hex-columns:4in`, across the flats; or `none`");
        return (MapGrid){GRID_NONE, 0};
    }
    const Range range = {MAX(5, battle->width_mm / MOST_LINES_ALONG), battle->width_mm};
    return (MapGrid){*columns ? GRID_HEX_COLUMNS
                     : *hex   ? GRID_HEX_ROWS
                              : GRID_SQUARES,
                     read_length(report, &size, units_mm(battle->units), range, range.most)};
}

void making_read_grid(Making *making)
{
    making->order.layout.grid =
        read_grid(making->job->report, making->order.given[OPTION_GRID], &making->table->battle);
}

void make_layout(Making *making)
{
    const Table *table = making->table;
    const Node *const *given = making->order.given;
    making_read_grid(making);
    LayoutOrder order = making->order.layout;
    order.bleed_mm = read_length(making->job->report, given[OPTION_BLEED], 1,
                                 (Range){0, bare_map_most_bleed(table, order.ratio)}, 0);
    if (!(given[OPTION_BARE] && !order.on_paper ? making_open_any_paper : making_open)(making, table->battle.title))
        return;
    if (!given[OPTION_BARE]) {
        print_layout(making->document, table, &making->artwork, &order);
        return;
    }
    print_bare_map(making->document, table, &order);
    prose_append(making->output->remarks, "this is a table of %s, at 1:%g\n",
                 length_table(table->battle.width_mm, table->battle.depth_mm, table->battle.units).text,
                 MAX(1, order.ratio));
}

void add_layout(Making *making)
{
    const LayoutOrder order = {.grid = making->order.layout.grid, .in_pack = true};
    print_layout(making->document, making->table, &making->artwork, &order);
}

void make_charts(Making *making)
{
    if (making_open(making, "Reference charts"))
        print_charts(making->document, making->job->input.rules, making->table);
}

void add_charts(Making *making)
{
    const Table *table = making->table;
    if (table->battle.method != METHOD_NONE || table->features->len || battle_has_desert(&table->battle))
        print_charts(making->document, table->rules, table);
}

/* The creatures that OPTION_CREATURE names, which only the rules can tell: one, or all. */
static GPtrArray *choose_creatures(const Making *making)
{
    const Job *job = making->job;
    Rules *rules = job->input.rules;
    const char *names[MOST_CREATURES + 2] = {0};
    for (int i = 0; i < rules->creature_count; i++)
        names[i] = rules->creatures[i].id;
    names[rules->creature_count] = "all";
    const int choice =
        read_choice(job->report, making->order.given[OPTION_CREATURE], "creature", names, rules->usual_creature);
    GPtrArray *creatures = g_ptr_array_new();
    for (int i = 0; i < rules->creature_count; i++)
        if (i == choice || choice == rules->creature_count)
            g_ptr_array_add(creatures, &rules->creatures[i]);
    return creatures;
}

void make_sight(Making *making)
{
    g_autoptr(GPtrArray) creatures = choose_creatures(making);
    making->table = job_table(making->job);
    making->output->shows_table = true;
    if (making->table && making->format == FORMAT_JSON) {
        g_autoptr(Node) views = node_new(NODE_LIST, NOWHERE);
        FOR_EACH (const Creature, creature, creatures)
            node_append(views, sight_write(making->table, creature));
        making_add_json(making, node_copy(creatures->len == 1 ? node_at(views, 0) : views));
    } else if (making->table && making_open(making, NULL)) {
        FOR_EACH (const Creature, creature, creatures)
            print_sight(making->document, making->table, creature);
    }
}

void make_contact_sheet(Making *making)
{
    const int count = making->order.count;
    if (making_roll_series(making, count ? count : USUAL_CANDIDATES, SERIES_CHOICE) && making_open(making, NULL))
        print_contact_sheet(making->document, making->series);
}
