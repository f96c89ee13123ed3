#include "select/deal.h"

enum { MOST_THROWS = 500 };

static void shuffle(GPtrArray *items, Random *random)
{
    for (int i = LENGTH(items) - 1; i > 0; i--) {
        const int other = random_below(random, i + 1);
        void *held = items->pdata[i];
        items->pdata[i] = items->pdata[other];
        items->pdata[other] = held;
    }
}

static int by_falling_throw(const void *a, const void *b)
{
    return (*(Force *const *)b)->contact - (*(Force *const *)a)->contact;
}

/* Throws the dice that the scenario does not give. Returns the force that draws each of `count` cards. */
static GArray *throw_for_turns(const Scenario *scenario, Battle *battle, int each, int count, Random random)
{
    g_autoptr(GPtrArray) ranks = g_ptr_array_new();
    for (int i = 0; i < battle->force_count; i++) {
        const int rolled = 1 + random_below(&random, scenario->rules->die_sides),
                  given = scenario->battle.forces[i].contact;
        battle->forces[i].contact = given ? given : rolled;
        g_ptr_array_add(ranks, &battle->forces[i]);
    }
    shuffle(ranks, &random); /* the sort is stable, so this settles ties */
    g_ptr_array_sort(ranks, by_falling_throw);
    const int margin = ((const Force *)ranks->pdata[0])->contact - ((const Force *)ranks->pdata[1])->contact;
    GArray *turns = turn_order(battle->force_count, margin, each, count);
    FOR_EACH_IN (int, turn, turns)
        *turn = (int)((const Force *)ranks->pdata[*turn] - battle->forces);
    return turns;
}

static bool agrees_with_records(const Scenario *scenario, const GArray *turns)
{
    for (int i = 0; i < MIN(LENGTH(scenario->records), LENGTH(turns)); i++) {
        const int force = g_array_index(scenario->records, Record, i).force;
        if (force >= 0 && force != g_array_index(turns, int, i))
            return false;
    }
    return true;
}

/* Where the players recorded who drew but not what they threw, finds throws that give that order. */
static GArray *settle_turns(const Scenario *scenario, Table *table)
{
    const int size = deck_size(&table->deck);
    for (int throw = 0; throw <= MOST_THROWS; throw ++) {
        const Random random = random_stream(table->battle.seed, "contact", throw % MOST_THROWS);
        g_autoptr(GArray) turns = throw_for_turns(scenario, &table->battle, scenario->cards_each, size + 1, random);
        if (throw < MOST_THROWS && !agrees_with_records(scenario, turns))
            continue;
        if (throw == MOST_THROWS)
            table_note(table, "The recorded order of drawing is not the one that the contact throws give.");
        if (LENGTH(turns) > size && scenario->cards_each != ALL_CARDS)
            table_note(table, "The deck ran out, so drawing stopped early.");
        if (table->battle.force_count > 2)
            table_note(table, "Ruling: the margin is over the runner-up, and turns go by falling throw.");
        g_array_set_size(turns, (guint)MIN(LENGTH(turns), size));
        return g_steal_pointer(&turns);
    }
    g_assert_not_reached();
}

/* Removes and returns the first turn of a force, or of any force for −1. A record may go beyond the usual turns. */
static int take_turn(GArray *turns, int force, const Table *table)
{
    for (guint i = 0; i < turns->len; i++) {
        const int turn = g_array_index(turns, int, i);
        if (force < 0 || turn == force) {
            g_array_remove_index(turns, i);
            return turn;
        }
    }
    const int count = LENGTH(table->draws);
    return force >= 0 ? force : count ? (table_card(table, count - 1)->force + 1) % table->battle.force_count : 0;
}

static void add_draw(Deal *deal, int force, const Record *record, const Feature *pinned)
{
    const Draw draw = {force, record->card, record->at, record->angle_deg};
    const Given given = {record->laid, record->turned, pinned};
    g_array_append_val(deal->table->draws, draw);
    g_array_append_val(deal->given, given);
}

/* Lists every draw with its force, and with its card where the scenario gives one. */
static void list_draws(Deal *deal, const Scenario *scenario, GArray *turns)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    FOR_EACH_IN (Pin, pin, scenario->pins)
        if (pin->card.card && pin->feature->draw < 0)
            g_ptr_array_add(waiting, pin);

    for (int i = 0; i < LENGTH(scenario->records); i++) {
        const Record *record = &g_array_index(scenario->records, Record, i);
        const Feature *pinned = NULL;
        FOR_EACH_IN (const Pin, pin, scenario->pins) {
            if (pin->feature->draw == i) {
                record = &pin->card;
                pinned = pin->feature;
            }
        }
        add_draw(deal, take_turn(turns, record->force, deal->table), record, pinned);
    }
    /* A pinned card takes the first free turn of the force that drew it. */
    FOR_EACH_IN (const int, force, turns) {
        guint at = 0;
        while (at < waiting->len && ((const Pin *)waiting->pdata[at])->card.force != *force)
            at++;
        const Pin *pin = at < waiting->len ? g_ptr_array_remove_index(waiting, at) : &(const Pin){0};
        add_draw(deal, *force, &pin->card, pin->feature);
    }
    FOR_EACH (const Pin, pin, waiting)
        add_draw(deal, pin->card.force, &pin->card, pin->feature);
}

