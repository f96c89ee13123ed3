/* Bridges and fords. */
#pragma once

#include "place/ground.h"

/* False if some ground stays out of reach. */
bool lay_crossings(Ground *ground);

/* From `at`, in a watercourse, out to one bank and a little way on to it. */
Point crossing_landing(const Feature *river, Point at, Point out);

/* Of a ford or bridge that carries no road. */
double crossing_width(const Description *description);

/* bridges.c. Chooses where a method's ford or bridge lies, and holds that ground; or drops it. */
void site_crossing(Ground *ground, const Request *request);
