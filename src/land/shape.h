/* The families of outline. What a terrain does is in rules/traits.h. */
#pragma once

#include "base/base.h"

typedef enum {
    SHAPE_NONE,
    SHAPE_HILL,
    SHAPE_CRAG,
    SHAPE_CARVED,
    SHAPE_CRESCENT,
    SHAPE_SPRAWL,
    SHAPE_BOG,
    SHAPE_POOL,
    SHAPE_PATCH,
    SHAPE_PLOT,
    SHAPE_RIVER,
    SHAPE_WADI,
    SHAPE_RAVINE,
    SHAPE_ROAD,
    SHAPE_SEA,
    SHAPE_WALL,
    SHAPE_BLOCK,
    SHAPE_HEDGE,
    SHAPE_ROUND,
    SHAPE_LUNETTE,
    SHAPE_TRENCH,
    SHAPE_RAILWAY,
    SHAPE_STREET,
    SHAPE_CONTOUR,
    SHAPE_HOLLOW,
    SHAPE_COUNT,
} Shape;

extern const char *const SHAPE_NAMES[];

/* The share of the box round it that such an outline usually covers. */
double shape_fill(Shape shape);
