/* What the players say about the cards: which leave, which were drawn, and which features are pinned. */
#pragma once

#include "scenario/scenario.h"

void read_deck_changes(Scenario *scenario, Report *report, const Node *root);
void read_cards(Scenario *scenario, Report *report, const Node *list);

/* After the forces, lines and cards that the pins refer to. */
void read_pins(Scenario *scenario, Report *report, const Node *list);
