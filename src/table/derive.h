/* From a description to its features. Nothing here depends on the scenario's seed. */
#pragma once

#include "land/controls.h"
#include "land/winding.h"
#include "table/description.h"

/* Fills in the features of a description that has a position, cut to the table. Reports whatever stops it. */
void derive_features(Report *report, Description *description, const Battle *battle);

/* The feature for a description with a size and no position, about its own origin. Its shape is `shape`, or for a stack
 * the first from there on that has room for its layers. NULL if it cannot be made. */
Feature *derive_form(const Description *description, const Battle *battle, guint32 shape);

/* Widens each end of a watercourse that lies in another of these features' water. `twin` is one to pass over, or NULL.
 */
void derive_mouths(Feature *feature, const GPtrArray *others, const Feature *twin, Box bounds);

/* An area that has no control points, about its own origin. A flat one is its own only layer. */
Stack derive_piece(const Description *description, const Battle *battle, guint32 shape);

/* The first of a few shapes from `first` on that suits the description's size, or else the best of them. */
guint32 derive_good_shape(const Description *description, const Battle *battle, guint32 first);

/* A club's piece keeps one look from table to table. It has up to `layers`, which may be 0. */
Stack derive_owned(const Owned *owned, int layers, double ledge_mm);

/* A line's feature on this centre line, which it takes. NULL if it has no outline on the table. */
Feature *derive_line(const Description *description, Path *centre, guint32 shape, Box bounds);

/* Takes a gate off the end of a path, wide enough to part the ends of a line of this width. */
void derive_leave_gate(Path *path, double width_mm);

/* A ring as an open path, with such a gate in its longest side. */
Path *derive_gated(const Path *ring, double width_mm);

/* How the description's control points are joined. */
Joining derive_joining(const Description *description, bool closed, Box bounds);
