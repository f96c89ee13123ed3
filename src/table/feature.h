/* One piece of terrain on the table, and its written form, which saved tables and pins share. */
#pragma once

#include "table/battle.h"

/* A watercourse that ends this near another feature runs into it. */
#define COURSE_TOUCH_MM 12.0

typedef struct {
    int id; /* its number on the map, from 1 */
    const Terrain *terrain;
    int card;  /* the index of the drawn card that made it, or −1 */
    int line;  /* the index of the scenario's line that made it, or −1 */
    int owner; /* the force that laid or bought it, or −1 */
    Span span; /* where it was asked for, if anywhere */

    Path *outline;
    Path *path;      /* a linear feature's centre line, or a sea's shore; else NULL */
    double width_mm; /* of a linear feature */
    bool branch;     /* a tributary or inlet */
    Stack stack;     /* no layers unless it is stacked */
    char piece[8];   /* a stacked piece's letter */

    Point mark;       /* the point that the setup sheet measures to */
    double angle_deg; /* its arrow. Dunes and walls face a quarter turn anticlockwise from it */
    guint32 art_seed; /* for its trees and stones */
    bool shrunk;      /* much smaller than usual, for want of room */

    const char *owned; /* the name of the club's piece, or NULL; borrowed */
    int owned_count;   /* how many of that piece it takes */
    int owned_stock;   /* how many the club has */
    bool to_make;      /* the club has none left */
} Feature;

Feature *feature_new(const Terrain *terrain);
Feature *feature_copy(const Feature *feature);
void feature_free(Feature *feature);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Feature, feature_free)

static inline Pose feature_pose(const Feature *feature)
{
    return (Pose){feature->mark, radians(feature->angle_deg)};
}

/* For a heading, and for a sentence. */
const char *feature_name(const Feature *feature, const Battle *battle);
const char *feature_word(const Feature *feature, const Battle *battle);

static inline bool feature_is_wall(const Feature *feature)
{
    return feature->terrain->shape == SHAPE_WALL;
}

/* Whether it is one of the hills A to H. */
bool feature_is_standard(const Feature *feature);

/* Its extent along and across its arrow. */
Box feature_extent(const Feature *feature);

/* Whether an end of its centre line lies in or against `other`. */
bool feature_runs_into(const Feature *feature, const Feature *other);

/* Everything but `id` and `draws`. */
void feature_write(const Feature *feature, const Battle *battle, Node *map);
/* NULL after a fault. */
Feature *feature_read(Report *report, const Node *map, const Rules *rules, const Battle *battle);

/* Points and rings in millimetres, as `[x, y]`. A point off the table is a fault. */
Node *point_write(Point point);
Node *path_write(const Path *path);
Point point_read(Report *report, const Node *node, const Battle *battle);
/* A valid polygon; NULL for NULL or after a fault. */
Path *ring_read(Report *report, const Node *node, const Battle *battle);
