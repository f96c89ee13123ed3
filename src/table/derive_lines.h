/* The centre lines and banks of roads, rivers and enclosures. */
#pragma once

#include "table/description.h"

/* Adds to the description's features, or reports why it cannot. */
void derive_lines(Report *report, Description *description, const Battle *battle);

/* A line's feature on this centre line, which it takes. NULL if it has no outline on the table. */
Feature *derive_line(const Description *description, Path *centre, guint32 shape, Box bounds);

/* Widens each end of a watercourse that lies in another of these features' water. `twin` is one to pass over, or NULL.
 */
void derive_mouths(Feature *feature, const GPtrArray *others, const Feature *twin, Box bounds);

/* Takes a gate off the end of a path, wide enough to part the ends of a line of this width. */
void derive_leave_gate(Path *path, double width_mm);

/* A ring as an open path, with such a gate in its longest side. */
Path *derive_gated(const Path *ring, double width_mm);
