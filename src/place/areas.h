/* Laying a hill, wood or other area. */
#pragma once

#include "place/ground.h"

/* Lays it at the first spot that works, and moves its token there. If `cramped`, it tries only its least size. */
bool lay_area(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random);
