/* From a feature on a table back to a short description. derive.h goes the other way. */
#pragma once

#include "table/description.h"
#include "table/table.h"

/* The shortest description found that gives the feature again to within half of PIN_MARGIN_MM, in round numbers of the
 * table's units. It has the place and form alone: no name, host or origin. `finely` spends more points on a closer fit.
 * It may name a standard hill, or a piece of `collection` if that is not NULL. */
Description *describe_feature(const Table *table, const Feature *feature, const GArray *collection, bool finely);

/* The feature in full. This fills the map `saved`, which the result borrows. */
Description *describe_exactly(const Table *table, const Feature *feature, Node *saved);

Description *describe_crossing(const Table *table, const Crossing *crossing);

/* A description that has only this terrain and pose. */
Description *describe_pose(const Battle *battle, const Terrain *terrain, Point at, double angle_deg);

/* Whether their features, crossings and objectives lie together, as closely as that. */
bool tables_match(const Table *a, const Table *b);

/* To within what a pin may stray. */
bool outlines_match(const Feature *a, const Feature *b);
