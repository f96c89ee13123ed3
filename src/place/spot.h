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

/* areas.c and streams.c. Each lays the piece at the first spot that works, and moves its token there. If `cramped`, it
 * tries only its least size. */
bool lay_area(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random);
bool lay_stream(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random);

/* affinities.c. Whether an affinity holds for this terrain in this fight. */
bool affinity_applies(const Ground *ground, const Affinity *affinity, const Terrain *terrain);

/* The features on the table that it draws a piece to, as claims. */
GPtrArray *affinity_targets(const Ground *ground, const Affinity *affinity);

/* Adds spots by the features that the piece is drawn to. Each has its affinity's weight as its score. */
void affinity_spots(const Ground *ground, const Request *request, GArray *spots, Random *random);

/* How much a card leans to this place, for being on the side whose landscape brought it into the deck. */
double affinity_lean(const Ground *ground, const Request *request, Point at);

/* Whether a piece of this terrain could help to make a pass that the table still lacks. */
bool affinity_wants_pass(const Ground *ground, const Terrain *terrain);

/* hosts.c. The features on the table that a request's `upon` or `along` names. The array is the caller's. */
GPtrArray *find_hosts(const Ground *ground, const Request *request);

/* Gives each feature that has a position, and no host yet, the nearest of those that it names. */
void link_hosts(Ground *ground);

/* Whether a point outside the host is on that side of it. Beyond the end of a line is on neither. */
bool is_on_side(const Battle *battle, const Feature *host, Flank side, Point at);

/* Spots on or beside the request's hosts; there may be none. One that is along a host is on its rim, with the host to
 * the right of its arrow. */
GArray *host_spots(const Ground *ground, const Request *request, Random *random);
