/* Which of the club's pieces a finished table takes. */
#pragma once

#include "table/request.h"
#include "table/table.h"

/* How many of each Owned in the collection. The array belongs to the caller. */
int *collection_count_used(const GArray *collection, const Table *table);

/* Gives each feature that is the club's the size and stock of its entry. `collection` may be NULL. */
void collection_describe_pieces(const GArray *collection, const Table *table);
