/* Features that are laid exactly as they are given. */
#pragma once

#include "place/ground.h"

/* Also holds the places that are to be kept clear, and settles the wind, which any dune whose direction is given
 * implies. */
void lay_pins(Ground *ground);
