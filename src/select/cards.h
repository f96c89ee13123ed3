/* Chainmail's way: the cards are exchanged, shuffled and drawn. A released seed must keep the result for ever. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* Fills in the deal, and adds a slot for each card drawn. Reports each recorded card that is not in the deck. */
void deal_cards(Report *report, const Scenario *scenario, Selection *selection);

/* Adds the slots alone, where a held table's record has given the deal. */
void list_held_cards(const Scenario *scenario, Selection *selection);

/* One for each card. On a held table, a card that has no pin was taken off. */
void request_cards(const Scenario *scenario, Selection *selection);

/* Gives the table the deal, with where each card came to lie and what it made. */
void record_cards(const Selection *selection, const Outcome *outcomes, Table *table);
