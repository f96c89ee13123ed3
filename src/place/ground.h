/* The table while it is being laid: who has claimed what, and how near others may come. */
#pragma once

#include "geom/index.h"
#include "geom/raster.h"
#include "place/effort.h"
#include "place/task.h"

/* No feature that blocks the way stops nearer a table edge than this, unless it runs off it. */
#define EDGE_MARGIN_MM 20.0

#define HOUR (G_PI / 6) /* of a clock's face, by which the setup sheet gives directions */

/* In a landscape, from water to a hill: room for the two layers that usually go under that. */
#define VALLEY_SIDE_MM 80.0

static inline bool terrain_joins_ridges(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_STACKED) && !terrain_has(terrain, TRAIT_WINDWARD);
}

static inline bool terrain_makes_valley(const Terrain *terrain)
{
    return terrain->water || terrain_has(terrain, TRAIT_CHANNEL);
}

/* Ground that is taken. */
typedef struct {
    const Request *request;
    const Terrain *terrain;  /* the request's */
    Feature *feature;        /* NULL for ground that is kept open, or held for a piece that is still to come */
    const Feature *meets[2]; /* what its ends run into */
    bool settled;            /* it will not grow */
    bool mirrored;           /* it has been given its twin, or been found to stand alone */
    PathIndex *rim;
    PathIndex *centre; /* of a linear feature, or a sea's shore; else NULL */
    Box bounds;
} Claim;

/* Something that is looking for ground. */
typedef struct {
    const Request *request;  /* whose own claim is no obstacle */
    const Feature *self;     /* when it is on the table already, so that rivers that run into it are no obstacle */
    const Feature *meets[2]; /* no obstacles either */
    const Feature *host;     /* that it is to stand upon or along; or NULL */
    const Claim *abuts;      /* a plot, building or wall that it is to touch; or NULL */
    bool astride;            /* it is to lie on a road */
    bool pushy;              /* it may take ground held for later pieces, and lie across a road */
    bool level;              /* it would rather not lie across a contour; a pond never does */
    bool snug;               /* it has no other room, so it may come closer to some things */
} Claimant;

/* How many pieces of one terrain have found no room. */
typedef struct {
    int in_all, in_a_row;
} Misses;

typedef struct {
    const Task *task;
    const Preferences *preferences; /* the task's */
    Table *table;
    Outcome *outcomes; /* one for each request */
    Box bounds;        /* of the table */
    GPtrArray *claims;
    GPtrArray *contours;  /* of Feature. They take up no room, so they wait here until all else is on the table */
    Levels *levels;       /* that they make */
    GPtrArray *to_levels; /* of Raster: how far it is to each of those; NULL until a stream asks */
    GPtrArray *movables;  /* those of a method's pieces that are being laid, and have no claims yet */
    GPtrArray *fallbacks; /* that a method's pieces have moved to, for want of room */
    int *owned_used;      /* for each entry of the collection */
    Misses misses[MOST_TERRAINS];
    const Description *missing; /* the entry of `features` that was last laid, and its own misses */
    Misses entry_misses;
    double scale;    /* of features, against their typical size */
    bool wants_gate; /* a stretch of border could not be made as it first came */
    Effort effort;
} Ground;

/* A bare table, with each token where its request has it. */
Ground *ground_new(const Task *task, Effort effort);
void ground_free(Ground *ground);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ground, ground_free)

Random ground_random(const Ground *ground, const char *stage, int index);

static inline Outcome *ground_outcome(const Ground *ground, const Request *request)
{
    return &ground->outcomes[request - &g_array_index(ground->task->requests, Request, 0)];
}

/* Whether it is one of this kind that placement has to find room for. */
static inline bool request_is_to_lay(const Request *request, RequestKind kind)
{
    return request->kind == kind && !request->pinned && !request->left_out;
}

/* The nearest place that lies on the marks of a tape. */
Point ground_on_tape(const Ground *ground, Point at);

/* Moves and turns a request's token, as far as the request leaves it free. */
void ground_move_token(Ground *ground, const Request *request, Pose pose);

/* Whether its long axis keeps to a token that is turned so, with some of what the guarantee allows to spare. */
bool lies_along_token(const Path *outline, double angle);

/* How far the claimant must keep from a claim; negative if they may overlap. */
double ground_gap(const Ground *ground, const Claimant *claimant, const Claim *claim);

/* The first claim that the ring or its twin comes too near, or NULL. */
const Claim *ground_obstacle(const Ground *ground, const Claimant *claimant, const Path *ring);

/* Whether the ring is clear of every claim and of its own twin, and the ground under it will do. */
bool ground_is_free(const Ground *ground, const Claimant *claimant, const Path *ring);

/* Whether it would lie on one level, if it must; and would not take the ground past its limit of layers. */
bool ground_slopes_suit(const Ground *ground, const Claimant *claimant, const Path *ring);

/* At each place in the box, how much room the claimant has to spare, up to `reach`. Claims of terrain for which
 * `ignore` is true are left out; it may be NULL. */
Raster *ground_room(const Ground *ground, const Claimant *claimant, Box box, double cell, double reach,
                    bool (*ignore)(const Request *request, const Terrain *other));

/* Holds a disc round a request's token, and another at its image. */
void ground_hold(Ground *ground, const Request *request, double radius);
void ground_release(Ground *ground, const Request *request);

/* Holds the ground of a method's ford or bridge, which has no feature. */
void ground_hold_ring(Ground *ground, const Request *request, const Path *ring);

/* Takes the feature and puts it on the table, in place of any ground held for its request. */
Claim *ground_add(Ground *ground, const Request *request, Feature *feature);

/* The same for the twin of a claim's feature, which it follows in the table's list. */
Claim *ground_add_twin(Ground *ground, const Claim *original, Feature *twin);

/* Takes a new outline for a claim's feature. */
void claim_reshape(Claim *claim, Path *outline);

/* Records that a method's request found no place, and the rule that is to blame, which may be NULL. */
void ground_drop(Ground *ground, const Request *request, const Clause *blame);

/* Whether a sea covers this edge. */
bool ground_has_sea(const Ground *ground, Edge edge);
