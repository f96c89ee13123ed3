/* A method's pieces while they can still be moved about, and what keeps them from a place. */
#pragma once

#include "place/ground.h"

#define ROUNDING_MM 0.03 /* so that a gap which is right to the inch is not lost to a saved table's rounding */

/* gaps.c. A piece as the gap rules see it. */
typedef struct {
    const Terrain *terrain;
    int owner;
    Point middle;
    bool across; /* it is a line from edge to edge, which keeps only the gaps that name it */
} GapPiece;

/* For a method's request. */
static inline GapPiece request_gap_piece(const Request *request, Point middle)
{
    return (GapPiece){request->terrain, request->owner, middle, request->siting->across};
}

/* False for ground that is merely held. */
bool claim_gap_piece(const Claim *claim, GapPiece *piece);

/* The widest gap that any rule asks between their edges, or with `middle` their middles; −1 if none does. */
double gap_between(const Task *task, GapPiece one, GapPiece other, bool middle);

/* A rule that an outline with these bounds breaks, by being too near the other's `rim`; or NULL. With `touching`, one
 * that lets two touch is passed over. */
const Clause *gap_broken(const Task *task, GapPiece own, const Path *outline, Box bounds, GapPiece other,
                         const PathIndex *rim, bool touching);

/* The same against all that is on the table; or with `alone_only`, against what has no twin. */
const Clause *gap_broken_on(const Ground *ground, GapPiece own, const Path *outline, bool alone_only);

#define SEAM_MM 0.1 /* between two that touch */

/* movable.c */
typedef struct Movable Movable;
struct Movable {
    const Request *request;
    const GArray *bounds; /* its siting's, or those of another fallback */
    Feature *form;        /* the piece about its own origin; NULL if it has none yet */
    PathIndex *shape;     /* of that */
    Point middle;         /* its centre of gravity, in the same frame */
    Pose pose;
    PathIndex *rims[2];     /* on the table, and its twin's; each NULL if it has no place, or no twin */
    const Movable *touches; /* the one that it may lie against, or NULL */
    bool apart;             /* it found no room in its company, and may lie anywhere */
    bool snug;              /* it found no room at all, and keeps only the gaps that it must */
    const Clause *blame;    /* the rule that has most kept it from a place, or NULL */
};

/* A place that it might take. */
typedef struct {
    Pose pose;
    const Movable *touches;
} Offer;

/* Takes the form, and leaves the movable with no place. With NULL, it then owns nothing. */
void movable_set_form(Movable *movable, Feature *form);

/* A NULL pose lifts it off the table. */
void movable_move(const Ground *ground, Movable *movable, const Pose *pose, const Movable *touches);

/* Where its origin may lie at this angle, going by the edges of the table and of its regions. It may be inside out. */
Box movable_room(const Ground *ground, const Movable *movable, double angle);

/* Whether it may lie there. If not, it sets `blame` to the rule in the way, or to NULL for mere want of room. */
bool movable_fits(const Ground *ground, const Movable *movable, Pose pose, const Movable *touches,
                  const Clause **blame);

/* Whether a slide can take it there. That heeds the rules, but not its step's regions or the scenario's `spacing`. */
bool movable_can_slide(const Ground *ground, const Movable *movable, Pose pose);

/* Whether the rules let these two lie against each other, and neither has another partner. */
bool movable_may_touch(const Ground *ground, const Movable *movable, const Movable *other);

/* Square against one of the other's four sides, after so many quarter turns, and `along_mm` from its middle. */
Pose movable_against(const Movable *movable, const Movable *other, int side, int turn, double along_mm);

/* How far along it may be either way, and still lie an inch against it. */
double movable_play_mm(const Movable *movable, const Movable *other, int side, int turn);

/* Whether its orders or the wind leave it only one angle, which it then sets. */
bool movable_has_one_angle(const Ground *ground, const Movable *movable, double *angle);

/* One that the rules let it touch, and that it would lie against there; or NULL. */
const Movable *movable_partner(const Ground *ground, const Movable *movable, Pose pose);

/* The movable, or its twin, if it lay there. */
GapPiece movable_gap_piece(const Ground *ground, const Movable *movable, Pose pose, bool twin);

/* How far it keeps from another movable for the sake of the scenario's `spacing`. */
double movable_spacing_mm(const Ground *ground, const Movable *movable, const Movable *other);

/* The rims of those that are down, of the movables and of the table, that would keep a request this company. The array
 * is the caller's. */
GPtrArray *company_rims(const Ground *ground, const Request *request, const Company *company);

/* The widest gap at which it is in that company. */
double company_reach_mm(const Ground *ground, const Request *request, const Company *company);

/* One of those rims, of the first company that has any, chosen by a `chance` from 0 to 1; or NULL. */
const PathIndex *company_choose(const Ground *ground, const Request *request, double chance);

/* The first company that is down, and that this outline is further from than its reach and `slack_mm`; or NULL. */
const Company *company_missed(const Ground *ground, const Request *request, const Path *outline, double slack_mm);

/* The same with no slack, once it is laid; but one that has nothing down counts too. */
const Company *company_lacked(const Ground *ground, const Request *request, const Path *outline);

/* Whether another movable is to lie close by this one. */
bool movable_is_followed(const Ground *ground, const Movable *movable);

/* forms.c. The piece about its own origin. With a `size` of its own, which may be NULL, it is no standard or owned
 * piece. NULL if it cannot be made. */
Feature *form_make(const Ground *ground, const Siting *siting, const Point *size, Random *random);

/* The sizes to try if the first finds no room, along and across. */
Path *form_fallbacks(const Siting *siting, Units units);

/* search.c. Tries the movable's form everywhere within its bounds, at each of these angles, until `work` has been
 * spent. */
bool search_ground(const Ground *ground, const Movable *movable, const GArray *angles, gint64 work, Pose *found);

/* rescue.c. Places each movable that has no room yet and fits at any size and on any ground that its orders allow. It
 * moves no other. */
void rescue_movables(Ground *ground);

/* compliance.c. The first of these bounds or of the method's gaps that a line or crossing breaks, or NULL. */
const Clause *position_breaks(const Ground *ground, const Request *request, const GArray *bounds, const Path *outline,
                              Pose middle);

/* How far it falls short of its `at`, its angle and its company, which it may; 0 if it keeps to all. Says which it
 * misses in `outcome`. */
double position_shortfall(Ground *ground, const Request *request, const Path *outline, Pose middle, Outcome *outcome);
