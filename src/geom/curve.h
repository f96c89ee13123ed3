/* Making paths smoother, denser or sparser. Each result is a new path for the caller. */
#pragma once

#include "geom/path.h"

/* Points evenly spaced along the path, about `step` apart. */
Path *curve_resample(const Path *path, double step, bool closed);

/* A smooth curve through every point of `knots`, with points about `step` apart. */
Path *curve_through(const Path *knots, double step, bool closed);

/* Adds one cubic of such a curve, as `pieces` points from `from` up to but without `to`. The directions are units, or
 * shorter to keep it nearer its chord. */
void curve_add_span(Path *curve, Point from, Point leaving, Point to, Point arriving, int pieces);

/* The stretches of an open path that `keeps` is true of. A break shorter than `step` may be missed. */
GPtrArray *curve_runs(const Path *path, double step, bool (*keeps)(Point point, const void *context),
                      const void *context);

/* The fewest points that stay within `tolerance` of the path. The first and last are always kept. */
Path *curve_simplify(const Path *path, double tolerance);

/* Eases each point towards its neighbours, `rounds` times, in place. The ends of an open path stay put. */
void curve_relax(Path *path, int rounds, bool closed);

/* A ring with its gentle corners cut off, at most `reach` along its sides. Sharp ones stay as they are. */
Path *curve_soften(const Path *ring, double reach);

/* The ring round a centre line that is `widths[i]` wide at point i. It crosses itself where a bend is too tight. */
Path *curve_ribbon(const Path *centre, const double *widths);
