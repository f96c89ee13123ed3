/* One try at a river, gully or road: a route through given stops, wound, ended properly and checked. */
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
    const Terrain *terrain;
    int draw;
    double width_mm;
    const Raster *room; /* from course_room */
    End ends[2];
    const Path *stops;   /* between the ends; one or more */
    const Path *anchors; /* the stops that it must pass through exactly */
    bool lenient;        /* it may meet roads and edges at any angle */
} CoursePlan;

typedef struct {
    Feature *feature; /* owned, until course_lay takes it */
    const Feature *meets[2];
} Course;

void course_clear(Course *course);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Course, course_clear)

/* Whether a course ends where it meets the other terrain. `draw` is its card, or −1 for one of the scenario's lines. */
bool course_joins(const Terrain *terrain, int draw, const Terrain *other);

Raster *course_room(const Ground *ground, const Terrain *terrain, int draw, bool pushy);

/* The feature is NULL if this try failed. */
Course course_try(const Ground *ground, const CoursePlan *plan, Random *random);

void course_lay(Ground *ground, Course *course);
