/* Laying the pieces: first those whose place is given, then those that the commanders choose ground for. */
#pragma once

#include "place/ground.h"

/* The hills, woods and open ground whose place is given. They go down before the lines, which can bend round them. */
void lay_given_areas(Ground *ground);

/* The watercourses whose place is given, what `features` asks for, and then every other piece in its turn. */
void lay_other_pieces(Ground *ground);
