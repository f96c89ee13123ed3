/* What the players say about the cards: which leave, and which were drawn. */
#pragma once

#include "scenario/scenario.h"

void read_deck_changes(Scenario *scenario, Report *report, const Node *root);
void read_cards(Scenario *scenario, Report *report, const Node *list);
