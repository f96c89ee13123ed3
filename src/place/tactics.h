/* Where a commander would lay a piece. */
#pragma once

#include "place/spot.h"

/* Spots for a request's token, best first. */
GArray *tactics_spots(const Ground *ground, const Request *request, Random *random);

void sort_spots(GArray *spots);
