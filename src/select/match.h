/* Rolling round pins. The cards are dealt and the dice are thrown as if there were none, so that under its own seed
 * each pin finds the very thing that it was written for. Under another it settles for the nearest, and the table is no
 * fuller than it would have been. */
#pragma once

#include "table/siting.h"

typedef enum { SLOT_LINE, SLOT_CARD, SLOT_WALLS, SLOT_LANDSCAPE, SLOT_ENTRY, SLOT_PICK } SlotKind;

/* Something that the table calls for, and that a pin may stand for. It borrows all that it points to. */
typedef struct {
    SlotKind kind;
    int index;               /* of the line, card, force, entry of `features` or method's piece */
    const Terrain *terrain;  /* for a ford or bridge, its crossing_terrain */
    int owner;               /* a force, or −1 */
    int open;                /* how many of its pieces no pin stands for */
    bool changeable;         /* chance gave its terrain, so a pin of another may take its place */
    bool laid;               /* it is a card that the players laid, and so belongs to what was made there */
    const Description *form; /* what an entry or the method says of it; else NULL */
    const GArray *bounds;    /* a method's; else NULL */
    const Description *pin;  /* the last to take it, or NULL */
} Slot;

typedef struct {
    GArray *slots;
    GPtrArray *pile;    /* of Terrain: the cards that were not drawn */
    GHashTable *filled; /* from each pin that has a slot to its index in `slots` */
} Matching;

#define FOR_EACH_SLOT(slot, of_kind, matching)                                                                         \
    FOR_EACH_IN (const Slot, slot, (matching)->slots)                                                                  \
        if ((slot)->kind == (of_kind))

Matching matching_new(void);
void matching_clear(Matching *matching);

/* It has one open piece, unless it says how many. If it has a `pin` already, that fills it. */
void matching_add(Matching *matching, Slot slot);

/* Finds slots for these descriptions' pins. A card that changes for one is swapped with the pile, or another turn. */
void match_pins(Matching *matching, const GPtrArray *descriptions);

/* The slot that it stands for, or NULL. */
const Slot *matching_slot(const Matching *matching, const Description *pin);
