/* The cards: exchanged, shuffled and drawn. A released seed must keep the result for ever. */
#pragma once

#include "scenario/scenario.h"

/* What the scenario fixes about one draw. */
typedef struct {
    bool laid, turned;     /* the draw's position and angle are the players' */
    const Feature *pinned; /* or NULL */
} Given;

typedef struct {
    Table *table;  /* with its deck, throws and draws; owned, until a caller takes it */
    GArray *given; /* one for each draw */
} Deal;

/* Reports each recorded card that is not in the deck, and deals without it. */
Deal *deal_cards(Report *report, const Scenario *scenario, const char *seed);
void deal_free(Deal *deal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Deal, deal_free)

/* Fills in the table's deck and exchanges. Chance spares the ★ cards in `wanted`, which the players drew. */
void exchange_cards(Report *report, const Scenario *scenario, const Deck *wanted, Table *table);
