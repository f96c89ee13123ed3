/* What is asked of a run of cards. */
#pragma once

#include "sheets/sheet.h"

typedef enum { BACKS_NONE, BACKS_DUPLEX, BACKS_FOLD, BACKS_ONCE } Backs;
typedef enum { CARDS_ON_PAPER, CARDS_EACH, CARDS_DECK_SHEET } CardForm;

typedef struct {
    const char *name; /* of the set, for the footer */
    Deck base;        /* cards to mark as the base deck's */
    Deck added;       /* and as replacements */
    bool desert;      /* print desert effects wherever a card has them */
    Units units;      /* of the lengths in their rules */
    CardForm form;
    Paper size;
    double bleed_mm;
    Backs backs;
    Point back_offset_mm; /* right and down, as seen on the back */
} CardOrder;

/* One picture for Tabletop Simulator. */
typedef struct {
    int columns, rows, count;
} DeckSheet;

/* The next such picture, while this many cards are left. */
DeckSheet deck_sheet_plan(const CardOrder *order, int cards_left);

/* The best resolution, up to `most_dpi`, at which the largest picture is one that the game can always load. */
double deck_sheet_dpi(const CardOrder *order, double most_dpi);

static inline int card_order_count(const CardOrder *order)
{
    return deck_size(&order->base) + deck_size(&order->added);
}

/* cards.c: whether the paper has room for a card, or need not have. */
bool cards_fit(const CardOrder *order, Paper paper, Point zoom);

/* Prints a set of cards that fit, in whichever form it is wanted. `table` may be NULL. */
void print_cards(Document *document, const Rules *rules, const Table *table, const CardOrder *order);
