/* Spreading something larger than the paper over several sheets that overlap. */
#pragma once

#include "geom/path.h"

#define OVERLAP_MM 10.0

typedef struct {
    Pose pose;    /* takes the subject to tile space, where the first window's corner is the origin */
    Point window; /* what one sheet shows */
    int columns, rows;
    int *numbers; /* row by row: each tile's number from 1, or 0 where the subject does not reach */
    int count;
} Tiling;

/* The fewest tiles that hold the ring. It is turned freely, or else by a quarter turn at most. */
Tiling tiling_plan(const Path *ring, Point window, bool turn_freely);
void tiling_clear(Tiling *tiling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tiling, tiling_clear)

/* A tile is its index in `numbers`. This is its window in tile space. */
Box tiling_window(const Tiling *tiling, int tile);

/* The part of that window which is left after trimming down the middle of each overlap. */
Box tiling_core(const Tiling *tiling, int tile);

/* The number of the tile that is so many columns and rows away; 0 if that is not printed, or is off the grid. */
int tiling_neighbour(const Tiling *tiling, int tile, int right, int down);
