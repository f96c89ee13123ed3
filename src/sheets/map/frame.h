/* Where the table lies on the paper. map_point is the one place where table coordinates become page coordinates. */
#pragma once

#include "table/table.h"

typedef struct {
    const Table *table;
    double ratio; /* 12 for 1:12 */
    Box frame;    /* the table's edges */
    bool recon;   /* only what is there before the cards become ground */
} Map;

Point map_point(const Map *map, Point on_table);
Path *map_path(const Map *map, const Path *on_table);
Pose map_pose(const Map *map, Pose on_table);
