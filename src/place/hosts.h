/* Pieces that stand upon or along another feature. */
#pragma once

#include "place/spot.h"

/* The features on the table that a request's `upon` or `along` names. The array is the caller's. */
GPtrArray *find_hosts(const Ground *ground, const Request *request);

/* Gives each feature that has a position, and no host yet, the nearest of those that it names. */
void link_hosts(Ground *ground);

/* Whether a point outside the host is on that side of it. Beyond the end of a line is on neither. */
bool is_on_side(const Battle *battle, const Feature *host, Flank side, Point at);

/* Spots on or beside the request's hosts; there may be none. One that is along a host is on its rim, with the host to
 * the right of its arrow. */
GArray *host_spots(const Ground *ground, const Request *request, Random *random);
