/* Finding a few control points that give an outline or centre line back again. */
#pragma once

#include "land/controls.h"

typedef struct {
    Joining joining;
    double tolerance_mm;
    Pose pose;      /* that the points are measured from */
    double unit_mm; /* they come in tenths of this where that will do, and else in hundredths */
} Fit;

/* The points, measured from the pose. No span is long enough to wander. */
Path *fit_controls(const Path *source, const Fit *fit);
