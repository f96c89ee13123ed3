/* A place and direction at which a piece might lie. */
#pragma once

#include "place/ground.h"

typedef struct {
    Pose pose;
    double score;
    const Feature *host;    /* that it is upon or along; or NULL */
    const Claim *neighbour; /* that an affinity draws it to; or NULL */
    Point stretch[2];       /* of the neighbour's rim, which it comes up to from the left */
    bool abuts;             /* it is to touch the neighbour */
    bool flanks;            /* it is to be one side of a pass, which the neighbour runs through */
    bool astride;           /* it is to lie on the neighbour instead */
} Spot;
