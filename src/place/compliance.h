/* How well a line, a coast or a crossing keeps to a method's orders. Each is tried many ways, and the best is laid. */
#pragma once

#include "place/ground.h"

/* One way in which it might lie. */
typedef struct {
    const Path *outline;
    Point middle;
    double angle;
} Position;

/* A line's middle is half way along it, and its angle is from end to end. */
Position position_of_line(const Feature *line);

/* The first of these bounds or of the method's gaps that it breaks, or NULL. It may not lie so. */
const Clause *position_breaks(const Ground *ground, const Request *request, const GArray *bounds, Position position);

/* How far it falls short of its `at`, its angle and its company, which it may; 0 if it keeps to all. Says which it
 * misses in `outcome`. */
double position_shortfall(Ground *ground, const Request *request, Position position, Outcome *outcome);
