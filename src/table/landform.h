/* High ground that is made as one, from lettered parts: contours that nest or overlap, or a hill that something cuts
 * into. relief.c finds them. */
#pragma once

#include "land/levels.h"
#include "table/feature.h"

typedef struct {
    const Feature *foot; /* its largest contour or hill, whose number and letter it goes by */
    const char *name;    /* of the largest that has one, or NULL */
    Levels *levels;      /* what is cut for it */
    Levels *surface;     /* and that with the pieces that stand on it, which have stencils of their own */
} Landform;

/* Players lay a landform by a cross on its highest top, and a triangle far from that on its lowest layer. */
typedef struct {
    Point cross, triangle;
} LandformMarks;

LandformMarks landform_marks(const Landform *landform);

/* Round all of it, along and across a heading, in radians. At 0 that is its bounds. */
Box landform_extent(const Landform *landform, double angle);
int landform_part_count(const Landform *landform);
