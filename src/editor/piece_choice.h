/* What a feature is made of: a shape of its own, a standard hill, or a piece that the player owns. */
#pragma once

#include "editor/change.h"

/* Adds the field, if there is anything to choose from. */
void piece_choice_offer(json_t *fields, const Board *board, const Feature *feature);

/* The board on which to make a gesture: the same one, unless that chooses a piece of the player's, who must then have
 * their pieces in its text. NULL after an error. */
Board *piece_choice_prepare(Report *report, Board *board, const json_t *gesture);

/* `name` is one of that field's values. The table must be held. */
void piece_choice_take(Change *change, const Feature *feature, const char *name);
