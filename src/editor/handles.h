/* The points by which a player reshapes a feature, and the moves that carry a whole piece. */
#pragma once

#include "table/description.h"

typedef struct {
    Path *points; /* on the table */
    bool closed;
    bool own; /* they are its description's; or else a few that were picked from its outline or centre line */
} Handles;

/* `description` may be NULL. The engine's own pieces have no points, and their pins have too many to push about. */
Handles handles_of(const Feature *feature, const Description *description);
void handles_clear(Handles *handles);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Handles, handles_clear)

/* Gives the description these points, in place of whatever gave it its form. */
void handles_write(const Handles *handles, Description *description, const Feature *feature, const Battle *battle);

/* A stretch along and across the piece's arrow, then a turn, both about one point; and then a shift. */
typedef struct {
    Pose about; /* with the angle of that arrow */
    Point stretch;
    double turn;
    Point shift;
} Motion;

static inline Motion motion_none(Pose about)
{
    return (Motion){about, {1, 1}, 0, {0, 0}};
}

static inline bool motion_stretches(const Motion *motion)
{
    return motion->stretch.x != 1 || motion->stretch.y != 1;
}

Point motion_apply(const Motion *motion, Point point);
Path *motion_apply_all(const Motion *motion, const Path *path);

/* What the piece's twin does meanwhile. */
Motion motion_image(const Motion *motion, const Battle *battle);
