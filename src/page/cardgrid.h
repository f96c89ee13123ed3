/* How cards lie on a sheet. */
#pragma once

#include "geom/point.h"

typedef struct {
    int columns, rows;    /* 0 if not even one fits */
    bool upright;         /* the cards' long sides are vertical */
    double width, height; /* of one cell as it lies, without bleed */
    double bleed;
    Box block; /* all the cells with their bleed, centred in the room */
} CardGrid;

/* A cell is `short_mm` by `long_mm`, turned whichever way fits more. `room` is what a printer can reach. */
CardGrid card_grid_plan(Box room, double short_mm, double long_mm, double bleed_mm);

Box card_grid_cell(const CardGrid *grid, int slot);

/* The slot that lies behind this one when the sheet is turned over from left to right. */
int card_grid_behind(const CardGrid *grid, int slot);
