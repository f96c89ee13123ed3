/* The outlines and layers of areas, hills, seas and contours. */
#pragma once

#include "table/description.h"

/* Each adds to the description's features, or reports why it cannot. */
void derive_area(Report *report, Description *description, const Battle *battle);
void derive_contour(Report *report, Description *description, const Battle *battle);

/* An area that has no control points, about its own origin. A flat one is its own only layer. */
Stack derive_piece(const Description *description, const Battle *battle, guint32 shape);

/* The first of a few shapes from `first` on that suits the description's size, or else the best of them. */
guint32 derive_good_shape(const Description *description, const Battle *battle, guint32 first);

/* A club's piece keeps one look from table to table. It has up to `layers`, which may be 0. */
Stack derive_owned(const Owned *owned, int layers, double ledge_mm);
