/* A feature as a scenario writes it: a few values, from which its polygon and layers are derived (docs/features.md). */
#pragma once

#include "table/pin.h"
#include "table/request.h"

typedef enum { CURVE_USUAL, CURVE_NO, CURVE_YES } Curve;

/* Of what it runs along. After these two come the edges, as FLANK_EDGE + Edge: the side that is nearer that edge. */
typedef enum { FLANK_BOTH, FLANK_LEFT, FLANK_RIGHT, FLANK_EDGE } Flank;
extern const char *const FLANK_NAMES[];

/* It owns its paths and features, and borrows the rest. */
struct Description {
    Span span, points_span;
    const char *name;       /* or NULL */
    const Terrain *terrain; /* NULL for a ford or bridge */
    const Terrain *style;   /* of that; or NULL */
    bool unlabelled;        /* the map leaves out its name */
    CrossingKind crossing;
    int index; /* in the scenario's list */
    int owner; /* a force, or −1 */

    bool laid, turned, shaped; /* whether `at`, `angle_deg` and `shape` are given */
    Point at;
    double angle_deg;
    double length_mm, width_mm; /* along and across its arrow; each 0 if it is not given */
    const StandardHill *hill;   /* or NULL */
    const Owned *owned;         /* or NULL */
    guint32 shape;
    int layer_count;      /* 0 for the terrain's own */
    Path *outline, *path; /* control points, or NULL */
    Stack upper;          /* the control points of its upper layers, where those are given too */
    Curve curve;
    bool alone;          /* it has no twin, whatever the symmetry */
    bool branch, shrunk; /* as for a Feature */
    const Node *saved;   /* in place of all these, the feature itself as a saved table has it; or NULL */

    int count;
    const char *host; /* the name that it is `upon` or `along`, or NULL */
    bool along;
    int depth; /* how many hosts lie under it */
    Flank side;
    const char *region_name; /* NULL for the whole table */
    Box region;
    Line *route; /* for a road, river or coast that placement is to find a course for; or NULL */

    Pin pin;
    GPtrArray *features; /* derived, if it has a position: one, or more where a line leaves the table and comes back */
};

Description *description_new(const Terrain *terrain);
/* It has no features yet. */
Description *description_copy(const Description *description);
void description_free(Description *description);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Description, description_free)

static inline bool description_has_position(const Description *description)
{
    return description->laid || description->outline || description->path;
}

/* Whether `pin` wrote it, in place of something that the engine laid. */
static inline bool description_is_pin(const Description *description)
{
    return description->pin.origin != ORIGIN_AUTHOR;
}

/* Whether it is a line that takes its whole course from its host. */
static inline bool description_is_border(const Description *description)
{
    return description->along && terrain_has(description->terrain, TRAIT_LINEAR) &&
           !description_has_position(description);
}

/* The id of its terrain, or "ford" or "bridge". */
static inline const char *description_kind(const Description *description)
{
    return description->terrain ? description->terrain->id : CROSSING_NAMES[description->crossing];
}

/* As its entry has it: `church`, and not `building`. */
static inline const char *description_written_kind(const Description *description)
{
    return description->style ? terrain_kind(description->style) : description_kind(description);
}

/* To a hundredth of the scenario's unit, which is as fine as a person would type. */
static inline double tidy_length(const Battle *battle, double mm)
{
    return round(mm / units_mm(battle->units) * 100) / 100 * units_mm(battle->units);
}

static inline Point tidy_point(const Battle *battle, Point point)
{
    return (Point){tidy_length(battle, point.x), tidy_length(battle, point.y)};
}

/* Along and across its arrow, or a line's length and width: its own, its piece's or its terrain's. */
Point description_size(const Description *description);

/* Its `at` and `angle`. */
static inline Pose description_pose(const Description *description)
{
    return (Pose){description->at, radians(description->angle_deg)};
}
