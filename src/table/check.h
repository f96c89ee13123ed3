/* Holding a table to the guarantees in docs/rules.md, whoever made it. */
#pragma once

#include "table/table.h"

typedef enum {
    GUARANTEE_CARDS,   /* each card is accounted for, and its feature lies on it */
    GUARANTEE_OUTLINE, /* a valid polygon on the table */
    GUARANTEE_SPACING, /* between areas, and round the middle of a blank */
    GUARANTEE_DETOUR,  /* lines go round what they cannot cross */
    GUARANTEE_RIVERS,  /* they wind, end properly, and join where they meet */
    GUARANTEE_REACH,   /* every force can reach the others, and all the ground */
    GUARANTEE_LAYERS,  /* each is a ledge inside the one below */
    GUARANTEE_HILLS,   /* no standard hill is used twice */
    GUARANTEE_WALLS,   /* sangars stand where they may */
} Guarantee;

typedef struct {
    Guarantee guarantee;
    GPtrArray *features; /* those at fault, borrowed from the table; there may be none */
    char *message;       /* names them as the map does: "hill 3 touches woods 5" */
} Breach;

/* Every Breach, in an array that owns them. Areas should be `spacing_mm` apart. */
GArray *table_check(const Table *table, double spacing_mm);
