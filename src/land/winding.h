/* How rivers, gullies and roads wind, and where their banks lie. */
#pragma once

#include "land/outline.h"

/* How freely its course may stray from the straight way, where a river's or a road's is 1. */
double winding_stray(Shape shape);

/* The spacing of points that suits a line of this width. */
double winding_step(double width);

/* The farthest that winding_path strays from its guide. */
double winding_reach(Shape shape, double width);

/* Winds about an evenly spaced guide. `freedom[i]`, from 0 to 1, is the share of the reach allowed at point i. */
Path *winding_path(const Path *guide, const double *freedom, Shape shape, double width, guint32 seed);

/* A centre line of just this length, with its middle on the origin and its ends in line with the x axis. */
Path *winding_length(Shape shape, double length, double width, guint32 seed);

/* How a watercourse finishes: cut off as it is, dwindling to a spring, widening into other water, or settling to
 * exactly its stated width so that another can be laid against it. */
typedef enum { TIP_SQUARE, TIP_SPRING, TIP_MOUTH, TIP_EVEN } Tip;

/* A mouth's width, as a share of its watercourse's. */
#define MOUTH_SHARE 1.45

/* The outline round a watercourse, of slowly changing width. It may cross itself on a tight bend. */
Path *winding_banks(const Path *centre, Shape shape, double width, Tip start, Tip end, guint32 seed);

/* The outline of a line on the table, which for a road or hedge is a plain band. An end on the table's edge runs off
 * it, whatever its tip. NULL if the line bends too tightly for its width. */
Path *winding_outline(const Path *centre, Shape shape, double width, const Tip tips[2], guint32 seed, Box bounds);
