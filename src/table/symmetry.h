/* A table that is the same for both sides. Each place has an image, and each piece a twin that lies there. */
#pragma once

#include "table/table.h"

/* Without a symmetry, a place is its own image. */
Point symmetry_image(const Battle *battle, Point point);

/* Each result is new, for the caller. A ring still runs positively. */
Path *symmetry_path(const Battle *battle, const Path *path);
Path *symmetry_ring(const Battle *battle, const Path *ring);

/* A line that is its own image: the first half of this one, bent to meet the second smoothly. NULL if it passes too far
 * from the centre, or does not cross the mirror. */
Path *symmetry_fold(const Battle *battle, const Path *line);

/* The feature's image, as the other side's. It has no name, card or host, and is no piece that anyone owns yet: a
 * standard hill is never mirrored, nor used twice, so its twin is cut from a stencil of its own. */
Feature *symmetry_twin(const Battle *battle, const Feature *feature);

/* The force that has a twin of this one's piece, or −1 for −1. */
int symmetry_owner(const Battle *battle, int force);

/* The index of the objective or zone that lies at this one's image, which may be itself; or −1. */
int symmetry_twin_objective(const Table *table, int index);
int symmetry_twin_zone(const Table *table, int index);

/* Whether two forces have just the same ground before them. */
bool symmetry_is_whole(const Table *table);
