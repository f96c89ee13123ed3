/* Trading cards in and out of the deck, by the forces' landscapes and the players' `substitute` list. */
#pragma once

#include "scenario/scenario.h"

/* Fills in the deal's deck and exchanges. Chance spares the ★ cards in `wanted`, which the players drew. */
void exchange_cards(Report *report, const Scenario *scenario, const Deck *wanted, Table *table);
