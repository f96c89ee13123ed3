/* One piece of terrain on the table. */
#pragma once

#include "table/battle.h"

/* A watercourse that ends this near another feature runs into it. */
#define COURSE_TOUCH_MM 12.0

/* Pinning may move each of two outlines by half of this, so placement leaves as much to spare. */
#define PIN_MARGIN_MM 3.0

/* Plots, buildings and lengths of wall that are this near each other abut, and need keep no spacing. */
#define ABUTTING_MM 6.0

typedef struct Feature Feature;
struct Feature {
    const Terrain *terrain;
    const Terrain *style; /* of that, such as a church among buildings; or NULL */
    int id;               /* its number on the map, from 1 */
    int card;             /* the index of the drawn card that made it, or −1 */
    int line;             /* the index of the scenario's line that made it, or −1 */
    int owner;            /* the force that laid or bought it, or −1 */
    int entry;            /* the index of the scenario's `features` entry that made it, or −1 */
    bool fixed;           /* the scenario gave its place and outline, and placement had no say; it is not saved */
    bool unlabelled;      /* the map leaves out its name */
    Span span;            /* where it was asked for, if anywhere */

    const char *name;    /* such as "Senlac ridge", or NULL; borrowed */
    const Feature *host; /* that it stands upon, or NULL */
    bool along;          /* it runs or stands along its host instead */
    const Feature *twin; /* its image under the symmetry, which may be itself; or NULL */

    /* relief_new fills in these five. */
    const Feature *foot; /* of the landform that it is a part of or stands on, and so perhaps itself; or NULL */
    const Feature *cuts; /* the foot of a landform that this gully or wadi is cut out of; or NULL */
    bool built_in;       /* it is cut as a part of that landform, as every contour is */
    bool astride;        /* it is a piece of its own that lies across one of the landform's steps */
    int base_layers;     /* under a stacked piece, or round a contour */

    Path *outline;
    Path *path;      /* a linear feature's centre line, or a sea's shore; else NULL */
    double width_mm; /* of a linear feature */
    Stack stack;     /* no layers unless it is stacked */
    char piece[8];   /* a stacked piece's letter, or that of the landform whose foot it is */

    Point mark;       /* the point that the setup sheet measures to */
    double angle_deg; /* its arrow. Whatever has a front faces a quarter turn anticlockwise from it */
    guint32 art_seed; /* for its trees and stones */
    bool branch;      /* a tributary or inlet */
    bool shrunk;      /* much smaller than usual, for want of room */

    const char *owned;   /* the name of the club's piece, or NULL; borrowed */
    int owned_count;     /* how many of that piece it takes */
    int owned_stock;     /* how many the club has */
    Point owned_size;    /* of one, as the collection gives it; nothing if that is lost */
    bool owned_namesake; /* a piece of another kind has the same name */
    Path *uncut;         /* its outline before the table's edge cut it, if the piece is the club's; else NULL */
    bool to_make;        /* the club has none left */
};

Feature *feature_new(const Terrain *terrain);
Feature *feature_copy(const Feature *feature);
void feature_free(Feature *feature);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Feature, feature_free)

/* Carries a feature from about its own origin on to the table. */
void feature_move(Feature *feature, Pose pose);

/* An empty array that owns the features put in it. */
GPtrArray *features_new(void);

/* To the hundredth that a saved table keeps, and from 0 up to 360. */
double angle_to_keep(double angle);

static inline Pose feature_pose(const Feature *feature)
{
    return (Pose){feature->mark, radians(feature->angle_deg)};
}

/* What gives it its name and its art. */
static inline const Terrain *feature_look(const Feature *feature)
{
    return feature->style ? feature->style : feature->terrain;
}

/* For a heading, and for a sentence. */
const char *feature_name(const Feature *feature, const Battle *battle);
const char *feature_word(const Feature *feature, const Battle *battle);

/* For a message: "`Senlac ridge`", or as the map has it, "hill 3"; or "a contour". The result belongs to the caller. */
char *feature_mention(const Feature *feature, const Battle *battle);

