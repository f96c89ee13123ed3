/* Chainmail's way: the cards are exchanged, shuffled and drawn. A released seed must keep the result for ever. */
#include "select/sources.h"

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
    return **(int *const *)b - **(int *const *)a;
}

/* Throws the dice that the scenario does not give. Returns the force that draws each of `count` cards. */
static GArray *throw_for_turns(const Scenario *scenario, int *throws, int count, Random random)
{
    const int forces = scenario->battle.force_count;
    g_autoptr(GPtrArray) ranks = g_ptr_array_new(); /* of pointers into `throws` */
    for (int i = 0; i < forces; i++) {
        const int rolled = 1 + random_below(&random, scenario->rules->die_sides);
        throws[i] = scenario->throws[i] ? scenario->throws[i] : rolled;
        g_ptr_array_add(ranks, &throws[i]);
    }
    shuffle(ranks, &random); /* the sort is stable, so this settles ties */
    g_ptr_array_sort(ranks, by_falling_throw);
    const int margin = *(const int *)ranks->pdata[0] - *(const int *)ranks->pdata[1];
    GArray *turns = turn_order(forces, margin, scenario->cards_each, count);
    FOR_EACH_IN (int, turn, turns)
        *turn = (int)((const int *)ranks->pdata[*turn] - throws);
    return turns;
}

static bool agrees_with_scenario(const Scenario *scenario, const GArray *turns)
{
    for (int i = 0; i < MIN(LENGTH(scenario->cards), LENGTH(turns)); i++) {
        const int force = g_array_index(scenario->cards, DrawnCard, i).force;
        if (force >= 0 && force != g_array_index(turns, int, i))
            return false;
    }
    return true;
}

/* Where the players recorded who drew but not what they threw, finds throws that give that order. */
static GArray *settle_turns(const Scenario *scenario, Table *table)
{
    const int size = deck_size(&table->deal.deck);
    for (int try = 0;; try++) {
        const Random random = random_stream(table->battle.seed, "contact", try % MOST_THROWS);
        g_autoptr(GArray) turns = throw_for_turns(scenario, table->deal.throws, size + 1, random);
        if (try < MOST_THROWS && !agrees_with_scenario(scenario, turns))
            continue;
        if (try == MOST_THROWS)
            table_note(table, "The recorded order of drawing is not the one that the contact throws give.");
        if (LENGTH(turns) > size && scenario->cards_each != ALL_CARDS)
            table_note(table, "The deck ran out, so drawing stopped early.");
        if (table->battle.force_count > 2)
            table_note(table, "%s the margin is over the runner-up, and turns go by falling throw.",
                       table->rules->ruling_prefix);
        g_array_set_size(turns, (guint)MIN(LENGTH(turns), size));
        return g_steal_pointer(&turns);
    }
}

/* Removes and returns the first turn of a force, or of any force for −1. A recorded card may go beyond the usual turns.
 */
static int take_turn(GArray *turns, int force, const Table *table)
{
    for (guint i = 0; i < turns->len; i++) {
        const int turn = g_array_index(turns, int, i);
        if (force < 0 || turn == force) {
            g_array_remove_index(turns, i);
            return turn;
        }
    }
    const int count = LENGTH(table->deal.cards);
    return force >= 0 ? force : count ? (table_card(table, count - 1)->force + 1) % table->battle.force_count : 0;
}

/* `pins` has the pin that each card is reserved for, or NULL. */
static void add_card(Table *table, GPtrArray *pins, int force, DrawnCard card, const Description *pin)
{
    card.force = force;
    card.terrain = pin ? pin->terrain : card.terrain;
    g_array_append_val(table->deal.cards, card);
    g_ptr_array_add(pins, (void *)pin);
}

/* The entry of `cards` that is this pin's card, or NULL. */
static const DrawnCard *recorded_card(const Scenario *scenario, const Description *pin)
{
    const int turn = pin->pin.number - 1;
    const DrawnCard *card =
        turn >= 0 && turn < LENGTH(scenario->cards) ? &g_array_index(scenario->cards, DrawnCard, turn) : NULL;
    return card && (!card->terrain || card->terrain == pin->terrain) ? card : NULL;
}

/* Takes out of `waiting` the first that is for this entry of `cards`; or if that is NULL, for this force. */
static const Description *next_reserved(const Scenario *scenario, GPtrArray *waiting, const DrawnCard *card, int force)
{
    FOR_EACH (const Description, pin, waiting)
        if (card ? recorded_card(scenario, pin) == card : pin->owner == force)
            return g_ptr_array_remove_index(waiting, pin_at);
    return NULL;
}

/* Lists every card with its force, and with whatever else the scenario gives. A reserved card takes the first free turn
 * of the force that drew it. */
