/* One try at a river, gully or road: a route through given stops, wound, ended properly and checked. Or at a coast. */
#pragma once

#include "place/ground.h"

typedef enum {
    END_EDGE,   /* it runs off the table, or into any water that it meets first */
    END_SPRING, /* it rises in `feature`, or at its foot */
    END_DRY,    /* it dwindles away */
} EndKind;

typedef struct {
    EndKind kind;
    Point at;
    const Feature *feature;
} End;

typedef struct {
    const Request *request;
    double width_mm;
    const Raster *room; /* from course_room */
    End ends[2];
    const Path *stops;   /* between the ends; one or more */
    const Path *anchors; /* the stops that it must pass through exactly */
    bool lenient;        /* it may meet roads and edges at any angle */
    bool folded;         /* its second half is to be the image of its first */
} CoursePlan;

typedef struct {
    Feature *feature; /* owned, until course_lay takes it */
    const Feature *meets[2];
} Course;

void course_clear(Course *course);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Course, course_clear)

/* The order in which lines are laid: the sea, then what runs into it, and then what crosses that. */
typedef enum { RANK_SEA, RANK_RIVER, RANK_DRY_BED, RANK_GULLY, RANK_ROAD, RANK_COUNT } LineRank;

/* Whatever is no sea or channel ranks with the roads. */
LineRank line_rank(const Terrain *terrain);

/* Whether a course ends where it meets the other terrain. */
bool course_joins(const Request *request, const Terrain *other);

Raster *course_room(const Ground *ground, const Request *request, bool pushy);

/* The feature is NULL if this try failed. */
Course course_try(Ground *ground, const CoursePlan *plan, Random *random);

void course_lay(Ground *ground, const Request *request, Course *course);

/* route.c. Appends to `route` the corners of a way from its last point to `goal`, and then `goal` itself. The way keeps
 * `room` above `need` wherever it can choose, and prefers more. False if there is none. */
bool route_extend(Path *route, const Raster *room, Point goal, double need);

/* downhill.c. Moves the plan's ends, and this copy of its stops, to low ground where it may. Returns the room along a
 * way between them, or NULL. Only a lenient plan's way may climb, where there is no other. */
Raster *course_settle(Ground *ground, CoursePlan *plan, Path *stops, bool *must_climb);

/* From its first point to its last; or with `either_way`, whichever way it flows. */
bool course_climbs(const Ground *ground, const Path *path, bool either_way);

/* coast.c */
enum { COAST_TRIES = 12 };

/* The sea along an edge, or a bay. The later tries are narrower. NULL if it is not clear of what is on the table. */
Feature *coast_try(const Ground *ground, const Request *request, Edge edge, int try, Random *random);

/* Whether the symmetry takes the edge where it starts to the one where it ends, so that it could be `folded`. */
bool course_ends_are_twins(const Ground *ground, const CoursePlan *plan);
