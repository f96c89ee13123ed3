/* Where requests come from: the cards, the scenario's `features` and a method. select.c calls each in its turn. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"

/* exchange.c. Fills in the deal's deck and exchanges. Chance spares the ★ cards in `wanted`, which the players drew. */
void exchange_cards(Report *report, const Scenario *scenario, const Deck *wanted, Table *table);

/* cards.c. Fills in the deal, and adds a slot for each card drawn. Reports each recorded card that is not in the deck.
 */
void deal_cards(Report *report, const Scenario *scenario, Selection *selection);

/* Adds the slots alone. `pins` has each card's reservation, and is NULL where a held table's record gave the deal. */
void list_card_slots(const Scenario *scenario, Selection *selection, const GPtrArray *pins);

/* One for each card. On a held table, a card that has no pin was taken off. */
void request_cards(const Scenario *scenario, Selection *selection);

/* Gives the table the deal, with where each card came to lie and what it made. */
void record_cards(const Selection *selection, const Outcome *outcomes, Table *table);

/* landscape.c. Adds a slot for each terrain that a force lays for its landscape. */
void list_landscape_pieces(const Scenario *scenario, Selection *selection);

/* Where some forces are at sea and some on land, tells the players what to make of the shore on the map. */
void note_shore(const Scenario *scenario, Selection *selection);

/* For each of those pieces that no pin stands for. */
void request_landscape_pieces(const Scenario *scenario, Selection *selection);

/* features.c. Adds a slot for each entry that has no position. */
void list_features(const Scenario *scenario, Matching *matching);

/* For every entry that no line or card has used. */
void request_features(const Scenario *scenario, Selection *selection);

/* Lists on the table what found no room, of these pieces, the landscapes' and the method's. */
void record_unplaced(const Selection *selection, const Outcome *outcomes, Table *table);

/* method.c. Adds the method's objectives to the bare table, as many as `seed` throws for. */
void throw_for_objectives(const Scenario *scenario, const char *seed, Selection *selection);

/* Adds a slot for each piece. Warns of each rule that had to give way. */
void throw_for_pieces(Report *report, const Scenario *scenario, Selection *selection);

/* Adds a request for each piece that no pin stands for, and what the method asks of the whole table. */
void request_picks(const Scenario *scenario, Selection *selection);

/* Adds to the table's procedure what the dice gave, and what came of it. */
void record_method(const Selection *selection, const Outcome *outcomes, Table *table);
