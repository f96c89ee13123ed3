#include "select/deal.h"

typedef struct {
    const Scenario *scenario;
    const Rules *rules;
    const Deck *wanted;
    Battlefield *field;
    Random random;
    Deck fresh; /* brought in by the current step, which may not take them out again: a hill is raised only once */
} Table;

static int available(const Table *table, const Terrain *card)
{
    const int index = rules_index(table->rules, card);
    return table->field->deck.of[index] - table->fresh.of[index];
}

static int spare(const Table *table, const Terrain *card, bool spare_wanted)
{
    const int kept = spare_wanted ? table->wanted->of[rules_index(table->rules, card)] : 0;
    return card->star ? MAX(0, available(table, card) - kept) : 0;
}

static const Terrain *choose_star(Table *table, const Terrain *first)
{
    const Rules *rules = table->rules;
    if (first && available(table, first))
        return first;
    FOR_EACH (const Terrain, card, table->scenario->prefer)
        if (available(table, card))
            return card;
    for (int spare_wanted = 1; spare_wanted >= 0; spare_wanted--) {
        int count = 0;
        for (int i = 0; i < rules->terrain_count; i++)
            count += spare(table, &rules->terrains[i], spare_wanted);
        for (int i = 0, pick = count ? random_below(&table->random, count) : -1; pick >= 0; i++)
            if ((pick -= spare(table, &rules->terrains[i], spare_wanted)) < 0)
                return &rules->terrains[i];
    }
    return NULL;
}

static bool try_exchange(Table *table, const Terrain *out, const Terrain *in, const char *cause)
{
    if (!out || !available(table, out))
        return false;
    table->field->deck.of[rules_index(table->rules, out)]--;
    table->field->deck.of[rules_index(table->rules, in)]++;
    table->fresh.of[rules_index(table->rules, in)]++;
    const Exchange exchange = {out, in, cause};
    g_array_append_val(table->field->exchanges, exchange);
    return true;
}

static void skip(Table *table, const Terrain *out, const Terrain *in, const char *cause)
{
    const Exchange exchange = {out, in, cause};
    g_array_append_val(table->field->skipped, exchange);
    battlefield_note(table->field, "Skipped for %s: no %s card was left to exchange for %s.", cause,
                     out ? terrain_word(out) : "★", terrain_word(in));
}

static void run_swap(Table *table, const Swap *swap, int forces, const char *cause)
{
    for (int done = 0; swap->count == SWAP_ALL || done < swap->count; done++) {
        const Terrain *out = swap->out ? swap->out : choose_star(table, forces >= 2 ? swap->first : NULL);
        if (try_exchange(table, out, swap->in, cause))
            continue;
        if (try_exchange(table, swap->else_out, swap->else_in, cause)) {
            battlefield_note(table->field, "Ruling: with no %s left for %s, a %s becomes a %s.",
                             out ? terrain_word(out) : "★ card", cause, terrain_word(swap->else_out),
                             terrain_word(swap->else_in));
            continue;
        }
        if (swap->count == SWAP_ALL)
            return;
        skip(table, swap->out, swap->in, cause);
    }
}

/* No more than two forces count for one type of hex. */
static int forces_in(const Brief *brief, const Hex *hex)
{
    int count = 0;
    for (int i = 0; i < brief->force_count; i++)
        count += brief->forces[i].hex == hex;
    return MIN(count, 2);
}

static void run_step(Table *table, const Step *step)
{
    /* The hex of each force that counts, in the rules' order and not the file's. */
    const Hex *counted[LIMIT_FORCES];
    int forces = 0;
    for (int i = 0; i < table->rules->hex_count; i++)
        for (int n = step->hexes >> i & 1 ? forces_in(&table->field->brief, &table->rules->hexes[i]) : 0; n > 0; n--)
            counted[forces++] = &table->rules->hexes[i];
    const int times = step->when == WHEN_EACH  ? forces
                      : step->when == WHEN_ONE ? forces == 1
                                               : forces >= (step->when == WHEN_TWO ? 2 : 1);

    table->fresh = (Deck){0};
    for (int i = 0; i < MIN(times, forces); i++)
        FOR_EACH_IN (const Swap, swap, step->swaps)
            run_swap(table, swap, forces, counted[i]->name);
    if (times > 0 && forces > 0 && step->ruling)
        battlefield_note(table->field, "Ruling: the exchange for %s hexes is ours; the published rules give none.",
                         counted[0]->name);
}

void exchange_cards(Report *report, const Scenario *scenario, const Deck *wanted, Battlefield *field)
{
    Table table = {scenario, scenario->rules, wanted, field, random_stream(field->brief.seed, "exchange", 0), {{0}}};
    /* A card that the players mean to substitute must survive until then, too. */
    Deck kept = *wanted;
    FOR_EACH_IN (const Substitute, substitute, scenario->substitutes)
        kept.of[rules_index(table.rules, substitute->out)]++;
    table.wanted = &kept;

    field->deck = scenario->rules->base;
    FOR_EACH_IN (const Step, step, scenario->rules->steps)
        run_step(&table, step);
    FOR_EACH_IN (const Substitute, substitute, scenario->substitutes) {
        table.fresh = (Deck){0};
        if (try_exchange(&table, substitute->out, substitute->in, "substitute"))
            continue;
        skip(&table, substitute->out, substitute->in, "substitute");
        report_warning(report, substitute->span, "no `%s` card is left in the deck, so this is skipped",
                       substitute->out->id);
    }
}
