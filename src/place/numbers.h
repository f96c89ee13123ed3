/* What the features are called on the map. */
#pragma once

#include "table/table.h"

/* Sorts them into the order in which players lay them, numbers them, and letters each stacked piece that has none. */
void number_features(Table *table);
