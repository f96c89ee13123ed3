/* One run of cards: their two sides, and the forms in which they can be printed. */
#pragma once

#include "page/cardgrid.h"
#include "sheets/cards/order.h"

typedef struct {
    const Terrain *terrain;
    bool replacement;
} Card;

typedef struct {
    Sheet sheet;
    const Rules *rules;
    const CardOrder *order;
    const Table *heights; /* whose layers stand for another height than the rules give; else NULL */
    Point size;           /* of a card on its long side */
    double bleed;         /* how far the ground runs on past the card; negative to keep ink from a real card's edge */
    double safe;          /* how far type keeps from the edge */
    GArray *cards;        /* of Card */
    GPtrArray *gallery;   /* the pictures that have been painted so far, which later copies share */
} CardRun;

/* face.c. It lies on its long side, centred on the pose. For a NULL card, this draws the back. */
void card_draw(const CardRun *run, const Card *card, Pose pose);
void card_picture_free(void *data);

/* back.c: about the origin. Identical on every card, with no border, so that a drifting printer cannot mark one. */
void card_draw_back(Document *document, Point size);

/* margins.c: crop marks for the first `count` cards, which is 0 on the back of a sheet; check bars; and the footer.
 * `advice` is sentences that end with NULL, the most needed first; or NULL. */
void card_margins_draw(const Sheet *sheet, const CardGrid *grid, int count, const char *const *advice);

/* on_paper.c: as many to a sheet as fit, with cut lines and marks. */
CardGrid cards_grid(const CardOrder *order, Box room);
void print_on_paper(CardRun *run);

/* singles.c: one to a page. For a print shop, the page is the card and its bleed, and the art runs to its edge. For
 * index cards that go through a home printer, it keeps within what that can reach. */
void print_singles(CardRun *run, bool upright);
void print_index_cards(CardRun *run, Paper paper);

/* decksheets.c: pictures of faces with no gaps, for Tabletop Simulator, and then one of the back. */
void print_deck_sheets(CardRun *run);
