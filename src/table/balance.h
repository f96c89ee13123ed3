/* How even a table is. docs/choosing-a-table.md defines the measure for users. */
#pragma once

#include "table/table.h"

#define BALANCE_EVEN 2.0 /* an imbalance under this is not worth a word */

/* Percentages of a side's own ground, which is all that lies nearer its zone, or else its front, than any other. */
typedef struct {
    double high; /* each layer counts again */
    double cover;
    double obstacles;
    double sight; /* percentage of its sight lines into the far half that are open */
} Side;

typedef struct {
    Side sides[LIMIT_FORCES];
    double imbalance; /* the best side's advantage less the worst's */
    int favoured;
} Balance;

Balance balance_measure(const Table *table);
