/* What `pin` adds to a scenario, and takes out of it. */
#pragma once

#include "scenario/scenario.h"
#include "table/table.h"
#include "yaml/draft.h"

typedef struct {
    Node *entries;       /* a list, to add to `features` */
    bool *gone_features; /* for each entry of `features`, whether it is a pin that is no longer wanted */
    bool *gone_pinned;   /* the same for `pinned` */
} Pins;

typedef struct {
    GPtrArray *kept; /* features of the table */
    bool whole;      /* blanks and whatever was not placed are held too, so that the table comes out the same */
    bool finely;     /* see describe_feature */
    bool holding;    /* for the editor: what the engine laid is marked `rolled`, and nothing stays under `pinned` */
} PinOrder;

/* For a table that was rolled from the scenario. */
Pins pins_new(const Scenario *scenario, const Table *table, const PinOrder *order);
/* Makes them in the scenario's text. */
bool pins_write(const Pins *pins, Draft *draft);
void pins_clear(Pins *pins);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pins, pins_clear)
