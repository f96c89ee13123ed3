#include "select/pins.h"

/* What a pin will settle for, from the best down. */
typedef enum { MATCH_TURN, MATCH_CARD, MATCH_SWAP, MATCH_ANY_FORCE, MATCH_COUNT } Match;

typedef struct {
    const Scenario *scenario;
    GArray *cards;
    GPtrArray *pile;
    const GPtrArray *taken;
    GPtrArray *matched;
} Matching;

static DrawnCard *free_card(const Matching *matching, int turn)
{
    return matching->taken->pdata[turn] || matching->matched->pdata[turn]
               ? NULL
               : &g_array_index(matching->cards, DrawnCard, turn);
}

/* Those that the players recorded stay as they were drawn. */
static DrawnCard *changeable_card(const Matching *matching, int turn)
{
    const GArray *recorded = matching->scenario->cards;
    return turn < LENGTH(recorded) && g_array_index(recorded, DrawnCard, turn).terrain ? NULL
                                                                                       : free_card(matching, turn);
}

/* Changes a card for one of this terrain, from the pile or from another turn. False if there is none to be had. */
static bool swap_in(const Matching *matching, DrawnCard *card, const Terrain *terrain)
{
    bool found = false;
    for (int turn = 0; turn < LENGTH(matching->cards) && !found; turn++) {
        DrawnCard *other = changeable_card(matching, turn);
        found = other && other->terrain == terrain;
        if (found)
            other->terrain = card->terrain;
    }
    if (!found && g_ptr_array_remove(matching->pile, (void *)terrain)) {
        g_ptr_array_add(matching->pile, (void *)card->terrain);
        found = true;
    }
    card->terrain = found ? terrain : card->terrain;
    return found;
}

/* A card that the players laid belongs to the feature that was made there, and to no other. */
static bool may_take(const Description *pin, const DrawnCard *card, int turn, Match match)
{
    const bool own_turn = turn == pin->card - 1, own_force = pin->owner < 0 || card->force == pin->owner;
    if (card->laid && pin->card != ANY_TURN)
        return own_turn;
    return match == MATCH_ANY_FORCE || (own_force && (own_turn || match != MATCH_TURN));
}

static bool try_match(const Matching *matching, const Description *pin, Match match)
{
    for (int turn = 0; turn < LENGTH(matching->cards); turn++) {
        DrawnCard *card = free_card(matching, turn);
        if (!card || !may_take(pin, card, turn, match))
            continue;
        if (card->terrain != pin->terrain && (match == MATCH_SWAP || (card->laid && turn == pin->card - 1)) &&
            changeable_card(matching, turn) && !swap_in(matching, card, pin->terrain))
            return false;
        if (card->terrain == pin->terrain) {
            matching->matched->pdata[turn] = (void *)pin;
            return true;
        }
    }
    return false;
}

GPtrArray *match_pins(const Scenario *scenario, GArray *cards, GPtrArray *pile, const GPtrArray *taken)
{
    const Matching matching = {scenario, cards, pile, taken, g_ptr_array_new()};
    g_ptr_array_set_size(matching.matched, LENGTH(cards));
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    FOR_EACH (Description, description, scenario->features)
        if (description->card)
            g_ptr_array_add(waiting, description);
    for (Match match = MATCH_TURN; match < MATCH_COUNT; match++)
        for (guint i = 0; i < waiting->len;)
            if (try_match(&matching, waiting->pdata[i], match))
                g_ptr_array_remove_index(waiting, i);
            else
                i++;
    return matching.matched;
}
