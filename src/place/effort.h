/* How hard placement is trying.
 *
 * An ordinary table gets every try that its passes allow. But hundreds of pieces, or lines that cannot all be laid,
 * would multiply those tries into minutes. So the work is counted, and as it mounts, each loop of tries takes longer
 * strides from its first and fussiest to its last. A clock would do the same, but then a seed's table would depend on
 * the machine. */
#pragma once

#include "base/base.h"

enum { MOST_TRIES = 24 }; /* at a whole table */

/* What each step costs, in microseconds or so on a slow machine. Changing one changes crowded tables. */
enum {
    WORK_SPOT = 3,             /* weighing a spot for a token, or a place for a wall */
    WORK_FIT = 10,             /* trying an outline at a spot */
    WORK_LAYER = 1000,         /* making an outline, or a layer from one */
    WORK_POINT = 2,            /* for each point of a course that is tried */
    WORK_ROUTE = 20,           /* planning a course */
    WORK_ROOM = 1000,          /* measuring the room round a piece, or over the table */
    WORK_GROWTH = 1500,        /* pressing a blob into that room */
    WORK_SITE = 50,            /* surveying a site for a ford */
    WORK_BALANCE = 5000,       /* for each force */
    CLAIMS_FOR_UNIT_WORK = 20, /* how many a spot can be weighed against */
};

/* What one line may still have when time has run out: scores of tries, unless it is of monstrous length. */
enum { WORK_ALLOWANCE = 200000 };

/* Which attempt at a table this is. Each has its own streams of chance. */
typedef struct {
    int round;     /* of the search for a fair table */
    int try;       /* within the round, up to MOST_TRIES */
    int squeeze;   /* how many tries ran out of room; each makes features smaller */
    bool trespass; /* as a last resort, a line may run over features that are fixed */
    gint64 *work;  /* done so far, in this attempt and all before it */

    /* For a second run of the best attempt, which searches all the ground for what a method would drop, and gives a
     * gate to a border that needs one. */
    gint64 *search; /* the work of that search, counted apart so that the rest is laid as before; else NULL */
    bool reroute;   /* it is for lines too, which then change what is laid after them */
} Effort;

static inline void effort_spend(const Effort *effort, gint64 work)
{
    *effort->work += work;
}

bool effort_is_hasty(const Effort *effort);

/* The try that follows this one in a loop of `count`. The last is never passed over. */
int effort_next(const Effort *effort, int try, int count);

/* Makes sure that there is time for this much more. */
void effort_allow(const Effort *effort, gint64 work);

/* Whether there is time for this much more work that could be done without. */
bool effort_can_afford(const Effort *effort, gint64 work);
