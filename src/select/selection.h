/* What was chosen for a table. It is made once, and never changed afterwards. */
#pragma once

#include "select/match.h"
#include "select/story.h"

typedef struct {
    Table *bare; /* with nothing laid: the seed, the notes, the deployment and the record of how the choice was made */
    GArray *requests; /* of Request */
    int counts[REQUEST_KINDS];
    Matching matching;                  /* what the table calls for, and the pins that stand for it */
    int first_card;                     /* the index of the request for the first card drawn; the rest follow it */
    GPtrArray *sitings;                 /* owned: one for each of a method's pieces */
    GArray *demands, *objective_bounds; /* the method's; empty with none */
    Story story;
} Selection;

Selection *selection_new(const Rules *rules, const Battle *battle);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)

/* Gives the request a pin, which may be NULL: its first feature to lay, or its reason for laying none. */
void request_pin(Request *request, const Description *pin);

/* Numbers the request, and names it after its terrain if it has no name. */
void selection_add(Selection *selection, Request request);
