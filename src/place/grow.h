/* Flat features spread from their claims into the ground round them. */
#pragma once

#include "place/ground.h"

void grow_areas(Ground *ground);