static int by_id(const void *a, const void *b)
{
    return strcmp((*(Terrain *const *)a)->id, (*(Terrain *const *)b)->id);
}

/* Sorted by name before shuffling, so that adding a terrain to the rules changes no seed's draws. */
static GPtrArray *shuffled_pile(const Table *table)
{
    GPtrArray *pile = g_ptr_array_new();
    for (int i = 0; i < table->rules->terrain_count; i++)
        for (int n = 0; n < table->deck.of[i]; n++)
            g_ptr_array_add(pile, (void *)&table->rules->terrains[i]);
    g_ptr_array_sort(pile, by_id);
    Random random = random_stream(table->battle.seed, "shuffle", 0);
    shuffle(pile, &random);
    return pile;
}

/* The records that name a card: the scenario's own, and then those of its pins. */
static GPtrArray *named_cards(const Scenario *scenario)
{
    GPtrArray *named = g_ptr_array_new();
    FOR_EACH_IN (Record, record, scenario->records)
        if (record->card)
            g_ptr_array_add(named, record);
    FOR_EACH_IN (Pin, pin, scenario->pins) {
        const int index = pin->feature->draw;
        if (pin->card.card &&
            (index < 0 || index >= LENGTH(scenario->records) || !g_array_index(scenario->records, Record, index).card))
            g_ptr_array_add(named, &pin->card);
    }
    return named;
}

static void take_named(Report *report, const GPtrArray *named, const Table *table, GPtrArray *pile)
{
    FOR_EACH (const Record, record, named) {
        const int held = table->deck.of[rules_index(table->rules, record->card)];
        if (g_ptr_array_remove(pile, (void *)record->card))
            continue;
        diagnostic_hint(held ? report_error(report, record->span, "another `%s` is not in this deck, which has %d",
                                            record->card->id, held)
                             : report_error(report, record->span, "`%s` is not in this deck", record->card->id),
                        "`sandtable deck` lists the deck; to bring the card in, see `substitute`");
    }
}

/* How many more cards of each terrain the club could lay. A watercourse is taken to need lengths enough to cross the
 * table with some winding, or for a gully, its usual length. */
static Deck pieces_owned(const Scenario *scenario, const Deck *named)
{
    Deck owned = {0};
    FOR_EACH_IN (const Owned, piece, scenario->collection) {
        const Terrain *terrain = piece->terrain;
        const double needed = terrain->shape == SHAPE_RAVINE ? terrain->length_mm : 1.25 * scenario->battle.depth_mm;
        owned.of[rules_index(scenario->rules, terrain)] +=
            shape_is_course(terrain->shape) ? (int)(piece->count * piece->length_mm / needed) : piece->count;
    }
    return deck_beyond(&owned, named);
}

static void deal_the_rest(Deal *deal, const Scenario *scenario, GPtrArray *pile, const Deck *named)
{
    Table *table = deal->table;
    Deck owned = scenario->redraw && scenario->collection ? pieces_owned(scenario, named) : table->deck,
         set_aside = {0};
    for (int i = 0; i < LENGTH(table->draws);) {
        Draw *draw = table_card(table, i);
        if (draw->card) {
            i++;
        } else if (pile->len == 0) {
            table_note(table, "The deck ran out, so drawing stopped early.");
            g_array_remove_index(table->draws, (guint)i);
            g_array_remove_index(deal->given, (guint)i);
        } else {
            const Terrain *card = g_ptr_array_remove_index(pile, 0);
            if (card->shape == SHAPE_NONE || owned.of[rules_index(table->rules, card)]-- > 0)
                draw->card = card;
            else
                set_aside.of[rules_index(table->rules, card)]++;
        }
    }
    g_autofree char *redrawn = deck_describe(&set_aside, table->rules);
    if (*redrawn)
        table_note(table, "Set aside and redrawn, as the club has no piece left: %s.", redrawn);
}

Deal *deal_cards(Report *report, const Scenario *scenario, const char *seed)
{
    Deal *deal = g_new(Deal, 1);
    *deal = (Deal){table_new(scenario->rules, &scenario->battle), g_array_new(FALSE, FALSE, sizeof(Given))};
    Table *table = deal->table;
    table->battle.seed = g_string_chunk_insert(table->texts, seed);
    g_string_assign(table->notes, scenario->notes);

    g_autoptr(GPtrArray) named = named_cards(scenario);
    Deck wanted = {0};
    FOR_EACH (const Record, record, named)
        wanted.of[rules_index(scenario->rules, record->card)]++;
    exchange_cards(report, scenario, &wanted, table);

    g_autoptr(GArray) turns = settle_turns(scenario, table);
    g_autoptr(GPtrArray) pile = shuffled_pile(table);
    list_draws(deal, scenario, turns);
    take_named(report, named, table, pile);
    deal_the_rest(deal, scenario, pile, &wanted);
    return deal;
}

void deal_free(Deal *deal)
{
    table_free(deal->table);
    g_array_unref(deal->given);
    g_free(deal);
}
