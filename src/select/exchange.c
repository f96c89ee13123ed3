/* Trading cards in and out of the deck, by the forces' landscapes and the players' `substitute` list. */
#include "select/sources.h"

typedef struct {
    const Scenario *scenario;
    const Rules *rules;
    Deck wanted;
    Table *table;
    Random random;
    Deck fresh; /* brought in by the current step, which may not take them out again: a hill is raised only once */
} Trade;

static int available(const Trade *trade, const Terrain *card)
{
    const int index = rules_index(trade->rules, card);
    return trade->table->deal.deck.of[index] - trade->fresh.of[index];
}

static int spare(const Trade *trade, const Terrain *card, bool spare_wanted)
{
    const int kept = spare_wanted ? trade->wanted.of[rules_index(trade->rules, card)] : 0;
    return card->star ? MAX(0, available(trade, card) - kept) : 0;
}

static const Terrain *choose_star(Trade *trade, const Terrain *first)
{
    const Rules *rules = trade->rules;
    if (first && available(trade, first))
        return first;
    FOR_EACH (const Terrain, card, trade->scenario->prefer)
        if (available(trade, card))
            return card;
    for (int spare_wanted = 1; spare_wanted >= 0; spare_wanted--) {
        int count = 0;
        for (int i = 0; i < rules->terrain_count; i++)
            count += spare(trade, &rules->terrains[i], spare_wanted);
        for (int i = 0, pick = count ? random_below(&trade->random, count) : -1; pick >= 0; i++)
            if ((pick -= spare(trade, &rules->terrains[i], spare_wanted)) < 0)
                return &rules->terrains[i];
    }
    return NULL;
}

static bool try_exchange(Trade *trade, const Terrain *out, const Terrain *in, const char *cause)
{
    if (!out || !available(trade, out))
        return false;
    trade->table->deal.deck.of[rules_index(trade->rules, out)]--;
    trade->table->deal.deck.of[rules_index(trade->rules, in)]++;
    trade->fresh.of[rules_index(trade->rules, in)]++;
    const Exchange exchange = {out, in, cause};
    g_array_append_val(trade->table->deal.exchanges, exchange);
    return true;
}

static void skip(Trade *trade, const Terrain *out, const Terrain *in, const char *cause)
{
    const Exchange exchange = {out, in, cause};
    g_array_append_val(trade->table->deal.skipped, exchange);
    table_note(trade->table, "Skipped for %s: no %s card was left to exchange for %s.", cause,
               out ? terrain_word(out) : "★", terrain_word(in));
}

static void run_swap(Trade *trade, const Swap *swap, int forces, const char *cause)
{
    for (int done = 0; swap->count == ALL_CARDS || done < swap->count; done++) {
        const Terrain *out = swap->out ? swap->out : choose_star(trade, forces >= 2 ? swap->first : NULL);
        if (try_exchange(trade, out, swap->in, cause))
            continue;
        if (try_exchange(trade, swap->else_out, swap->else_in, cause)) {
            table_note(trade->table, "%s with no %s left for %s, a %s becomes a %s.", trade->rules->ruling_prefix,
                       out ? terrain_word(out) : "★ card", cause, terrain_word(swap->else_out),
                       terrain_word(swap->else_in));
            continue;
        }
        if (swap->count == ALL_CARDS)
            return;
        skip(trade, swap->out, swap->in, cause);
    }
}

/* No more than two forces count for one type of landscape. */
static int forces_in(const Battle *battle, const Landscape *landscape)
{
    int count = 0;
    for (int i = 0; i < battle->force_count; i++)
        count += battle->forces[i].landscape == landscape;
    return MIN(count, 2);
}

static void run_step(Trade *trade, const Step *step)
{
    /* The landscape of each force that counts, in the rules' order and not the file's. */
    const Landscape *counted[LIMIT_FORCES];
    int forces = 0;
    for (int i = 0; i < trade->rules->landscape_count; i++)
        for (int n = step->landscapes >> i & 1 ? forces_in(&trade->table->battle, &trade->rules->landscapes[i]) : 0;
             n > 0; n--)
            counted[forces++] = &trade->rules->landscapes[i];
    const int times = step->when == WHEN_EACH  ? forces
                      : step->when == WHEN_ONE ? forces == 1
                                               : forces >= (step->when == WHEN_TWO ? 2 : 1);

    trade->fresh = (Deck){0};
    for (int i = 0; i < MIN(times, forces); i++)
        FOR_EACH_IN (const Swap, swap, step->swaps)
            run_swap(trade, swap, forces, counted[i]->name);
    if (times > 0 && forces > 0 && step->ruling)
        table_note(trade->table, "%s the exchange for %s hexes is ours; the published rules give none.",
                   trade->rules->ruling_prefix, counted[0]->name);
}

void exchange_cards(Report *report, const Scenario *scenario, const Deck *wanted, Table *table)
{
    Trade trade = {scenario, scenario->rules, *wanted, table, random_stream(table->battle.seed, "exchange", 0), {{0}}};
    /* A card that the players mean to substitute must survive until then, too. */
    FOR_EACH_IN (const Substitute, substitute, scenario->substitutes)
        trade.wanted.of[rules_index(trade.rules, substitute->out)]++;

    table->deal.deck = scenario->rules->base;
    FOR_EACH_IN (const Step, step, scenario->rules->steps)
        run_step(&trade, step);
    FOR_EACH_IN (const Substitute, substitute, scenario->substitutes) {
        trade.fresh = (Deck){0};
        if (try_exchange(&trade, substitute->out, substitute->in, "substitute"))
            continue;
        skip(&trade, substitute->out, substitute->in, "substitute");
        report_warning(report, substitute->span, "no `%s` card is left in the deck, so this is skipped",
                       substitute->out->id);
    }
}
