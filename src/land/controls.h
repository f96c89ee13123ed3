/* From a few control points to an outline or a centre line, and back again. */
#pragma once

#include "geom/path.h"

/* A control point this near a table edge is on it. */
#define ON_EDGE_MM 1.5

/* Between points no further apart than this, a curve does not wander. */
#define PLAIN_SPAN_MM 120.0

/* How the points are joined. */
typedef struct {
    bool closed, curved;
    Box bounds;      /* of the table: a ring's side that lies along an edge is straight */
    double wander;   /* how far a long span strays, as a share of its length; it still passes through every point */
    double wave_mm;  /* from one of its bulges to the next bay */
    double most_bow; /* how far a span may bow out from its chord, as a share of that; 0 for no limit */
    guint32 seed;    /* of that wandering */
} Joining;

/* Adds the span that starts at point `index`, without its last point. */
void controls_add_span(Path *curve, const Path *points, int index, const Joining *joining);

/* The whole curve. Where a ring has a side along a table edge, it runs on `beyond` that edge, so that cutting it to the
 * table leaves no verge or ledge there. */
Path *controls_join(const Path *points, const Joining *joining, double beyond);

/* fit.c finds a few control points that give an outline or centre line back again. */
typedef struct {
    Joining joining;
    double tolerance_mm;
    Pose pose;      /* that the points are measured from */
    double unit_mm; /* they come in tenths of this where that will do, and else in hundredths */
} Fit;

/* The points, measured from the pose. No span is long enough to wander. */
Path *fit_controls(const Path *source, const Fit *fit);
