/* Where the forces start and arrive, and what they fight for. Its texts are borrowed. */
#pragma once

#include "geom/path.h"
#include "table/battle.h"

typedef struct {
    int force;
    Path *outline;
    GPtrArray *lines; /* Valormr's baselines, from the rear; each a Path of two points. Empty for other maps */
    Span span;        /* where it was asked for, if anywhere */
} Zone;

typedef struct {
    const char *name; /* "" if it has none */
    bool laid;        /* or else placement chooses `at` */
    Point at;
    double reach_mm;
    Span span; /* where it was asked for, if anywhere */

    /* None of these is saved. */
    const char *host; /* the name of the feature that it is to stand upon, or NULL */
    bool random;      /* each seed puts it somewhere else */
    bool homed;       /* it is to lie in the zone of the force `home` */
    int home;
    bool counted; /* it is one of those that the method asks for */
    bool centred; /* and the method has put it at the centre */
    bool rolled;  /* its `at` is written down only to hold it still */
} Objective;

/* Troops that come on to the table later. */
typedef struct {
    int force;
    Point at;
    int turn;
    const char *name; /* "" if they have none */
    Span span;        /* where it was asked for, if anywhere */
} Arrival;

typedef struct {
    GArray *zones, *objectives, *arrivals;
} Deployment;

enum { MOST_ZONES = 50, MOST_ARRIVALS = 20 /* for each force */ };
#define REACH_RANGE_MM ((Range){0, 3 * MM_PER_FOOT})
#define USUAL_REACH_MM (3 * MM_PER_INCH)
#define TURN_RANGE ((Range){1, 999})

Deployment deployment_new(void);
/* The copy has objectives of its own, and shares the rest. */
Deployment deployment_copy(const Deployment *deployment);
void deployment_clear(Deployment *deployment);

/* Takes the outline. The result is good until the next is added. */
Zone *deployment_add_zone(Deployment *deployment, int force, Path *outline);

bool deployment_has_zone(const Deployment *deployment, int force);

/* How far a point is inside the force's zones, or any force's for −1. Negative outside, and −HUGE_VAL with no zone. */
double deployment_depth(const Deployment *deployment, int force, Point point);

/* Whether no corner of the outline is more than `slack` outside the force's zones. */
bool deployment_holds(const Deployment *deployment, int force, const Path *outline, double slack);

/* The force whose zone is nearest, or whose front is if it has none. */
int deployment_nearest_force(const Deployment *deployment, const Battle *battle, Point point);

/* I, II, III, IV: what the map and the markers call an objective. */
ShortText objective_numeral(int index);

/* What a force's sangars face away from: its own front, unless its zone is drawn away from that edge, with the
 * enemy's behind or beside it. */
Front deployment_front(const Deployment *deployment, const Battle *battle, int force);
