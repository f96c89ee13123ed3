#include "select/match.h"

#include "base/words.h"

/* What a pin will settle for, from the best down. Every pin has its turn at one before any goes on to the next. */
typedef enum {
    PASS_OWN,       /* the card or line that it names */
    PASS_LIKE,      /* the likest of its kind; a card must be its force's */
    PASS_OTHER,     /* the place of another kind */
    PASS_ANY_FORCE, /* anyone's card of its kind */
    PASS_COUNT,
} MatchPass;

#define SAME_LENGTH_MM 5.0

static const Origin ORIGINS[] = {
    [SLOT_LINE] = ORIGIN_LINE,         [SLOT_CARD] = ORIGIN_CARD,     [SLOT_WALLS] = ORIGIN_COUNTED,
    [SLOT_LANDSCAPE] = ORIGIN_COUNTED, [SLOT_ENTRY] = ORIGIN_COUNTED, [SLOT_PICK] = ORIGIN_COUNTED};

Matching matching_new(void)
{
    return (Matching){g_array_new(FALSE, FALSE, sizeof(Slot)), g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
}

void matching_clear(Matching *matching)
{
    g_array_unref(matching->slots);
    g_ptr_array_unref(matching->pile);
    g_hash_table_unref(matching->filled);
}

static void fill(Matching *matching, int index, const Description *pin)
{
    Slot *slot = &g_array_index(matching->slots, Slot, index);
    slot->open--;
    slot->pin = pin;
    g_hash_table_insert(matching->filled, (void *)pin, GINT_TO_POINTER(index));
}

void matching_add(Matching *matching, Slot slot)
{
    slot.open = MAX(slot.open, 1);
    g_array_append_val(matching->slots, slot);
    if (slot.pin)
        fill(matching, LENGTH(matching->slots) - 1, slot.pin);
}

const Slot *matching_slot(const Matching *matching, const Description *pin)
{
    void *index = NULL;
    return g_hash_table_lookup_extended(matching->filled, pin, NULL, &index)
               ? &g_array_index(matching->slots, Slot, GPOINTER_TO_INT(index))
               : NULL;
}

static bool is_its_kind(const Description *pin, const Slot *slot)
{
    return slot->terrain == description_terrain(pin);
}

static bool may_take(const Description *pin, const Slot *slot, MatchPass pass)
{
    const bool alike = is_its_kind(pin, slot), named = pin->pin.number == slot->index + 1;
    switch (slot->kind) {
    case SLOT_LINE:
        return alike && named;
    case SLOT_CARD:
        if (slot->laid && pin->pin.number)
            return named && (alike || slot->changeable);
        return (alike || (pass == PASS_OTHER && slot->changeable)) && (named || pass != PASS_OWN) &&
               (pin->owner < 0 || pin->owner == slot->owner || pass == PASS_ANY_FORCE);
    case SLOT_WALLS:
        return alike && pin->owner == slot->owner && !pin->name;
    case SLOT_LANDSCAPE:
        return alike && pin->owner == slot->owner;
    case SLOT_ENTRY:
        return alike && slot->form->along == pin->along && words_match(slot->form->name, pin->name) &&
               words_match(slot->form->host, pin->host);
    default:
        return alike || (pass == PASS_OTHER && slot->changeable && pin->features->len);
    }
}

/* Of the slots that a pin may take, it takes the first that has most. What the scenario asks for comes before the
 * method's pieces, and of those it is the last that give way. */
static int likeness(const Description *pin, const Slot *slot)
{
    enum { ASKED = 16 };
    const Description *form = slot->form;
    const Feature *feature = pin->features->len ? pin->features->pdata[0] : NULL;
    if (slot->kind == SLOT_ENTRY)
        return ASKED + 4 * (pin->owner == slot->owner) + 2 * (box_depth(form->region, pin->at) >= 0) +
               (pin->hill == form->hill && fabs(pin->length_mm - form->length_mm) < 1);
    if (slot->kind != SLOT_PICK)
        return 2 * ASKED;
    if (!feature || !is_its_kind(pin, slot))
        return feature ? slot->index : 0;
    return 8 * (pin->hill == form->hill && pin->owned == form->owned) +
           4 * (fabs(box_width(feature_extent(feature)) - form->length_mm) < SAME_LENGTH_MM) +
           2 * !bounds_broken(slot->bounds, feature->outline, feature->mark) + (pin->owner == slot->owner);
}

/* Changes a card for one of this terrain, from another turn or from the pile. False if there is none to be had. */
static bool swap_in(const Matching *matching, Slot *card, const Terrain *terrain)
{
    FOR_EACH_IN (Slot, other, matching->slots) {
        if (other->kind == SLOT_CARD && other->open && other->changeable && other->terrain == terrain) {
            other->terrain = card->terrain;
            card->terrain = terrain;
            return true;
        }
    }
    if (!g_ptr_array_remove(matching->pile, (void *)terrain))
        return false;
    g_ptr_array_add(matching->pile, (void *)card->terrain);
    card->terrain = terrain;
    return true;
}

static void match_pin(Matching *matching, const Description *pin, MatchPass pass)
{
    Slot *best = NULL;
    int most = -1;
    FOR_EACH_IN (Slot, slot, matching->slots) {
        const bool free = slot->open && ORIGINS[slot->kind] == pin->pin.origin && may_take(pin, slot, pass);
        const int like = free ? likeness(pin, slot) : -1;
        best = like > most ? slot : best;
        most = MAX(most, like);
    }
    if (best && (best->kind != SLOT_CARD || is_its_kind(pin, best) || swap_in(matching, best, pin->terrain)))
        fill(matching, (int)(best - &g_array_index(matching->slots, Slot, 0)), pin);
}

void match_pins(Matching *matching, const GPtrArray *descriptions)
{
    for (MatchPass pass = PASS_OWN; pass < PASS_COUNT; pass++)
        FOR_EACH (const Description, description, descriptions)
            if (description_is_pin(description) && !matching_slot(matching, description))
                match_pin(matching, description, pass);
}
