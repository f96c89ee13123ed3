/* Options, read and checked: a job's flags alone, or all that one product is to be made with. */
#pragma once

#include "ground/tracing.h"
#include "sandtable.h"
#include "sheets/cards/order.h"
#include "sheets/map/layout.h"
#include "sheets/setup/setup.h"
#include "sheets/stencils/cut.h"
#include "sheets/stencils/stencil.h"

typedef enum { SET_KIT, SET_NEEDED, SET_DECK, SET_BASE, SET_REPLACEMENTS, SET_DESERT, SET_PERIODS } CardSet;

static inline bool card_set_needs_fight(CardSet set)
{
    return set == SET_NEEDED || set == SET_DECK;
}

/* Who has the say on an option. The higher wins. */
typedef enum { RANK_UNSAID, RANK_LENT, RANK_STORED, RANK_FLAG } Rank;

/* It owns nothing. The rows of options.def say which field each option goes to. */
typedef struct {
    const Node
        *given[OPTION_TOTAL]; /* NULL if not given, or turned off. Those that need the input are read from here */
    Rank ranks[OPTION_TOTAL];
    Format format;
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
    int layers; /* these three are for real ground */
    unsigned take;
    GridUnits grid_units;
} Order;

/* By `no` for a switch, or `default` for any other that can be stored. */
bool option_is_turned_off(Report *report, Option option, const Node *value);

/* Gives it the value, unless that is NULL or another of this rank or higher has had its say. */
void order_take(Report *report, Order *order, Option option, const Node *value, Rank rank);

/* Fills in the rest from what is given, and reports the faults in each value. */
void order_read(Report *report, Order *order);

/* clashes.c: the same for sound values, once it has dropped or reported those that would do nothing. */
void order_settle(Report *report, Order *order, Product product);

/* NULL unless it is given by a flag. What is stored is for many runs, so it need not suit each. */
static inline const Node *order_flag(const Order *order, Option option)
{
    return order->ranks[option] == RANK_FLAG ? order->given[option] : NULL;
}

/* Whether the option acts on parts of the pack, and none of those is to be printed. */
bool order_leaves_out(const Order *order, Option option);

/* Whether its pages are as large as what is on them, whatever the paper. */
static inline bool order_sizes_pages(const Order *order)
{
    return order->layout.single_page || (order->given[OPTION_BARE] && !order->layout.on_paper) ||
           order->cards.form != CARDS_ON_PAPER;
}
