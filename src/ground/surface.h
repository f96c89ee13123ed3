/* The real ground under a table: a height at every point, and the sea. */
#pragma once

#include "geom/mask.h"
#include "ground/sampling.h"

typedef struct {
    double height_m; /* NAN if there is to be no sea */
    bool is_given;   /* by the user, who then expects one */
} SeaLevel;

typedef struct {
    Raster *heights_m; /* over the table; the sea's are its level */
    Mask *sea;
    GPtrArray *seas; /* that, as polygons */
    SeaLevel sea_level;
    double cell_m;   /* of the coarsest source that was used */
    double survey_m; /* the same; or for tiles, of the survey that they were made from, if that is coarser */
    char *credits;
} Surface;

/* With a little for the surf, and for a cell that is half on the shore. False if either is NAN. */
static inline bool surface_is_sea(double height_m, double sea_level_m)
{
    return height_m < sea_level_m + 0.3;
}

/* Adds a line to `remarks` for whatever it had to make up. NULL after a failure, as of a BigFile. */
Surface *surface_take(const GroundSources *sources, Report *report, const Georeference *where, SeaLevel sea_level,
                      GString *remarks);
void surface_free(Surface *surface);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Surface, surface_free)

/* voids.c: many surveys leave out the sea. This gives its level to each void that has much shore on its rim; or if that
 * level is given, to each that reaches the edge. What is not `covered` is no void. */
void voids_flood(Raster *heights, const bool *covered, SeaLevel sea);
