/* From a description's points to a curve on the table, for areas and lines alike. */
#pragma once

#include "land/controls.h"
#include "table/description.h"

#define LEAST_SIZE_MM 5.0 /* of what is left on the table */

static inline bool is_wholly_on_table(const Path *ring, Box bounds)
{
    return box_holds(box_grow(bounds, ON_EDGE_MM), path_bounds(ring));
}

/* It depends on nothing that moving, turning or renaming the feature would change. */
guint32 derive_first_shape(const Description *description);

/* How the description's control points are joined. */
Joining derive_joining(const Description *description, bool closed, Box bounds);

/* The curve through its points, on the table. Where that would cross itself and the points do not, it is plainer. NULL
 * after a fault. */
Path *derive_join(Report *report, const Description *description, const Path *points, Joining joining, double beyond);

void derive_report_off_table(Report *report, const Description *description, const Battle *battle);
