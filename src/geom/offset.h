/* Outlines at a set distance from a ring or a line. Each result is a new ring that runs positively, for the caller.
 *
 * These are ours because a table's layers and roads come from them, and GEOS's buffers differ from version to version.
 */
#pragma once

#include "geom/path.h"

typedef enum { CORNERS_ROUND, CORNERS_SHARP } Corners;

/* The outer rim of a ring grown by `distance`, or the largest part of one shrunk by a negative one. NULL if nothing is
 * left, or for a NULL ring. */
Path *ring_offset(const Path *ring, double distance, Corners corners);

/* The outer rim of the band along an open path, cut square at the ends. NULL if the path has no length. */
Path *path_band(const Path *path, double width);
