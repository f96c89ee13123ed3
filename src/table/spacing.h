/* How near two terrains may lie. Placement keeps to this with some to spare, and the check holds any table to it. */
#pragma once

#include "table/feature.h"

/* In place of a gap. */
#define MAY_OVERLAP (-1.0)

#define LEAST_GAP_MM 3.0          /* however low the `spacing`, so that two outlines never print as one */
#define VERGE_MM 12.0             /* from a road to what it must go round */
#define WIDE_VERGE_MM MM_PER_INCH /* room for a hedge, or for a figure beside one */
#define LINE_TO_RIVER_MM 30.0     /* from a river to a sea, wall or other watercourse: room for a ford to land */

/* Whether the two make one where they overlap, as seas do. */
bool spacing_merges(const Terrain *a, const Terrain *b);

/* Whether they may stand right against each other: plots and buildings, or lengths of sangar. */
bool spacing_abuts(const Terrain *a, const Terrain *b);

/* Whether a line has no way into an area: a watercourse cannot climb, and nothing else enters impassable ground. */
bool spacing_bars(const Terrain *line, const Terrain *area);

/* The gap that placement leaves between two features, for a scenario's `spacing`, unless one is a road or a hedge. */
double spacing_between(const Terrain *a, const Terrain *b, double spacing_mm);

/* The same from a road, or MAY_OVERLAP. One that is `pushy` runs over any ground that it can. */
double spacing_from_road(const Terrain *other, bool pushy);
