/* Bridges and fords. */
#pragma once

#include "place/ground.h"

/* False if some ground stays out of reach. */
bool lay_crossings(Ground *ground);
