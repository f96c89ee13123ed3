/* Searching all the ground for a place that chance has missed. */
#pragma once

#include "place/seats.h"

/* Tries the seat's form everywhere within its bounds, at each of these angles, until `work` has been spent. */
bool search_ground(const Seating *seating, const Seat *seat, const GArray *angles, gint64 work, Pose *found);
