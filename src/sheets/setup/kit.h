/* What to bring: the pieces that a table needs. */
#pragma once

#include "table/table.h"

typedef struct {
    char *name; /* as the sheets give it, so that a stream and a river's branch are brought as one */
    int count;
    double length_mm; /* in all, for what is laid in lengths; else 0 */
    double width_mm;  /* of those lengths */
    Path *sizes;      /* of each other piece, as piece_size gives them */
    int stock;        /* how many the club owns, or 0 if this is not one of its pieces */
    Point owned_size; /* of that piece, or nothing */
    bool to_make;
    int points; /* for each */
} KitItem;

/* Of KitItem. */
GPtrArray *kit_new(const Table *table);

/* For sorting. Items that are equal are of one kind, and are counted together. */
int kit_compare(const KitItem *a, const KitItem *b);

/* "2 × woods", "54″ of river", "standard hill C". */
char *kit_describe(const KitItem *item, Units units);

/* "12 × 8″ and 9 × 7″", "2½″ wide", or "". */
char *kit_sizes(const KitItem *item, Units units);

/* How to make up the table's large woods and marshes from ordinary bases, or "". */
char *kit_bases(const Table *table);
