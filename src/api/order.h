/* A job's options, read and checked. They are read before the input, so that a slip in one costs no time. */
#pragma once

#include "sandtable.h"
#include "sheets/cards/order.h"
#include "sheets/map/layout.h"
#include "sheets/setup/setup.h"
#include "sheets/stencils/cut.h"
#include "sheets/stencils/stencil.h"

typedef enum { SET_KIT, SET_NEEDED, SET_DECK, SET_BASE, SET_REPLACEMENTS, SET_DESERT } CardSet;

static inline bool card_set_needs_fight(CardSet set)
{
    return set == SET_NEEDED || set == SET_DECK;
}

/* The rows of options.def say which field each option goes to. */
typedef struct {
    Node *given[OPTION_TOTAL]; /* NULL if not given. Options that need the input or the product are read from here */
    gint64 now_s;
    bool from_form;
    Resolution resolution;
    Point zoom;                /* from `--calibrate` */
    bool parts[PRODUCT_TOTAL]; /* those to print in a pack */
    int count;                 /* of tables; 0 if not given */
    SetupOrder setup;
    LayoutOrder layout; /* with no grid or bleed yet */
    CardSet set;
    CardOrder cards;       /* with no cards or bleed yet */
    StencilOrder stencils; /* with no pieces or material yet */
    CutOrder cut;
    int copies; /* of each piece, for a cutter */
} Order;

/* After a fault, it is fit only to be cleared. */
Order order_read(Report *report, const Options *options);
void order_clear(Order *order);
