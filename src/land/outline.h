/* The natural outlines of terrain, made from a seed. Placement lays them on tables, and the cards show them. */
#pragma once

#include "base/random.h"
#include "geom/path.h"
#include "land/shape.h"

/* An area's outline, exactly `length` along x by `width` along y, with the origin inside. A crescent's horns point
 * to +y. */
Path *shape_outline(Shape shape, double length, double width, guint32 seed);

/* A seed for an outline, short enough to write in a scenario as its `shape`. */
enum { SHAPE_SEEDS = 100000 };
static inline guint32 shape_seed(Random *random)
{
    return random_next(random) % SHAPE_SEEDS;
}

/* The same forms before they are traced, so that the engine can press them against their neighbours. */

typedef struct {
    Point from, to;
    double from_radius, to_radius;
} Limb;

typedef struct {
    Shape shape;
    guint32 seed;
    double half_length, half_width;
    Limb limbs[24], bays[4];
    int limb_count, bay_count;
} Blob;

Blob blob_new(Shape shape, double length, double width, guint32 seed);

/* Roughly the distance inside the rim, for the next of a row of points `step` apart, where the last was `last` deep.
 * Further than `band` from the rim, it only says so, which saves most of the work. Start each row with a `last` of 0.
 */
double blob_depth_next(const Blob *blob, Point point, double last, double step, double band);

/* The lesser of two depths, with the corner between them rounded over `blend`. */
double smooth_min(double a, double b, double blend);
