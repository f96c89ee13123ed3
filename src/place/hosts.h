/* Pieces that stand upon or along another feature. */
#pragma once

#include "place/tactics.h"

/* The features on the table that a request's `upon` or `along` names. The array is the caller's. */
GPtrArray *find_hosts(const Ground *ground, const Request *request);

/* Gives each feature that has a position, and no host yet, the nearest of those that it names. */
void link_hosts(Ground *ground);

/* Spots on or beside the request's hosts; there may be none. One that is along a host is on its rim, with the host to
 * the right of its arrow. */
GArray *host_spots(const Ground *ground, const Request *request, Random *random);
