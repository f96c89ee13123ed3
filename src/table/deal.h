/* The record of a card draw, for the sheets to tell. On a table that was chosen some other way, it is empty. */
#pragma once

#include "rules/rules.h"

#define CARD_LENGTH_MM (5 * MM_PER_INCH)
#define CARD_WIDTH_MM (3 * MM_PER_INCH)

typedef struct {
    const Terrain *out; /* NULL for a ★ card that was not there to take */
    const Terrain *in;
    const char *cause;
} Exchange;

/* One card that a force drew. A scenario may give any part of it, the seed supplies the terrain and the force, and
 * placement the rest. */
typedef struct {
    const Terrain *terrain; /* NULL while unknown */
    int force;              /* −1 while unknown */
    bool laid, turned;      /* whether `at` and `angle_deg` are known */
    Point at;
    double angle_deg;
    Span span; /* where the scenario gives it */
} DrawnCard;

typedef struct {
    Deck deck;                   /* after the exchange */
    GArray *exchanges, *skipped; /* of Exchange */
    int throws[LIMIT_FORCES];    /* for contact */
    bool assumed[LIMIT_FORCES];  /* the players recorded their draw but not this throw, so no sheet tells it */
    GArray *cards;               /* of DrawnCard, in the order drawn */
} Deal;

Deal deal_new(void);
Deal deal_copy(const Deal *deal);
void deal_clear(Deal *deal);

/* "4 woods, 2 hills" in card names, or "" for no cards. */
char *deck_describe(const Deck *deck, const Rules *rules);
