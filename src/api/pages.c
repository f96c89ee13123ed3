#include "api/pages.h"

#include "sheets/charts/charts.h"
#include "sheets/map/compare.h"
#include "sheets/map/layout.h"
#include "sheets/map/sight.h"
#include "sheets/markers/markers.h"
#include "sheets/setup/packing.h"
#include "sheets/setup/setup.h"
#include "sheets/stencils/pieces.h"

enum { USUAL_CANDIDATES = 12 }; /* on a contact sheet */

static void print_pack(Document *document, const Table *table, unsigned parts)
{
    const CardOrder cards = {.added = deck_beyond(&table->deal.deck, &table->rules->base),
                             .desert = battle_is_desert(&table->battle),
                             .size = card_size_read(document->report, NULL)};
    g_autoptr(GPtrArray) pieces = pieces_choose(document->report, table, 0, NULL);
    g_auto(Artwork) artwork = {0};
    if (parts >> PART_SETUP & 1)
        print_setup(document, table, &artwork, false);
    if (parts >> PART_LAYOUT & 1)
        print_layout(document, table, &artwork, 0, false);
    const bool bare =
        !battle_has_cards(&table->battle) && table->features->len == 0 && !battle_has_desert(&table->battle);
    if (parts >> PART_CHART & 1 && !bare)
        print_charts(document, table->rules, table);
    if (parts >> PART_CARDS & 1 && deck_size(&cards.added) > 0)
        print_cards(document, table->rules, table, &cards);
    if (parts >> PART_STENCILS & 1 && pieces->len > 0)
        print_stencils(document, table->rules, table, pieces, (StencilOrder){false, 1});
    if (parts >> PART_MARKERS & 1 && needs_markers(table))
        print_markers(document, table);
}

void make_pack(const Making *making)
{
    g_autoptr(Document) document = making_open(making, making->table->battle.title);
    if (!document)
        return;
    print_pack(document, making->table, making->job->order.parts);
    making_close(making, document, making->table);
    if (document->page_count == 0)
        g_string_append(making->output->remarks, "this fight needs none of those parts, so no pages were written\n");
}

static void print_event(const Job *job, Document *document, const GPtrArray *tables, bool recon)
{
    for (int i = 0; i < LENGTH(tables) && document_has_room(document, 1); i++) {
        g_auto(Artwork) artwork = {0};
        print_setup(document, tables->pdata[i], &artwork, recon);
        job_progress(job, "drawing sheet", i + 1, LENGTH(tables));
    }
    print_packing_list(document, tables);
}

/* One sheet for the job's own table; or, for an event, a sheet for each of a series and a packing list. */
void make_setup(const Making *making)
{
    Job *job = making->job;
    const int count = job->order.count;
    const bool recon = job->order.given[OPTION_RECON];
    g_autoptr(GPtrArray) event = count ? job_roll_series(job, count) : NULL;
    const Table *first = event ? event->pdata[0] : job_table(job);
    g_autoptr(Document) document = first ? making_open(making, first->battle.title) : NULL;
    if (!document)
        return;
    g_auto(Artwork) artwork = {0};
    if (event)
        print_event(job, document, event, recon);
    else
        print_setup(document, first, &artwork, recon);
    making->output->shows_table = !event;
    making_close(making, document, first);
}

void make_layout(const Making *making)
{
    const Order *order = &making->job->order;
    g_autoptr(Document) document = making_open(making, making->table->battle.title);
    if (!document)
        return;
    g_auto(Artwork) artwork = {0};
    print_layout(document, making->table, &artwork, order->ratio, order->given[OPTION_SINGLE_PAGE]);
    making_close(making, document, making->table);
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
    g_autoptr(GPtrArray) tables = job_roll_series(making->job, count ? count : USUAL_CANDIDATES);
    const Table *first = tables ? tables->pdata[0] : NULL;
    g_autoptr(Document) document = first ? making_open(making, first->battle.title) : NULL;
    if (!document)
        return;
    print_contact_sheet(document, tables);
    making_close(making, document, first);
}
