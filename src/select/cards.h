/* Chainmail's way: the cards are exchanged, shuffled and drawn. A released seed must keep the result for ever. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* Fills in the deal, and adds a request for each card drawn. Reports each recorded card that is not in the deck. */
void select_cards(Report *report, const Scenario *scenario, Selection *selection);

/* Gives the table the deal, with where each card came to lie and what it made. */
void record_cards(const Selection *selection, const Outcome *outcomes, Table *table);
