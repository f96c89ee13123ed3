/* What a method tells placement: where each piece may lie, and what the table as a whole must satisfy. */
#pragma once

#include "geom/index.h"
#include "table/description.h"

/* Some terrains, in the order of Rules.terrains. */
typedef struct {
    bool of[MOST_TERRAINS];
    bool objectives;
} Kinds;

static inline bool kinds_have(const Kinds *kinds, const Rules *rules, const Terrain *terrain)
{
    return kinds->of[rules_index(rules, terrain)];
}

/* How a piece lies to some ground: all of it inside or outside, its middle inside or outside, or some of it inside. */
typedef enum { STANCE_WITHIN, STANCE_CLEAR, STANCE_MIDDLE_IN, STANCE_MIDDLE_OUT, STANCE_MEETS } Stance;

typedef struct {
    Stance stance;
    GPtrArray *rims; /* of PathIndex: the parts of the ground */
    const Clause *clause;
} Bound;

/* An empty array of Bound, which owns them. */
GArray *bounds_new(void);
void bounds_add(GArray *bounds, Stance stance, const GPtrArray *rings, const Clause *clause);

bool bounds_have(const GArray *bounds, Stance stance);

/* The first that an outline with this middle breaks, or NULL. */
const Bound *bounds_broken(const GArray *bounds, const Path *outline, Point middle);

/* Whether it keeps those that are `lasting`. */
bool bounds_last(const GArray *bounds, const Path *outline, Point middle);

/* The part of `box` that is left for a middle; or with `whole`, for an outline. */
Box bounds_room(const GArray *bounds, Box box, bool whole);

/* One piece's orders. It owns its description and arrays. */
struct Siting {
    Description *piece; /* with a size, and no position. A standard or owned piece is tried before that size */
    double least_share; /* of that size, to which it may shrink */
    Path *smaller;      /* other sizes that the player might choose instead, along and across, from the largest */
    Kinds beside;       /* it lies close by one of these, if there is one on the table */
    int companion;      /* the request that it lies by in particular, as both came of one throw; or −1 */
    GArray *bounds;
    bool aimed; /* it lies as near to `aim` as it can */
    Point aim;
    double angle_step_deg; /* it is turned by a multiple of this, unless its description turns it; 0 for any hour */
    Path *slides;          /* each a way to go, once all the pieces are down, until something stops it */
    Clause clause;         /* the step that asks for it */
};

Siting *siting_new(const Terrain *terrain);
void siting_free(Siting *siting);

/* Whether its scenario or its method would have it go without a twin. */
static inline bool request_is_alone(const Request *request)
{
    const Description *description = request->siting ? request->siting->piece : request->description;
    return request->kind == REQUEST_WALL || (description && description->alone);
}

typedef enum {
    DEMAND_GAP,   /* millimetres between `of` and `from` */
    DEMAND_COVER, /* the share of the table that `of` covers */
    DEMAND_SPAN,  /* millimetres across the widest circle that has none of `of` in it */
    DEMAND_HIDE,  /* the share of each zone that `of` hides from the other */
    DEMAND_LANES, /* millimetres across the middle band, in which `of` closes every lane from zone to zone */
} DemandKind;

typedef struct {
    DemandKind kind;
    double amount;
    Kinds of, from;
    bool enemy;  /* the gap is only from pieces that another force laid */
    bool middle; /* it is from middle to middle */
    bool touch;  /* two blocks may touch instead */
    const Clause *clause;
} Demand;
