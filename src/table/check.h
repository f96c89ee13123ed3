/* Holding a table to the guarantees in docs/rules.md, whoever made it. */
#pragma once

#include "table/table.h"

#define MOST_BREADTH 1.25 /* of its length: any broader, and it lies across its arrow */

typedef enum {
    GUARANTEE_CARDS,     /* each card is accounted for, and its feature lies on it */
    GUARANTEE_OUTLINE,   /* a valid polygon on the table */
    GUARANTEE_SPACING,   /* between areas, and round the middle of a blank */
    GUARANTEE_DETOUR,    /* lines go round what they cannot cross */
    GUARANTEE_RIVERS,    /* they wind, end properly, and join where they meet */
    GUARANTEE_REACH,     /* every force can reach the others, and all the ground */
    GUARANTEE_LAYERS,    /* each is a ledge inside the one below */
    GUARANTEE_HILLS,     /* no standard hill is used twice */
    GUARANTEE_WALLS,     /* sangars stand where they may */
    GUARANTEE_CROSSINGS, /* a road has one wherever it crosses water */
    GUARANTEE_FORCES,    /* they can stand where they start, arrive and fight, and start apart */
    GUARANTEE_SHOWN,     /* nothing is hidden under another piece */
    GUARANTEE_CONTOURS,  /* they keep a ledge apart, and each hollow has something to lower */
} Guarantee;

/* One way in which a table breaks them. */
typedef struct {
    Guarantee guarantee;
    GPtrArray *features; /* those at fault, borrowed from the table; there may be none */
    char *message;       /* names them as the map does: "hill 3 touches woods 5" */
    Span span;           /* of a zone, objective or arrival that is at fault, if it has one */
    const void *hidden;  /* for GUARANTEE_SHOWN: the table's Feature, Crossing or Objective that cannot be seen */
} Breach;

/* Every Breach, in an array that owns them. Areas should be `spacing_mm` apart. */
GArray *table_check(const Table *table, double spacing_mm);

/* The part of that which is of zones, objectives and arrivals. It adds each Breach of GUARANTEE_FORCES. */
void check_forces(const Table *table, GArray *breaches);

/* And the part that is of contours. */
void check_contours(const Table *table, GArray *breaches);

/* An empty array that owns the breaches added to it. */
GArray *breaches_new(void);

/* Takes the message. `feature` is the first at fault, or NULL. The result is good until the next is added. */
Breach *breaches_add(GArray *breaches, Guarantee guarantee, Span span, const Feature *feature, char *message);
