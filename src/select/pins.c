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

static bool try_match(const Matching *matching, const Description *pin, Match match)
{
    for (int turn = 0; turn < LENGTH(matching->cards); turn++) {
        DrawnCard *card = (match == MATCH_SWAP ? changeable_card : free_card)(matching, turn);
        if (!card || (match == MATCH_TURN && turn != pin->card - 1) ||
            (match != MATCH_ANY_FORCE && pin->owner >= 0 && card->force != pin->owner))
            continue;
        if (match == MATCH_SWAP && !swap_in(matching, card, pin->terrain))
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
