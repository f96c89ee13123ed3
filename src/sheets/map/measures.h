/* What a setup map shows for the tape: the point that each piece is measured to, its distances from the nearest edges,
 * and the lettered points of each course. */
#pragma once

#include "sheets/map/labeller.h"

/* The points and their letters. These lie where they must, so they are placed before the numbers and names, which also
 * keep off the distances' lines. Returns those distances, which the caller owns, for their figures to be placed last.
 */
GArray *measures_place_points(const Labeller *labeller);
void measures_place_distances(const Labeller *labeller, const GArray *distances);

/* A CROSS, MIDDLE, CORNER, NEXT_CORNER or WAYPOINT. */
void measures_draw_point(Document *document, const Label *label);

/* A DISTANCE, broken wherever it would run through another of the labels. */
void measures_draw_distance(Document *document, const Label *label, const GArray *labels);
