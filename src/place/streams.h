/* Laying a river, wadi or gully from its token: choosing where its two ends should go. */
#pragma once

#include "place/ground.h"

/* Lays it at the first spot that works, and moves its token there. If `cramped`, it tries only its least size. */
bool lay_stream(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random);
