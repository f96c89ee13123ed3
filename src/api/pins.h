/* What `pin` adds to a scenario, and takes out of it. */
#pragma once

#include "scenario/scenario.h"
#include "table/table.h"

typedef struct {
    Node *entries;       /* a list, to add to `features` */
    bool *gone_features; /* for each entry of `features`, whether it is a pin that is no longer wanted */
    bool *gone_pinned;   /* the same for `pinned` */
} Pins;

/* For a table that was rolled from the scenario. With `whole`, blanks and whatever was not placed are held too, so that
 * the table comes out the same. */
Pins pins_new(const Scenario *scenario, const Table *table, GPtrArray *kept, bool whole);
void pins_clear(Pins *pins);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pins, pins_clear)