/* Whether its terrain has any of these traits. */
static inline bool feature_has(const Feature *feature, Traits traits)
{
    return terrain_has(feature->terrain, traits);
}

/* Whether any of them has. */
bool features_have(const GPtrArray *features, Traits traits);

/* The watercourse that a ford or bridge here would cross, or NULL. It may lie a little way off the bank. */
const Feature *features_channel_at(const GPtrArray *features, Point at);

static inline bool feature_is_wall(const Feature *feature)
{
    return feature_has(feature, TRAIT_BOUGHT);
}

static inline bool feature_is_contour(const Feature *feature)
{
    return terrain_is_contour(feature->terrain);
}

/* Whether it lies above the ground round it. */
static inline bool feature_is_raised(const Feature *feature)
{
    return feature_has(feature, TRAIT_STACKED | TRAIT_RAISES);
}

/* Whether the sheets have a number for it. Of a landform's contours, only the foot has one. */
static inline bool feature_is_listed(const Feature *feature)
{
    return !feature_is_contour(feature) || feature->foot == feature;
}

/* That number, which for a contour is its landform's; or 0 for a hollow that lies in none. */
static inline int feature_number(const Feature *feature)
{
    return !feature_is_contour(feature) ? feature->id : feature->foot ? feature->foot->id : 0;
}

/* Whether the symmetry made it, from the feature that is its twin. */
static inline bool feature_is_copy(const Feature *feature)
{
    return feature->twin && feature->twin->id < feature->id && feature->twin->entry == feature->entry;
}

/* Whether it is a line that runs along another feature. */
static inline bool feature_is_border(const Feature *feature)
{
    return feature->host && feature->along && feature_has(feature, TRAIT_LINEAR);
}

/* Whether the two are stretches of one border, which the sheets then list as one. */
static inline bool feature_continues(const Feature *feature, const Feature *before)
{
    return feature_is_border(feature) && feature->host == before->host && feature->entry == before->entry;
}

/* Whether the two are lengths of one wall, end to end. */
bool feature_joins(const Feature *feature, const Feature *before);

/* Whether it goes down with a landform, and so needs no measuring of its own. */
static inline bool feature_is_carried(const Feature *feature)
{
    return feature->built_in && feature->foot != feature;
}

/* Whether it is laid whole, by its middle and a direction, and not point by point: an area, or a short straight line
 * such as one length of hedge. */
bool feature_is_piece(const Feature *feature);

/* Whether it is cut from a stencil of its own, and so bears a cross and an arrow. A hill that the club owns has
 * neither. */
static inline bool feature_has_stencil(const Feature *feature)
{
    return feature->built_in ? feature->foot == feature : feature->stack.count && !feature->owned;
}

/* Whether it is a club's piece that sticks out past the table's edge, since nobody would cut one. */
static inline bool feature_overhangs(const Feature *feature)
{
    return feature->owned && feature->uncut;
}

/* The outline of the piece that players pick up. */
static inline const Path *feature_whole_outline(const Feature *feature)
{
    return feature_overhangs(feature) ? feature->uncut : feature->outline;
}

/* What the tape goes to: the cross of a piece that has a stencil, and any other's middle. */
Point feature_tape_point(const Feature *feature);

/* Whether it is one of the hills A to H, and nothing cuts into it. */
bool feature_is_standard(const Feature *feature);

/* Whether it runs off the table. */
bool feature_is_cut(const Feature *feature, const Battle *battle);

/* Its extent along and across its arrow. */
Box feature_extent(const Feature *feature);

/* Whether it is `upon` or `along` the other, or upon something that is. */
bool feature_rests_on(const Feature *feature, const Feature *other);

/* Whether the map paints it over the other, where they meet. */
bool feature_lies_over(const Feature *feature, const Feature *other);

/* Whether it is high ground that stands out of this water. */
bool feature_is_island_in(const Feature *feature, const Feature *water);

/* Whether an end of its centre line lies in or against `other`. It only lies on a contour. */
bool feature_runs_into(const Feature *feature, const Feature *other);
