/* A method's pieces while they can still be moved about, and what keeps them from a place. */
#pragma once

#include "place/ground.h"

typedef struct Seat Seat;
struct Seat {
    const Request *request;
    Feature *form;    /* the piece about its own origin; NULL if it has none yet */
    PathIndex *shape; /* of that */
    Point middle;     /* its centre of gravity, in the same frame */
    Pose pose;
    PathIndex *rims[2];  /* on the table, and its twin's; each NULL if it has no place, or no twin */
    const Seat *touches; /* the one that it may lie against, or NULL */
    bool apart;          /* it found no room `beside` another, and may lie anywhere */
    const Clause *blame; /* the rule that has most kept it from a place, or NULL */
};

/* All the seats of one table. */
typedef struct {
    Ground *ground;
    Seat *seats;
    int count;
} Seating;

void seat_clear(Seat *seat);

/* Takes the form, and leaves the seat with no place. */
void seat_set_form(Seat *seat, Feature *form);

/* A NULL pose lifts it off the table. */
void seat_move(const Seating *seating, Seat *seat, const Pose *pose, const Seat *touches);

/* Where its origin may lie at this angle, going by the edges of the table and of its regions. It may be inside out. */
Box seat_room(const Seating *seating, const Seat *seat, double angle);

/* Whether it may lie there. If not, it sets `blame` to the rule in the way, or to NULL for mere want of room. */
bool seat_fits(const Seating *seating, const Seat *seat, Pose pose, const Seat *touches, const Clause **blame);

/* Whether a slide can take it there. That heeds the rules, but not its step's regions or the scenario's `spacing`. */
bool seat_can_slide(const Seating *seating, const Seat *seat, Pose pose);

/* Whether the rules let these two lie against each other, and neither has another partner. */
bool seat_may_touch(const Seating *seating, const Seat *seat, const Seat *other);

/* The rim of something on the table that it is to lie `beside`, chosen by a `chance` from 0 to 1; or NULL. */
const PathIndex *seat_neighbour(const Seating *seating, const Seat *seat, double chance);

/* The widest gap at which one piece is beside another. */
static inline double seat_beside_mm(const Seating *seating)
{
    return seating->ground->preferences->spacing_mm + MM_PER_INCH;
}
