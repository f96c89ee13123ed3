/* The commands that print sheets to read. */
#include "cli/commands.h"

#include "cli/output.h"
#include "sheets/cards/cards.h"
#include "sheets/charts/charts.h"
#include "sheets/map/compare.h"
#include "sheets/map/layout.h"
#include "sheets/map/sight.h"
#include "sheets/markers/markers.h"
#include "sheets/setup/packing.h"
#include "sheets/setup/setup.h"
#include "sheets/stencils/pieces.h"
#include "sheets/stencils/stencils.h"
#include "yaml/json.h"

typedef enum { PART_SETUP, PART_LAYOUT, PART_CHART, PART_CARDS, PART_STENCILS, PART_MARKERS, PART_COUNT } PackPart;

static unsigned read_parts(Job *job)
{
    const Node *only = job->flags[FLAG_ONLY];
    if (!only)
        return ~0U;
    g_auto(GStrv) words = g_strsplit(only->text, ",", -1);
    unsigned parts = 0;
    for (char **word = words; *word; word++) {
        Node name = *only;
        name.text = *word;
        parts |= 1U << read_choice(job->report, &name, "part",
                                   NAMES("setup", "layout", "chart|charts", "cards", "stencils|stencil", "markers"),
                                   PART_COUNT);
    }
    if (parts == 0)
        read_fault(job->report, only, "`--only` needs a part to print");
    return parts;
}

static void print_pack(Job *job, Document *document, const Table *table, unsigned parts)
{
    const CardOrder cards = {.added = deck_beyond(&table->deal.deck, &table->rules->base),
                             .desert = battle_is_desert(&table->battle),
                             .size = card_size_read(job->report, NULL)};
    g_autoptr(GPtrArray) pieces = pieces_choose(job->report, table, 0, NULL);
    if (parts >> PART_SETUP & 1)
        print_setup(document, table, false);
    if (parts >> PART_LAYOUT & 1)
        print_layout(document, table, 0, false);
    if (parts >> PART_CHART & 1)
        print_charts(document, table->rules, table);
    if (parts >> PART_CARDS & 1 && deck_size(&cards.added) > 0)
        print_cards(document, table->rules, table, &cards);
    if (parts >> PART_STENCILS & 1 && pieces->len > 0)
        print_stencils(document, table->rules, table, pieces, (StencilOrder){false, 1});
    if (parts >> PART_MARKERS & 1 && needs_markers(table))
        print_markers(document, table);
}

void run_build(Job *job)
{
    const unsigned parts = read_parts(job);
    const Table *table = job_read_for_print(job) ? job_roll(job) : NULL;
    g_autoptr(Document) document = table ? job_open(job, table->battle.title, false) : NULL;
    if (!document)
        return;
    print_pack(job, document, table, parts);
    job_close_pack(job, document);
}

static int read_table_count(Job *job, int fallback)
{
    return read_whole(job->report, job->flags[FLAG_COUNT], (Range){1, LIMIT_COUNT}, fallback);
}

static void print_event(Job *job, int count, bool recon)
{
    const GPtrArray *tables = job_roll_series(job, count);
    const Table *first = tables ? tables->pdata[0] : NULL;
    g_autoptr(Document) document = first ? job_open(job, first->battle.title, false) : NULL;
    if (!document)
        return;
    for (int i = 0; i < count && document_has_room(document, 1); i++) {
        print_setup(document, tables->pdata[i], recon);
        job_progress(job, "drawing sheet", i + 1, count);
    }
    print_packing_list(document, tables);
    job_close(job, document, first);
}

void run_setup(Job *job)
{
    const int count = read_table_count(job, 0);
    if (!job_read_for_print(job))
        return;
    if (count > 0) {
        print_event(job, count, job->flags[FLAG_RECON]);
        return;
    }
    const Table *table = job_roll(job);
    g_autoptr(Document) document = table ? job_open(job, table->battle.title, false) : NULL;
    if (!document)
        return;
    print_setup(document, table, job->flags[FLAG_RECON]);
    job_close(job, document, table);
}

