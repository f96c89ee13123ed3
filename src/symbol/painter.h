/* The painters, each of which draws one sort of terrain in colours of its own; and the seasons that they draw it in. */
#pragma once

#include "base/base.h"

typedef enum {
#define PAINTER(id, ...) PAINTER_##id,
#include "symbol/painters.def"
#undef PAINTER
    PAINTER_COUNT,
} Painter;

extern const char *const PAINTER_NAMES[];

/* From the first of these ranks up, a line keeps its own look as it goes over a bridge. */
enum { RANK_OVER_BRIDGES = 7, PAINTER_RANKS = 9 };

/* What stands on it, in a view from the side: a few trees or many, one house or many. */
typedef enum { PROPS_NONE, PROPS_TREES, PROPS_WOOD, PROPS_HOUSE, PROPS_HOUSES } Props;

typedef struct {
    int rank; /* from 0. Higher ranks are painted over lower */
    Props props;
    bool ground;    /* it is the open ground of a landscape */
    bool merges;    /* it draws every patch of its kind at once, as one shape */
    bool wet;       /* the ground round it is low and green, as it is by water */
    bool wooded;    /* the ground round it is dark */
    bool afloat;    /* it is the open sea, or belongs in that */
    bool intricate; /* a number on it would hide the best of it */
} PainterRow;

const PainterRow *painter_row(Painter painter);

static inline int painter_rank(Painter painter)
{
    return painter_row(painter)->rank;
}

typedef enum { SEASON_SUMMER, SEASON_AUTUMN, SEASON_WINTER, SEASON_COUNT } Season;

extern const char *const SEASON_NAMES[];