static void list_cards(const Scenario *scenario, GPtrArray *reserved, GArray *turns, Table *table, GPtrArray *pins)
{
    FOR_EACH_IN (const DrawnCard, given, scenario->cards) {
        const Description *pin = next_reserved(scenario, reserved, given, -1);
        add_card(table, pins, take_turn(turns, pin ? pin->owner : given->force, table), *given, pin);
    }
    FOR_EACH_IN (const int, force, turns)
        add_card(table, pins, *force, (DrawnCard){0}, next_reserved(scenario, reserved, NULL, *force));
    FOR_EACH (const Description, pin, reserved)
        add_card(table, pins, pin->owner, (DrawnCard){0}, pin);
}

static int by_id(const void *a, const void *b)
{
    return strcmp((*(Terrain *const *)a)->id, (*(Terrain *const *)b)->id);
}

/* Sorted by name before shuffling, so that adding a terrain to the rules changes no seed's draws. */
static void shuffle_deck(const Table *table, GPtrArray *pile)
{
    for (int i = 0; i < table->rules->terrain_count; i++)
        for (int n = 0; n < table->deal.deck.of[i]; n++)
            g_ptr_array_add(pile, (void *)&table->rules->terrains[i]);
    g_ptr_array_sort(pile, by_id);
    Random random = random_stream(table->battle.seed, "shuffle", 0);
    shuffle(pile, &random);
}

/* Whether it reserves a card that `cards` does not name. */
static bool names_its_card(const Scenario *scenario, const Description *pin)
{
    return pin->pin.reserved && !(recorded_card(scenario, pin) && recorded_card(scenario, pin)->terrain);
}

/* The cards whose terrain is given, under `cards` or by a pin that reserves one. */
static Deck named_cards(const Scenario *scenario)
{
    Deck named = {0};
    FOR_EACH_IN (const DrawnCard, given, scenario->cards)
        if (given->terrain)
            named.of[rules_index(scenario->rules, given->terrain)]++;
    FOR_EACH (const Description, pin, scenario->features)
        if (names_its_card(scenario, pin))
            named.of[rules_index(scenario->rules, pin->terrain)]++;
    return named;
}

static void take_recorded(Report *report, const Scenario *scenario, const Table *table, GPtrArray *pile)
{
    FOR_EACH_IN (const DrawnCard, given, scenario->cards) {
        if (!given->terrain || g_ptr_array_remove(pile, (void *)given->terrain))
            continue;
        const int held = table->deal.deck.of[rules_index(table->rules, given->terrain)];
        diagnostic_hint(held ? report_error(report, given->span, "another `%s` is not in this deck, which has %d",
                                            given->terrain->id, held)
                             : report_error(report, given->span, "`%s` is not in this deck", given->terrain->id),
                        "`sandtable deck` lists the deck; to bring the card in, see `substitute`");
    }
}

/* The pins whose reserved cards are to be had. */
static GPtrArray *take_reserved(const Scenario *scenario, GPtrArray *pile)
{
    GPtrArray *reserved = g_ptr_array_new();
    FOR_EACH (Description, pin, scenario->features)
        if (pin->pin.reserved && (!names_its_card(scenario, pin) || g_ptr_array_remove(pile, (void *)pin->terrain)))
            g_ptr_array_add(reserved, pin);
    return reserved;
}

/* How many more cards of each terrain the club could lay. A watercourse is taken to need lengths enough to cross the
 * table with some winding, or for a gully, its usual length. */
static Deck pieces_owned(const Scenario *scenario, const Deck *named)
{
    Deck owned = {0};
    FOR_EACH_IN (const Owned, piece, scenario->preferences.collection) {
        const Terrain *terrain = piece->terrain;
        const double needed =
            terrain_has(terrain, TRAIT_FINITE) ? terrain->length_mm : 1.25 * scenario->battle.depth_mm;
        const int count = piece->count / (scenario->battle.symmetry == SYMMETRY_NONE ? 1 : 2); /* for the twins */
        owned.of[rules_index(scenario->rules, terrain)] +=
            terrain_has(terrain, TRAIT_CHANNEL) ? (int)(count * piece->length_mm / needed) : count;
    }
    return deck_beyond(&owned, named);
}

