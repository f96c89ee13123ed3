/* Gestures on deployment zones. Before any, `deployment` is written as a list that has one entry for each. Under a
 * symmetry, a zone is added, reshaped and removed together with the one at its image. */
#pragma once

#include "editor/change.h"

void zone_add(Change *change, int force, const Path *outline);
void zone_reshape(Change *change, int index, const Path *outline);
void zone_give(Change *change, int index, int force);
void zone_remove(Change *change, int index);

/* What stays put when it is given a new size: the edges of the table that it lies along, or else its middle. */
Point zone_anchor(const Battle *battle, const Zone *zone);
