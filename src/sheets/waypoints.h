/* The lettered points by which a river, road, hedge or shore is laid: its ends, its bends and its crossings. */
#pragma once

#include "sheets/map/map.h"

typedef struct {
    Point at;
    char letter[4];           /* a crossing has one letter, on both its road and its river */
    const Crossing *crossing; /* or NULL */
} Waypoint;

/* For each of the table's features, a GArray of Waypoint from its start to its end. It is empty for a piece, for a
 * line that only follows another, and for what the map does not show. */
GPtrArray *waypoints_list(const Map *map);

static inline const GArray *waypoints_of(const GPtrArray *all, const Feature *feature)
{
    return all->pdata[feature->id - 1];
}

/* NULL if it lies on no line. */
const char *waypoints_letter(const GPtrArray *all, const Crossing *crossing);

/* "From a, on the west edge, to h, in river 2. Ford at d." The result belongs to the caller. */
char *waypoints_describe(const Map *map, const Feature *feature, const GArray *waypoints);
