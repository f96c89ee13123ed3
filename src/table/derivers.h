/* What the files behind derive.h share. */
#pragma once

#include "table/derive.h"

#define LEAST_SIZE_MM 5.0 /* of what is left on the table */

static inline bool is_wholly_on_table(const Path *ring, Box bounds)
{
    return box_holds(box_grow(bounds, ON_EDGE_MM), path_bounds(ring));
}

/* It depends on nothing that moving, turning or renaming the feature would change. */
guint32 derive_first_shape(const Description *description);

/* The curve through its points, on the table. Where that would cross itself and the points do not, it is plainer. NULL
 * after a fault. */
Path *derive_join(Report *report, const Description *description, const Path *points, Joining joining, double beyond);

void derive_report_off_table(Report *report, const Description *description, const Battle *battle);

/* Each adds to the description's features, or reports why it cannot. */
void derive_area(Report *report, Description *description, const Battle *battle);
void derive_contour(Report *report, Description *description, const Battle *battle);
void derive_lines(Report *report, Description *description, const Battle *battle);
