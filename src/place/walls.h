/* Sangars. Each length is a feature of its own, and they stand in shallow arcs. */
#pragma once

#include "place/ground.h"

/* Returns the first length that found no ground, or NULL. */
const Request *lay_walls(Ground *ground);
