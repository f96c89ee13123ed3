#include "land/shape.h"

const char *const SHAPE_NAMES[] = {"none", "hill",  "crag",  "carved", "crescent", "sprawl", "bog",
                                   "pool", "patch", "plot",  "river",  "wadi",     "ravine", "road",
                                   "sea",  "wall",  "block", "hedge",  NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(SHAPE_NAMES) == SHAPE_COUNT + 1);

static const struct {
    bool card, area, stacked, grows, linear, course, angular, built;
} TRAITS[SHAPE_COUNT] = {
    [SHAPE_NONE] = {.card = true},
    [SHAPE_HILL] = {.card = true, .area = true, .stacked = true},
    [SHAPE_CRAG] = {.card = true, .area = true, .stacked = true, .angular = true},
    [SHAPE_CARVED] = {.card = true, .area = true, .stacked = true},
    [SHAPE_CRESCENT] = {.card = true, .area = true, .stacked = true},
    [SHAPE_SPRAWL] = {.card = true, .area = true, .grows = true},
    [SHAPE_BOG] = {.card = true, .area = true, .grows = true},
    [SHAPE_POOL] = {.card = true, .area = true, .grows = true},
    [SHAPE_PATCH] = {.card = true, .area = true, .grows = true},
    [SHAPE_PLOT] = {.card = true, .area = true, .angular = true, .built = true},
    [SHAPE_RIVER] = {.card = true, .linear = true, .course = true},
    [SHAPE_WADI] = {.card = true, .linear = true, .course = true},
    [SHAPE_RAVINE] = {.card = true, .linear = true, .course = true},
    [SHAPE_ROAD] = {.linear = true},
    [SHAPE_SEA] = {0},
    [SHAPE_WALL] = {.angular = true},
    [SHAPE_BLOCK] = {.card = true, .area = true, .angular = true, .built = true},
    [SHAPE_HEDGE] = {.card = true, .linear = true, .angular = true},
};

double shape_fill(Shape shape)
{
    switch (shape) {
    case SHAPE_BLOCK:
    case SHAPE_HEDGE:
    case SHAPE_ROAD:
        return 1;
    case SHAPE_PLOT:
        return 0.88;
    case SHAPE_HILL:
    case SHAPE_CRAG:
    case SHAPE_CARVED:
    case SHAPE_CRESCENT:
        return 0.67;
    default:
        return 0.55;
    }
}

bool shape_is_area(Shape shape)
{
    return TRAITS[shape].area;
}

bool shape_is_stacked(Shape shape)
{
    return TRAITS[shape].stacked;
}

bool shape_grows(Shape shape)
{
    return TRAITS[shape].grows;
}

bool shape_is_linear(Shape shape)
{
    return TRAITS[shape].linear;
}

bool shape_is_course(Shape shape)
{
    return TRAITS[shape].course;
}

bool shape_is_angular(Shape shape)
{
    return TRAITS[shape].angular;
}

bool shape_is_built(Shape shape)
{
    return TRAITS[shape].built;
}
