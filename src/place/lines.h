/* The rivers, coasts, roads and trails of the campaign map, placed by where the forces stand. */
#pragma once

#include "place/ground.h"

/* Returns the first line that found no course, or NULL. */
const Request *lay_lines(Ground *ground);
