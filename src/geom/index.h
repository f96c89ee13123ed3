/* A path with boxes round runs of its sides, for when it will be asked many questions about one small place each. */
#pragma once

#include "geom/polygon.h"

typedef struct {
    Path *path; /* its own copy */
    int sides;  /* one for each point of a ring, and one fewer for an open path */
    Box bounds;
    Box *runs;      /* round every few sides */
    Box *stretches; /* round every few runs */
} PathIndex;

PathIndex *index_new(const Path *path, bool closed);
void index_free(PathIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PathIndex, index_free)

/* An empty array that owns the indexes put in it. */
GPtrArray *indexes_new(void);

/* Side i runs from point i to this one. */
static inline Point index_side_end(const PathIndex *index, int side)
{
    return index->path->at[side + 1 < index->path->count ? side + 1 : 0];
}

/* The first side from `side` on that may pass through the window, or `sides` if there is none. */
int index_next(const PathIndex *index, Box window, int side);

/* As path_distance, but no more than `reach`. The shorter that is, the quicker. */
double index_distance(const PathIndex *index, Point point, double reach);

/* Whether every point of each path lies within `tolerance` of the other. */
bool paths_match(const Path *a, const Path *b, bool closed, double tolerance);

/* Whether the rim of a ring crosses this path, or comes within `gap` of it. */
bool index_rim_is_near(const PathIndex *index, const Path *ring, double gap);

/* The rest are for rings. */

bool index_contains(const PathIndex *index, Point point);

/* As ring_depth, but from −reach to reach. */
double index_depth(const PathIndex *index, Point point, double reach);

/* Whether the point lies more than `depth` inside. For a negative one, that is within so far of it. */
static inline bool index_is_deeper(const PathIndex *index, Point point, double depth)
{
    return box_depth(index->bounds, point) > depth && index_depth(index, point, fabs(depth) + 1) > depth;
}

int index_count_crossings(const PathIndex *index, const Path *ring);

/* Whether another ring overlaps this one, or comes within `gap` of it. */
bool index_is_near(const PathIndex *index, const Path *ring, double gap);

/* The same, but quicker for one ring that is tried against many, and whose `bounds` are known. */
static inline bool index_is_near_bounded(const PathIndex *index, const Path *ring, Box bounds, double gap)
{
    return box_meets(box_grow(bounds, gap), index->bounds) && index_is_near(index, ring, gap);
}

/* An index for each of its rings. */
GPtrArray *polygon_index(const Polygon *polygon);

/* As index_is_deeper, for the polygon whose rings these are. */
bool indexes_are_deeper(const GPtrArray *rims, Point point, double depth);
