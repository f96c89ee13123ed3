#include "land/shape.h"

const char *const SHAPE_NAMES[] = {"none",    "hill",   "crag",    "carved", "crescent", "sprawl",  "bog",
                                   "pool",    "patch",  "plot",    "river",  "wadi",     "ravine",  "road",
                                   "sea",     "wall",   "block",   "hedge",  "round",    "lunette", "trench",
                                   "railway", "street", "contour", "hollow", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(SHAPE_NAMES) == SHAPE_COUNT + 1);

double shape_fill(Shape shape)
{
    static const double FILLS[SHAPE_COUNT] = {
        [SHAPE_BLOCK] = 1,    [SHAPE_HEDGE] = 1,      [SHAPE_ROAD] = 1,      [SHAPE_PLOT] = 0.88,
        [SHAPE_HILL] = 0.67,  [SHAPE_CRAG] = 0.67,    [SHAPE_CARVED] = 0.67, [SHAPE_CRESCENT] = 0.67,
        [SHAPE_ROUND] = 0.78, [SHAPE_LUNETTE] = 0.78, [SHAPE_TRENCH] = 1,    [SHAPE_RAILWAY] = 1,
        [SHAPE_STREET] = 1};
    return FILLS[shape] > 0 ? FILLS[shape] : 0.55;
}
