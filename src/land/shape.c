#include "land/shape.h"

const char *const SHAPE_NAMES[] = {"none", "hill",  "crag",  "carved", "crescent", "sprawl", "bog",
                                   "pool", "patch", "plot",  "river",  "wadi",     "ravine", "road",
                                   "sea",  "wall",  "block", "hedge",  NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(SHAPE_NAMES) == SHAPE_COUNT + 1);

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
