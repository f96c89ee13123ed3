/* What a feature is made of: a shape of its own, a standard hill, or a piece that the player owns. */
#pragma once

#include "editor/change.h"

/* Adds the field, if there is anything to choose from. */
void piece_choice_offer(json_t *fields, const Board *board, const Feature *feature);

/* `name` is one of that field's values. The table must be held. */
void piece_choice_take(Change *change, const Feature *feature, const char *name);
