/* One run of cards, and the forms in which it can be printed. */
#pragma once

#include "sheets/cards/card.h"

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

typedef struct {
    Sheet sheet;
    const CardOrder *order;
    Point size;    /* of a card on its long side */
    GArray *cards; /* of Card */
    GArray *gallery;
} CardRun;

/* on_paper.c: as many to a sheet as fit, with cut lines and marks. */
void print_on_paper(CardRun *run);

/* singles.c: one to a page. For a print shop, the page is the card and its bleed, and the art runs to its edge. For
 * index cards that go through a home printer, it keeps within what that can reach. */
void print_singles(CardRun *run, bool upright);
void print_index_cards(CardRun *run, Paper paper);

/* decksheets.c: pictures of faces with no gaps, for Tabletop Simulator, and then one of the back. */
void print_deck_sheets(CardRun *run);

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
