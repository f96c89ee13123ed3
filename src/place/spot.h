/* A place and direction at which a piece might lie: finding such spots, and laying a piece at one. */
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

/* tactics.c. Spots for a request's token, each with its score. */
GArray *tactics_spots(const Ground *ground, const Request *request, Random *random);

/* neighbours.c. Where the origin of this ring, which is turned already, must lie for it to be just over `gap` from the
 * neighbour. */
Point neighbour_approach(const Spot *spot, const Path *turned, double gap);

/* Moves the facing side of a four-sided plot on to the neighbour's, so that the two fit together, and its pose to its
 * new middle. False if it then leaves `bounds`, or is no longer longest along its pose. */
bool neighbour_square_up(const Spot *spot, Path *plot, Pose *pose, double gap, Box bounds);

/* Whether a piece that has slid in from the table's edge still abuts, or still flanks. */
bool neighbour_is_close(const Spot *spot, const Path *outline, Point mark);

/* areas.c. Lays it at the first spot that works, and moves its token there. If `cramped`, it tries only its least size.
 */
bool lay_area(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random);

/* streams.c. Lays it at the first spot that works, and moves its token there. If `cramped`, it tries only its least
 * size. */
bool lay_stream(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random);
