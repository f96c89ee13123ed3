/* Which of the club's pieces a finished table takes. */
#pragma once

#include "table/request.h"
#include "table/table.h"

/* Whether the feature is laid with a piece of this name and kind. */
bool owned_is_used_for(const Owned *owned, const Feature *feature);

/* How many of each Owned in the collection. The array belongs to the caller. */
int *collection_count_used(const GArray *collection, const Table *table);
