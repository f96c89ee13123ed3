/* What was chosen for a table. It is made once, and never changed afterwards. */
#pragma once

#include "table/request.h"
#include "table/table.h"

typedef struct {
    Table *bare;      /* with nothing laid: the seed, the notes and the record of how the choice was made */
    GArray *requests; /* of Request */
    int counts[REQUEST_KINDS];
    int first_card; /* the index of the request for the first card drawn; the rest follow it */
} Selection;

Selection *selection_new(const Rules *rules, const Battle *battle);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)

/* Numbers the request, and names it after its terrain if it has no name. */
void selection_add(Selection *selection, Request request);
