/* The height of the ground, derived once from a table's features. The map, sight, effects, stencils and cut files all
 * read it. The height at a point is the count of layers under it: stacked pieces and contours, less hollows and
 * cuttings. */
#pragma once

#include "table/landform.h"

typedef struct {
    Levels *levels; /* of the whole table */
    GArray *landforms;
    const Feature *too_high, *too_tangled; /* one that passes a limit, at which the work stopped; or NULL */
} Relief;

/* It borrows the features, and notes in each where it stands. */
Relief *relief_new(const GPtrArray *features, Box bounds);
void relief_free(Relief *relief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Relief, relief_free)

/* Reports an error if it passes a limit, and says whether it did. */
bool relief_report_limits(const Relief *relief, Report *report);

/* The count of layers in the highest of them, with what stands on it. */
int landforms_height(const Relief *relief);

/* The landform whose foot this is, or NULL. */
const Landform *relief_landform(const Relief *relief, const Feature *foot);
