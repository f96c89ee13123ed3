/* The products that are pages to read. */
#include "api/event.h"
#include "api/makers.h"
#include "sheets/charts/chart.h"
#include "sheets/map/layout.h"
#include "sheets/map/sight.h"
#include "sheets/setup/setup.h"

enum { USUAL_CANDIDATES = 12 }; /* on a contact sheet */

static void print_event(const Job *job, Document *document, const Event *event)
{
    const GPtrArray *tables = event->tables;
    print_packing_list(document, tables, event->shared);
    for (int i = 0; i < LENGTH(tables) && document_has_room(document, 1); i++) {
        g_autoptr(Sketch) artwork = NULL;
        SetupOrder order = job->order.setup;
        order.number = i + 1;
        print_setup(document, tables->pdata[i], &artwork, order);
        job_progress(job, "drawing sheet", i + 1, LENGTH(tables));
    }
    /* Where a table's seed alone does not give it again. */
    for (int i = 0; i < LENGTH(tables) && (event->shared || job->input.sequel); i++)
        print_own_stencils(job, document, tables->pdata[i], i + 1);
}

/* One sheet for the job's own table; or, for an event, a packing list and then a sheet for each of a series. */
void make_setup(const Making *making)
{
    Job *job = making->job;
    const int count = job->order.count;
    g_auto(Event) event = count ? event_roll(job, count) : (Event){0};
    const Table *first = event.tables ? event.tables->pdata[0] : job_table(job);
    if (first && job->order.setup.recon && !battle_has_cards(&first->battle) && !job->order.from_form)
        read_fault(job->report, job->order.given[OPTION_RECON],
                   "a reconnaissance shows the cards that were laid, and this table has none");
    g_autoptr(Document) document = first ? making_open(making, first->battle.title) : NULL;
    if (!document)
        return;
    g_autoptr(Sketch) artwork = NULL;
    if (event.tables)
        print_event(job, document, &event);
    else
        print_setup(document, first, &artwork, job->order.setup);
    making->output->shows_table = !event.tables;
    making_close(making, document, first);
}

void add_setup(Pack *pack)
{
    print_setup(pack->document, pack->table, &pack->artwork, pack->job->order.setup);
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
    g_regex_match(form, flag->text, 0, &match);
    g_autofree char *hex = g_match_info_fetch(match, 1), *columns = g_match_info_fetch(match, 2),
                    *length = g_match_info_fetch(match, 3);
    Node size = *flag;
    size.text = length;
    if (!measure_parse(length, &(Measure){0})) {
        diagnostic_hint(
            read_fault(report, flag, "`%s` is not a grid", flag->text),
            "give a square's side, like `1in`; `hex:4in` or `hex-columns:4in`, across the flats; or `none`");
        return (MapGrid){GRID_NONE, 0};
    }
    const Range range = {MAX(5, battle->width_mm / MOST_LINES_ALONG), battle->width_mm};
    return (MapGrid){*columns ? GRID_HEX_COLUMNS
                     : *hex   ? GRID_HEX_ROWS
                              : GRID_SQUARES,
                     read_length(report, &size, units_mm(battle->units), range, range.most)};
}

void make_layout(const Making *making)
{
    const Job *job = making->job;
    const Table *table = making->table;
    Node *const *given = job->order.given;
    LayoutOrder order = job->order.layout;
    order.grid = read_grid(job->report, given[OPTION_GRID], &table->battle);
    if (given[OPTION_BLEED] && !given[OPTION_BARE])
        read_fault(job->report, given[OPTION_BLEED], "on a map, `--bleed` applies only with `--bare`");
    else
        order.bleed_mm =
            read_length(job->report, given[OPTION_BLEED], 1, (Range){0, bare_map_most_bleed(table, order.ratio)}, 0);
    g_autoptr(Document) document =
        (given[OPTION_BARE] && !order.on_paper ? making_open_any_paper : making_open)(making, table->battle.title);
    if (!document)
        return;
    g_autoptr(Sketch) artwork = NULL;
    if (given[OPTION_BARE])
        print_bare_map(document, table, &order);
    else
        print_layout(document, table, &artwork, &order);
    making_close(making, document, table);
    if (given[OPTION_BARE])
        prose_append(making->output->remarks, "this is a table of %s, at 1:%g\n",
                     length_table(table->battle.width_mm, table->battle.depth_mm, table->battle.units).text,
                     MAX(1, order.ratio));
}

void add_layout(Pack *pack)
{
    print_layout(pack->document, pack->table, &pack->artwork, NULL);
}

void make_charts(const Making *making)
{
    const Table *table = making->table;
    g_autoptr(Document) document = making_open(making, table ? table->battle.title : "Reference charts");
    if (!document)
        return;
    print_charts(document, making->job->input.rules, table);
    making_close(making, document, table);
}

void add_charts(Pack *pack)
{
    const Table *table = pack->table;
    if (table->battle.method != METHOD_NONE || table->features->len || battle_has_desert(&table->battle))
        print_charts(pack->document, table->rules, table);
}

/* The creatures that OPTION_CREATURE names, which only the rules can tell: one, or all. */
static GPtrArray *choose_creatures(const Job *job)
{
    Rules *rules = job->input.rules;
    const char *names[MOST_CREATURES + 2] = {0};
    for (int i = 0; i < rules->creature_count; i++)
        names[i] = rules->creatures[i].id;
    names[rules->creature_count] = "all";
    const int choice =
        read_choice(job->report, job->order.given[OPTION_CREATURE], "creature", names, rules->usual_creature);
    GPtrArray *creatures = g_ptr_array_new();
    for (int i = 0; i < rules->creature_count; i++)
        if (i == choice || choice == rules->creature_count)
            g_ptr_array_add(creatures, &rules->creatures[i]);
    return creatures;
}

static void add_sight_json(const Making *making, const Table *table, const GPtrArray *creatures)
{
    g_autoptr(Node) views = node_new(NODE_LIST, NOWHERE);
    FOR_EACH (const Creature, creature, creatures)
        node_append(views, sight_write(table, creature));
    g_autoptr(Node) root = node_copy(creatures->len == 1 ? node_at(views, 0) : views);
    making_add_json(making, root);
}

void make_sight(const Making *making)
{
    g_autoptr(GPtrArray) creatures = choose_creatures(making->job);
    const Table *table = job_table(making->job);
    if (!table)
        return;
    making->output->shows_table = true;
    if (making->format == FORMAT_JSON) {
        add_sight_json(making, table, creatures);
        return;
    }
    g_autoptr(Document) document = making_open(making, table->battle.title);
    if (!document)
        return;
    FOR_EACH (const Creature, creature, creatures)
        print_sight(document, table, creature);
    making_close(making, document, table);
}

void make_contact_sheet(const Making *making)
{
    const int count = making->job->order.count;
    g_autoptr(GPtrArray) tables = job_roll_series(making->job, count ? count : USUAL_CANDIDATES, SERIES_CHOICE);
    const Table *first = tables ? tables->pdata[0] : NULL;
    g_autoptr(Document) document = first ? making_open(making, first->battle.title) : NULL;
    if (!document)
        return;
    print_contact_sheet(document, tables);
    making_close(making, document, first);
}
