/* For `hills: landscape`, the contours that join a table's hills into ridges. */
#pragma once

#include "place/ground.h"

/* From water to a hill: room for the two layers that usually go under that. */
#define VALLEY_SIDE_MM 80.0

static inline bool terrain_joins_ridges(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_GRADED) && !terrain_has(terrain, TRAIT_WINDWARD);
}

static inline bool terrain_makes_valley(const Terrain *terrain)
{
    return terrain->water || terrain_has(terrain, TRAIT_CHANNEL);
}

/* The last pass, since it shapes the ground round all else. */
void lay_ridges(Ground *ground);
