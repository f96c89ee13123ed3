/* Searching all the ground for a place that chance has missed. */
#pragma once

#include "place/movable.h"

/* Tries the movable's form everywhere within its bounds, at each of these angles, until `work` has been spent. */
bool search_ground(const Movables *movables, const Movable *movable, const GArray *angles, gint64 work, Pose *found);
