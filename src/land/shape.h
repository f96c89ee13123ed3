/* The shapes of terrain, and what sort of thing each is. */
#pragma once

#include "base/base.h"

/* The families that rule data can name. */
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
    SHAPE_COUNT,
} Shape;

extern const char *const SHAPE_NAMES[];

/* The share of the box round it that such an outline usually covers. */
double shape_fill(Shape shape);

/* A piece with an outline of its own, stacked or flat. */
bool shape_is_area(Shape shape);
/* Made of cardboard layers. */
bool shape_is_stacked(Shape shape);
/* Flat, and spreads to fill the ground round it. */
bool shape_grows(Shape shape);
/* Has a centre line and a width: a watercourse, road or hedge. */
bool shape_is_linear(Shape shape);
/* A watercourse, wet or dry. */
bool shape_is_course(Shape shape);

/* Its sides run straight from corner to corner. */
bool shape_is_angular(Shape shape);

/* A plot or building, which may stand right against another. */
bool shape_is_built(Shape shape);
