/* Writes a scenario's long lists: its cards, objectives, features and record. */
#pragma once

#include "scenario/scenario.h"

/* With `prefer`, `substitute` and `draws`. */
void write_cards(Node *root, const Scenario *scenario);

/* The objectives; and `none` for them or the zones, where a method would otherwise supply its own. */
void write_aims(Node *root, const Scenario *scenario);

void write_features(Node *root, const Scenario *scenario);
void write_held(Node *root, const Scenario *scenario);

/* One entry of `features`. */
Node *write_description(const Description *description, const Battle *battle);
