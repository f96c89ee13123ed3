/* Who can see what. Creatures look from their full height and are seen if their heads show. */
#pragma once

#include "geom/field.h"
#include "table/battlefield.h"

/* Heights in feet above the table. */
typedef struct {
    Field *ground; /* what a creature stands on: hill layers and gully floors */
    Field *screen; /* what it cannot see through: the ground, or the trees on it */
} Relief;

/* `cells` is the number of grid cells along the table's width. */
Relief relief_new(const Battlefield *field, int cells);
void relief_clear(Relief *relief);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Relief, relief_clear)

/* 1 wherever a creature at `eye` can see another of its own height, else 0. */
Field *sight_from(const Relief *relief, Point eye, double height_ft);

/* A force deploys within 12 in of its front, or a quarter of the way across a small table. */
Box sight_deployment(const Brief *brief, int force);

/* At each place, the share of a force's lookouts that can see it. They stand in three ranks of `files`. */
Field *sight_of_force(const Battlefield *field, const Relief *relief, int force, double height_ft, int files);

typedef struct {
    double seen; /* share of the table that some lookout sees; the rest is dead ground */
    double open; /* share of the sight lines from the lookouts to the far half that are clear */
} SightShares;

SightShares sight_shares(const Brief *brief, int force, const Field *view);

/* The rings round the ground that no more than `share` of the lookouts see, holes running the other way. */
GPtrArray *sight_hidden(const Field *view, double share);
