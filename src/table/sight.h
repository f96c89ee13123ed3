/* Who can see what. Creatures look from their full height and are seen if their heads show. */
#pragma once

#include "geom/raster.h"
#include "table/table.h"

/* Heights in feet above the table. */
typedef struct {
    Raster *ground; /* what a creature stands on: hill layers and gully floors */
    Raster *screen; /* what it cannot see through: the ground, or the trees on it */
} Skyline;

/* `cells` is the number of grid cells along the table's width. */
Skyline skyline_new(const Table *table, int cells);
void skyline_clear(Skyline *skyline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Skyline, skyline_clear)

/* 1 wherever a creature at `eye` can see another of its own height, else 0. */
Raster *sight_from(const Skyline *skyline, Point eye, double height_ft);

/* The rings of a force's zones. With none, it deploys within 12 in of its front, or a quarter of the way across a small
 * table. */
GPtrArray *sight_deployment(const Table *table, int force);

/* At each place, the share of a force's lookouts that can see it. There are about three ranks of `files`. */
Raster *sight_of_force(const Table *table, const Skyline *skyline, int force, double height_ft, int files);

typedef struct {
    double seen; /* share of the table that some lookout sees; the rest is dead ground */
    double open; /* share of the sight lines from the lookouts to the far half, or the ground nearer another zone, that
                    are clear */
} SightShares;

SightShares sight_shares(const Table *table, int force, const Raster *view);

/* The rings round the ground that no more than `share` of the lookouts see, holes running the other way. */
GPtrArray *sight_hidden(const Raster *view, double share);
