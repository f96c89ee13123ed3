/* What was chosen for a table. It is made once, and never changed afterwards. */
#pragma once

#include "select/story.h"
#include "table/description.h"
#include "table/request.h"
#include "table/siting.h"
#include "table/table.h"

typedef struct {
    Table *bare; /* with nothing laid: the seed, the notes, the deployment and the record of how the choice was made */
    GArray *requests; /* of Request */
    int counts[REQUEST_KINDS];
    GHashTable *used;                   /* the descriptions that a line or card has taken as its own */
    int first_card;                     /* the index of the request for the first card drawn; the rest follow it */
    GPtrArray *sitings;                 /* owned, for the requests of a method */
    GArray *demands, *objective_bounds; /* the method's; empty with none */
    Story story;
} Selection;

Selection *selection_new(const Rules *rules, const Battle *battle);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)

/* The first feature of a description, for a request to pin; NULL if it has none. It is then used. */
const Feature *selection_use(Selection *selection, const Description *description);

/* Numbers the request, and names it after its terrain if it has no name. */
void selection_add(Selection *selection, Request request);
