/* Where the table lies on the paper. map_point is the one place where table coordinates become page coordinates. */
#pragma once

#include "table/table.h"

/* GRID_USUAL is the faint one of feet that the border numbers. Hexes in rows have pointed tops, and in columns flat
 * ones. */
typedef enum { GRID_USUAL, GRID_NONE, GRID_SQUARES, GRID_HEX_ROWS, GRID_HEX_COLUMNS } GridKind;

typedef struct {
    GridKind kind;
    double size_mm; /* on the table: a square's side, or across a hex's flats */
} MapGrid;

typedef struct {
    const Table *table;
    double ratio; /* 12 for 1:12 */
    Box frame;    /* the table's edges */
    bool recon;   /* only what is there before the cards become ground */
    MapGrid grid;
} Map;

/* With its top left at `corner`. */
Map map_at(const Table *table, Point corner, double ratio);

Point map_point(const Map *map, Point on_table);
Path *map_path(const Map *map, const Path *on_table);
Pose map_pose(const Map *map, Pose on_table);
