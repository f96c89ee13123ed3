/* Writing a table's pieces into its scenario's text: some of them, as `pin` does, or all, which holds the table. */
#pragma once

#include "scenario/scenario.h"
#include "select/selection.h"
#include "yaml/draft.h"

/* A bridge, a hedge's gap or an objective's host hangs on the outlines round it, and may move further than they do. So
 * a table is held in each of these ways in turn, until one gives it again. */
typedef enum {
    FIT_SHORT, /* in as few words as will do */
    FIT_CLOSE, /* with more points */
    FIT_EXACT, /* with those outlines in full. It needs `locks`, and so is not for the editor */
} PinFit;

typedef struct {
    const Scenario *scenario;
    const Table *table;         /* which was rolled from it, today or by an earlier version */
    const Selection *selection; /* for the scenario's own seed; may be NULL */
    const GPtrArray *kept;      /* features of the table; or NULL, to hold the whole of it */
    bool locks;                 /* they stay through a roll; or else, what the engine laid is marked `rolled` */
    PinFit fit;
} PinOrder;

/* Whether the scenario holds the table already, leaves nothing to the engine, and describes every piece. */
bool pins_are_complete(const Scenario *scenario, const Table *table);

/* The draft must have the scenario's text. Any errors go into its report. */
void pins_write(Draft *draft, const PinOrder *order);
