/* Changes to the pieces that the club owns. A collection that is in a file of its own is copied in first, since the
 * editor writes no file but the scenario. */
#pragma once

#include "editor/change.h"

void owning_add(Change *change, const Terrain *terrain);

/* Features that use the piece follow it to a new name or size. A NULL value removes the key. */
void owning_set(Change *change, int index, const char *key, const Node *value);

/* Features that used it keep its form. */
void owning_remove(Change *change, int index);

/* A piece with no name is called by its size. This writes those names down, so that other units do not change them. */
void owning_fix_names(Change *change);
