/* Where a commander would lay a piece. */
#pragma once

#include "place/ground.h"

typedef struct {
    Pose pose;
    double score;
    const Feature *host;    /* that it is upon or along; or NULL */
    const Claim *neighbour; /* that an affinity draws it to; or NULL */
    Point stretch[2];       /* of the neighbour's rim, which it comes up to from the left */
    bool abuts;             /* it is to touch the neighbour */
    bool astride;           /* it is to lie on the neighbour instead */
} Spot;

/* Spots for a request's token, best first. */
GArray *tactics_spots(const Ground *ground, const Request *request, Random *random);

void sort_spots(GArray *spots);
