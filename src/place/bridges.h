/* Choosing where a method's ford or bridge lies. lay_crossings then builds it there. */
#pragma once

#include "place/ground.h"

/* Moves its token there, and holds the ground; or drops it. */
void site_crossing(Ground *ground, const Request *request);
