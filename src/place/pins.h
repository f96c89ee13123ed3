/* Features that are laid exactly as they are given. */
#pragma once

#include "place/ground.h"

/* Also settles the wind, which any dune whose direction is given implies. */
void lay_pins(Ground *ground);
