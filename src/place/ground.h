/* The table while it is being laid: who has claimed what, and how near others may come. */
#pragma once

#include "geom/raster.h"
#include "geom/region.h"
#include "select/deal.h"

/* No feature that blocks the way stops nearer a table edge than this, unless it runs off it. */
#define EDGE_MARGIN_MM 20.0

typedef struct {
    const Terrain *terrain;
    int draw;                /* or −1 */
    Feature *feature;        /* NULL for ground held by a blank, or for a card that is still to be modelled */
    const Feature *meets[2]; /* what its ends run into */
    bool settled;            /* it will not grow */
    Path *ring;
    Region *region;
    Box bounds;
} Claim;

/* Something that is looking for ground. */
typedef struct {
    const Terrain *terrain;
    int draw;                /* or −1. Its own claim is no obstacle */
    const Feature *self;     /* when it is on the table already, so that rivers that run into it are no obstacle */
    const Feature *meets[2]; /* no obstacles either */
    bool pushy;              /* it may take ground held for later cards, and lie across a road */
} Claimant;

/* Which attempt at a table this is. Each has its own streams of chance. */
typedef struct {
    int round;   /* of the search for a fair table */
    int try;     /* within the round */
    int squeeze; /* how many tries ran out of room; each makes features smaller */
} Effort;

typedef struct {
    const Scenario *scenario;
    Table *table;
    const GArray *given;
    const GPtrArray *standard_hills;
    Box bounds; /* of the table */
    GPtrArray *claims;
    int *owned_used; /* for each entry of the collection */
    double scale;    /* of features, against their typical size */
    Effort effort;
} Ground;

Ground *ground_new(const Scenario *scenario, const Deal *deal, const GPtrArray *standard_hills, Effort effort);
void ground_free(Ground *ground);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ground, ground_free)

Random ground_random(const Ground *ground, const char *stage, int index);

static inline const Given *ground_given(const Ground *ground, int draw)
{
    return &g_array_index(ground->given, Given, draw);
}

/* How far the claimant must keep from a claim; negative if they may overlap. */
double ground_gap(const Ground *ground, const Claimant *claimant, const Claim *claim);

/* The first claim that the ring comes too near, or NULL. */
const Claim *ground_obstacle(const Ground *ground, const Claimant *claimant, const Path *ring);

/* At each place in the box, how much room the claimant has to spare, up to `reach`. Claims of terrain for which
 * `ignore` is true are left out; it may be NULL. */
Raster *ground_room(const Ground *ground, const Claimant *claimant, Box box, double cell, double reach,
                    bool (*ignore)(const Terrain *claimant, int draw, const Terrain *other));

/* Holds a disc for a card. */
void ground_hold(Ground *ground, int draw, double radius);
void ground_release(Ground *ground, int draw);

/* Takes the feature and puts it on the table, in place of any ground held for its card. */
Claim *ground_add(Ground *ground, Feature *feature);

/* Takes a new outline for a claim's feature. */
void claim_reshape(Claim *claim, Path *outline);

/* Whether a sea covers this edge. */
bool ground_has_sea(const Ground *ground, Edge edge);

/* To the hundredth that a saved table keeps, and from 0 up to 360. */
double angle_to_keep(double angle);
