/* Gestures on deployment zones. Before any, `deployment` is written as a list that has one entry for each. */
#pragma once

#include "editor/change.h"

void zone_add(Change *change, int force, const Path *outline);

/* A zone that lies at its image follows it. */
void zone_reshape(Change *change, int index, const Path *outline);

void zone_give(Change *change, int index, int force);
void zone_remove(Change *change, int index);