static void deal_the_rest(const Scenario *scenario, GPtrArray *pile, const Deck *named, Table *table, GPtrArray *pins)
{
    Deck owned =
             scenario->redraw && scenario->preferences.collection ? pieces_owned(scenario, named) : table->deal.deck,
         set_aside = {0};
    for (int i = 0; i < LENGTH(table->deal.cards);) {
        DrawnCard *drawn = table_card(table, i);
        if (drawn->terrain) {
            i++;
        } else if (pile->len == 0) {
            table_note(table, "The deck ran out, so drawing stopped early.");
            g_array_remove_index(table->deal.cards, (guint)i);
            g_ptr_array_remove_index(pins, (guint)i);
        } else {
            const Terrain *card = g_ptr_array_remove_index(pile, 0);
            if (terrain_is_blank(card) || owned.of[rules_index(table->rules, card)]-- > 0)
                drawn->terrain = card;
            else
                set_aside.of[rules_index(table->rules, card)]++;
        }
    }
    g_autofree char *redrawn = deck_describe(&set_aside, table->rules);
    if (*redrawn)
        table_note(table, "Set aside and redrawn, as the club has no piece left: %s.", redrawn);
}

/* Those that the players recorded stay as they were drawn, and so do all of a held table's. */
void list_card_slots(const Scenario *scenario, Selection *selection, const GPtrArray *pins)
{
    Table *table = selection->bare;
    for (int i = 0; i < table->battle.force_count; i++)
        table->deal.assumed[i] = scenario->cards->len && !scenario->throws[i];
    for (int i = 0; i < LENGTH(table->deal.cards); i++) {
        const DrawnCard *card = table_card(table, i),
                        *given = i < LENGTH(scenario->cards) ? &g_array_index(scenario->cards, DrawnCard, i) : NULL;
        matching_add(&selection->matching, (Slot){SLOT_CARD, i, card->terrain, card->force,
                                                  .changeable = !scenario->held && !(given && given->terrain),
                                                  .laid = given && given->laid, .pin = pins ? pins->pdata[i] : NULL});
    }
}

void deal_cards(Report *report, const Scenario *scenario, Selection *selection)
{
    Table *table = selection->bare;
    GPtrArray *pile = selection->matching.pile;
    const Deck named = named_cards(scenario);
    exchange_cards(report, scenario, &named, table);
    g_autoptr(GArray) turns = settle_turns(scenario, table);
    shuffle_deck(table, pile);
    take_recorded(report, scenario, table, pile);
    g_autoptr(GPtrArray) reserved = take_reserved(scenario, pile), pins = g_ptr_array_new();
    list_cards(scenario, reserved, turns, table, pins);
    deal_the_rest(scenario, pile, &named, table, pins);
    list_card_slots(scenario, selection, pins);
}

static void request_card(const Scenario *scenario, Selection *selection, const Slot *slot)
{
    DrawnCard *card = table_card(selection->bare, slot->index);
    const Description *pin = slot->pin;
    card->terrain = slot->terrain;
    Request request = {REQUEST_PIECE,
                       card->terrain,
                       .owner = card->force,
                       .name =
                           table_text(selection->bare, "card %d (%s)", slot->index + 1, terrain_word(card->terrain)),
                       .span = card->span,
                       .laid = card->laid || pin,
                       .turned = card->turned || pin,
                       .at = card->at,
                       .angle_deg = card->angle_deg,
                       .owned_only = scenario->redraw && !card->laid};
    request_pin(&request, pin);
    if (pin) {
        /* The card lies at its feature's mark, unless the players laid it somewhere that the feature still covers. */
        const Feature *feature = request.pinned;
        const bool stays = slot->laid && feature && ring_depth(feature->outline, card->at) > -PIN_MARGIN_MM;
        request.at = stays ? card->at : feature ? feature->mark : point_round(pin->at);
        request.angle_deg = stays && card->turned ? card->angle_deg : feature ? feature->angle_deg : pin->angle_deg;
    } else if (scenario->held && !terrain_is_blank(card->terrain)) {
        request.left_out = TAKEN_OFF_REASON;
        request.taken_off = true;
    }
    selection_add(selection, request);
}

void request_cards(const Scenario *scenario, Selection *selection)
{
    selection->first_card = LENGTH(selection->requests);
    FOR_EACH_SLOT (slot, SLOT_CARD, &selection->matching)
        request_card(scenario, selection, slot);
}

void record_cards(const Selection *selection, const Outcome *outcomes, Table *table)
{
    deal_clear(&table->deal);
    table->deal = deal_copy(&selection->bare->deal);
    for (int i = 0; i < LENGTH(table->deal.cards); i++) {
        const Outcome *outcome = &outcomes[selection->first_card + i];
        DrawnCard *card = table_card(table, i);
        card->laid = card->turned = true;
        card->at = outcome->at;
        card->angle_deg = outcome->angle_deg;
        if (outcome->feature)
            outcome->feature->card = i;
        const Unplaced unplaced = {i, outcome->reason, -1, NULL, outcome->taken_off};
        if (unplaced.reason)
            g_array_append_val(table->unplaced, unplaced);
    }
}
