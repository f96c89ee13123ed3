/* What a method tells placement: where each piece may lie, and what the table as a whole must satisfy. */
#pragma once

#include "geom/index.h"
#include "table/description.h"

/* A method chooses a ford or bridge as it does any piece, so each has a terrain, with no shape, that no rules hold. */
const Terrain *crossing_terrain(CrossingKind kind);

static inline bool terrain_is_crossing(const Terrain *terrain)
{
    return terrain == crossing_terrain(terrain->crossing);
}

static inline const Terrain *description_terrain(const Description *description)
{
    return description->terrain ? description->terrain : crossing_terrain(description->crossing);
}

/* Some terrains, in the order of Rules.terrains, and then the ford and the bridge. */
typedef struct {
    bool of[MOST_TERRAINS + 2];
    bool objectives;
    bool unnamed; /* they are simply `all` */
} Kinds;

static inline int kinds_count(const Rules *rules)
{
    return rules->terrain_count + 2;
}

int kinds_index(const Rules *rules, const Terrain *terrain);
const Terrain *kinds_at(const Rules *rules, int index);

/* By a folded name; NULL if there is none. */
const Terrain *kinds_find(const Rules *rules, const char *name);

static inline bool kinds_have(const Kinds *kinds, const Rules *rules, const Terrain *terrain)
{
    return kinds->of[kinds_index(rules, terrain)];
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

/* Adds those of `others` from `first` on. */
void bounds_extend(GArray *bounds, const GArray *others, int first);

/* Whether they are of the same rules, about the same ground. */
bool bounds_match(const GArray *a, const GArray *b);

bool bounds_have(const GArray *bounds, Stance stance);

/* The first that an outline with this middle breaks, or NULL. */
const Bound *bounds_broken(const GArray *bounds, const Path *outline, Point middle);

/* Whether it keeps those that are `lasting`. */
bool bounds_last(const GArray *bounds, const Path *outline, Point middle);

/* The part of `box` that is left for a middle; or with `whole`, for an outline. */
Box bounds_room(const GArray *bounds, Box box, bool whole);

/* What a piece is to lie close by: one of the `mates`; or if there are none, anything of these kinds. */
struct Company {
    Kinds kinds;
    GArray *mates; /* of int: the picks that came of the same throw, and once those are requested, their requests */
    bool together; /* it is one of a group, and not `beside` something */
    const Clause *clause;
};

/* Other ground that a player, who had the choice, might have chosen for a piece. */
typedef struct {
    GArray *bounds;
    const char *words;   /* "in the north half", if the story has named other ground; else NULL. Borrowed */
    const Clause *cap;   /* the rule that counts it in another cell there; or NULL */
    int cell, vacancies; /* that cell, or −1 under a symmetry, where it shares them with its image */
} Fallback;

/* A key that does not hold for a piece, and why. The texts are borrowed. */
typedef struct {
    const Clause *clause;
    const char *key, *why;
} UnusedKey;

/* One piece's orders. It owns its description and arrays. */
struct Siting {
    Description *piece; /* with a size, and no position. A standard or owned piece is tried before that size */
    bool across;        /* it is a line from edge to edge, and has no size */
    double least_share; /* of that size, to which it may shrink */
    Path *smaller;      /* other sizes that the player might choose instead, along and across, from the largest */
    Path *least_sizes;  /* of each range that it might have had: what it tries before it is dropped */
    GArray *company;    /* of Company, all of which it keeps */
    GArray *bounds;
    GArray *fallbacks; /* of Fallback: its own `bounds`, and then where it goes before it is dropped */
    bool aimed;        /* it lies as near to `aim` as it can */
    Point aim;
    double angle_step_deg; /* it is turned by a multiple of this, unless its description turns it; 0 for any hour */
    const Clause *angle_clause; /* that gives either; or NULL */
    Path *slides;               /* each a way to go, once all the pieces are down, until something stops it */
    GArray *unused_keys;        /* of UnusedKey: those that are known before it is laid */
    Clause clause;              /* the step that asks for it */
};

Siting *siting_new(const Terrain *terrain);
void siting_free(Siting *siting);

/* How far a direction is from the nearest that the orders allow, taking it either way round; 0 if any will do. */
double siting_swerve(const Siting *siting, double angle);

/* What its scenario or its method says of it; or NULL. */
static inline const Description *request_description(const Request *request)
{
    return request->siting ? request->siting->piece : request->description;
}

/* Whether its scenario or its method would have it go without a twin. */
static inline bool request_is_alone(const Request *request)
{
    const Description *description = request_description(request);
    return request->kind == REQUEST_WALL || (description && description->alone);
}

static inline bool request_has_twin(const Request *request, const Battle *battle)
{
    return battle->symmetry != SYMMETRY_NONE && !request_is_alone(request);
}

/* How many pieces the table lacks if it is not laid. A line across the table would have been its own twin. */
static inline int request_piece_count(const Request *request, const Battle *battle)
{
    return request_has_twin(request, battle) && request->kind != REQUEST_LINE ? 2 : 1;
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