/* `1:4`, `1/4` or `4`; 0 if it is not given. */
static double read_ratio(Job *job)
{
    const Node *flag = job->flags[FLAG_RATIO];
    Measure bare = {0};
    double ratio = 0;
    if (flag && !measure_parse_ratio(flag->text, &ratio) && measure_parse(flag->text, &bare) && bare.unit_mm == 0)
        ratio = bare.value;
    if (flag && (ratio < 1 || ratio > 200))
        read_fault(job->report, flag, "`--ratio` takes a ratio from `1:1` to `1:200`");
    return ratio;
}

void run_layout(Job *job)
{
    const double ratio = read_ratio(job);
    const Table *table = job_read_for_print(job) ? job_roll(job) : NULL;
    g_autoptr(Document) document = table ? job_open(job, table->battle.title, false) : NULL;
    if (!document)
        return;
    print_layout(document, table, ratio, job->flags[FLAG_SINGLE_PAGE]);
    job_close(job, document, table);
}

void run_chart(Job *job)
{
    if (!job_read_for_print(job))
        return;
    const Table *table = job_roll(job);
    g_autoptr(Document) document = job_open(job, table ? table->battle.title : "Reference charts", false);
    if (!document)
        return;
    print_charts(document, job->input.rules, table);
    job_close(job, document, table);
}

void run_markers(Job *job)
{
    const Table *table = job_read_for_print(job) ? job_roll(job) : NULL;
    if (table && !needs_markers(table))
        g_string_append(job->summary,
                        "this fight has no sangars and no dust, so it needs no markers; nothing was written\n");
    g_autoptr(Document) document = table && needs_markers(table) ? job_open(job, table->battle.title, false) : NULL;
    if (!document)
        return;
    print_markers(document, table);
    job_close(job, document, table);
}

/* Its index in the rules, or the number of creatures for `all`. */
static int read_creature(Job *job)
{
    const Rules *rules = job->input.rules;
    const char *names[MOST_CREATURES + 2] = {0};
    for (int i = 0; i < rules->creature_count; i++)
        names[i] = rules->creatures[i].id;
    names[rules->creature_count] = "all";
    const int creature =
        read_choice(job->report, job->flags[FLAG_CREATURE], "creature", names, MAX(0, choice_find("man", names)));
    job->misused = report_error_count(job->report) > 0;
    return creature;
}

void run_sight(Job *job)
{
    const bool json = job->flags[FLAG_JSON];
    if (!(json ? job_read(job) : job_read_for_print(job)))
        return;
    const Rules *rules = job->input.rules;
    const int creature = read_creature(job), first = creature % rules->creature_count,
              last = MIN(creature, rules->creature_count - 1);
    const Table *table = job->misused ? NULL : job_roll(job);
    if (table && json) {
        g_autoptr(Node) views = node_new(NODE_LIST, NOWHERE);
        for (int i = first; i <= last; i++)
            node_append(views, sight_write(table, &rules->creatures[i]));
        g_autoptr(Node) root = node_copy(first == last ? node_at(views, 0) : views);
        g_autofree char *text = tree_to_json(root);
        job_emit(job, text, false);
    }
    g_autoptr(Document) document = table && !json ? job_open(job, table->battle.title, false) : NULL;
    if (!document)
        return;
    for (int i = first; i <= last; i++)
        print_sight(document, table, &rules->creatures[i]);
    job_close(job, document, table);
}

void run_compare(Job *job)
{
    const int count = read_table_count(job, 12);
    const GPtrArray *tables = job_read_for_print(job) ? job_roll_series(job, count) : NULL;
    const Table *first = tables ? tables->pdata[0] : NULL;
    g_autoptr(Document) document = first ? job_open(job, first->battle.title, false) : NULL;
    if (!document)
        return;
    print_contact_sheet(document, tables);
    job_close(job, document, first);
}
