/* How a straight-sided piece is laid: by two corners of one side, or by one if it lies square to the table. */
#pragma once

#include "table/table.h"

/* As the list and the map mark them. */
#define FIRST_CORNER "●"
#define SECOND_CORNER "○"

typedef struct {
    int count;     /* of corners to measure to; 0 for a piece that is laid by its middle or cross */
    Point at[2];   /* where the sheet puts them, which is a whole number of close steps from each of `edges` */
    Edge edges[2]; /* west or east, and south or north */
    Point side;    /* from the first corner to the next, as it truly lies */
    Point inward;  /* unit, from that side into the piece; nothing for a wall or hedge, whose corners are its ends */
} TapeCorners;

/* A piece that is laid by the result has no corner more than a close step astray, wherever the figures allow that. */
TapeCorners corners_choose(const Battle *battle, const Feature *feature);

/* Its length and breadth as players give them, rounded as the sheets do. */
Point piece_size(const Table *table, const Feature *feature);
