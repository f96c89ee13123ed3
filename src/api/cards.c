/* Terrain cards: which of them, and what to tell the user. */
#include "api/making.h"
#include "base/words.h"

/* `table` is needed only for the sets of a fight. */
static void choose_cards(CardOrder *order, CardSet set, const Rules *rules, const Table *table)
{
    switch (set) {
    case SET_BASE:
        order->name = "Terrain cards: the base deck";
        order->base = rules->base;
        break;
    case SET_REPLACEMENTS:
        order->name = "Terrain cards: the replacements";
        order->added = rules->replacements;
        break;
    case SET_DESERT:
        order->name = "Terrain cards: the desert set";
        order->added = rules->desert_set;
        order->desert = true;
        break;
    case SET_PERIODS:
        order->name = "Terrain cards: other periods and climates";
        order->added = rules->period_set;
        break;
    case SET_NEEDED:
    case SET_DECK:
        order->name = table->battle.title;
        order->added = deck_beyond(&table->deal.deck, &rules->base);
        order->base = set == SET_DECK ? deck_beyond(&table->deal.deck, &order->added) : (Deck){0};
        order->desert = battle_is_desert(&table->battle);
        break;
    case SET_KIT:
        order->name = "Terrain cards: the kit";
        order->base = rules->base;
        order->added = rules->replacements;
    }
}

/* What to type into the game. The faces' files come first, and the back's last. */
static void explain_deck_sheets(const Making *making, const CardOrder *order)
{
    const GPtrArray *files = making->output->files;
    GString *remarks = making->output->remarks;
    g_string_append(remarks, "in Tabletop Simulator, make a Custom Deck; tick Sideways and Back is Hidden\n");
    int page = 0;
    for (int left = card_order_count(order); left > 0; page++) {
        const DeckSheet sheet = deck_sheet_plan(order, left);
        prose_append(remarks, "Face: %s, with %d columns (Width), %d rows (Height) and %d card%s (Number)\n",
                     files->len > 1 ? ((const NamedBytes *)files->pdata[page])->name
                                    : short_text("page %d", page + 1).text,
                     sheet.columns, sheet.rows, sheet.count, plural(sheet.count));
        left -= sheet.count;
    }
    prose_append(remarks, "Back: %s\n",
                 files->len > 1 ? ((const NamedBytes *)files->pdata[page])->name : "the last page");
}

/* It is located only in the scenario: a flag is at no fault for the paper that it meets. */
static void check_fit(const Making *making, const CardOrder *cards)
{
    static const Option CAUSES[] = {OPTION_SIZE, OPTION_BACKS, OPTION_BLEED, OPTION_PAPER};
    const Order *order = &making->order;
    if (!job_is_sound(making->job) || cards_fit(cards, making->paper, order->zoom))
        return;
    Span span = NOWHERE;
    for (int i = 0; i < COUNT_OF(CAUSES) && !span.source; i++)
        if (order->given[CAUSES[i]] && !order_flag(order, CAUSES[i]))
            span = order->given[CAUSES[i]]->span;
    const char *extra = cards->backs == BACKS_FOLD ? " with its folding back"
                        : cards->bleed_mm > 0      ? " with its bleed"
                                                   : "";
    diagnostic_hint(report_error(making->job->report, span, "a %s card%s does not fit on %s paper, with margins",
                                 cards->size.name.text, extra, making->paper.name.text),
                    "choose a smaller `--size` or larger `--paper`; or `--each`, for one card to a page");
}

void make_cards(Making *making)
{
    const Job *job = making->job;
    const CardSet set = making->order.given[OPTION_SET] ? making->order.set : job->has_input ? SET_NEEDED : SET_KIT;
    const Table *table = card_set_needs_fight(set) ? job_dealt_table(job) : NULL;
    CardOrder order = making->order.cards;
    order.units = job->has_input ? job_dealt_table(job)->battle.units : UNITS_INCH;
    order.bleed_mm = read_length(job->report, making->order.given[OPTION_BLEED], 1, (Range){0, MM_PER_INCH / 2}, 0);
    choose_cards(&order, set, job->input.rules, table);
    if (card_order_count(&order) == 0) {
        g_string_append(making->output->remarks,
                        table && !battle_has_cards(&table->battle)
                            ? "this fight uses no cards, so nothing was written\n"
                        : table ? "this fight needs no new cards: the base deck will do, so nothing was written\n"
                                : "this set has no cards, so nothing was written\n");
        if (set == SET_NEEDED)
            g_string_append(making->output->remarks, "for the cards to draw from, choose `--set kit`\n");
        return;
    }
    making->table = table;
    check_fit(making, &order);
    if (!making_open_any_paper(making, order.name))
        return;
    Document *document = making->document;
    Resolution *resolution = &document->plan.resolution;
    if (order.form == CARDS_DECK_SHEET && resolution->may_fall)
        resolution->dpi = deck_sheet_dpi(&order, resolution->dpi);
    document->duplex = order.backs == BACKS_DUPLEX;
    print_cards(document, job->input.rules, table, &order);
    making->output->back_count = document->duplex ? document->page_count / 2 : 0;
    making_close(making); /* now, since the remarks name its files */
    if (order.form == CARDS_DECK_SHEET && job_is_sound(job))
        explain_deck_sheets(making, &order);
    if (order.backs == BACKS_DUPLEX)
        g_string_append(making->output->remarks, "print on both sides, flipping on the long edge\n");
}

void making_choose_cards(Making *making)
{
    const Table *table = making->table;
    Order *order = &making->order;
    CardOrder *cards = &order->cards;
    cards->units = table->battle.units;
    cards->added = deck_beyond(&table->deal.deck, &table->rules->base);
    cards->desert = battle_is_desert(&table->battle);
    if (card_order_count(cards) == 0)
        return;
    /* A size that is lent may have been meant for other paper, or for a card to a page. */
    if (order->ranks[OPTION_SIZE] == RANK_LENT && !cards_fit(cards, making->paper, order->zoom)) {
        prose_append(making->output->remarks, "%s cards do not fit on %s paper, so the pack has the usual size\n",
                     cards->size.name.text, making->paper.name.text);
        order->given[OPTION_SIZE] = NULL;
        cards->size = card_size_read(making->job->report, NULL);
    }
    check_fit(making, cards);
}

void add_cards(Making *making)
{
    const CardOrder *order = &making->order.cards;
    if (card_order_count(order) == 0)
        return;
    const int before = making->document->page_count;
    print_cards(making->document, making->table->rules, making->table, order);
    if (order->backs != BACKS_DUPLEX)
        return;
    making->output->back_count = (making->document->page_count - before) / 2;
    prose_append(
        making->output->remarks,
        "print the cards, pages %d to %d, on both sides, flipping on the long edge; and any other pages on one\n",
        before + 1, making->document->page_count);
}
