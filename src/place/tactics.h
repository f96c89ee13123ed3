/* Where a commander would lay a piece. */
#pragma once

#include "place/ground.h"

typedef struct {
    Pose pose;
    double score;
    const Feature *host; /* that it is upon or along; or NULL */
} Spot;

/* Spots for a request's token, best first. */
GArray *tactics_spots(const Ground *ground, const Request *request, Random *random);

void sort_spots(GArray *spots);
