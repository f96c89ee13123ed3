/* A method's piece about its own origin, and the sizes that it may fall back on. */
#pragma once

#include "place/ground.h"

/* With a `size` of its own, which may be NULL, it is no standard or owned piece. NULL if it cannot be made. */
Feature *form_make(const Ground *ground, const Siting *siting, const Point *size, Random *random);

/* The sizes to try if the first finds no room, along and across. */
Path *form_fallbacks(const Siting *siting, Units units);
