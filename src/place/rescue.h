/* The last chance for a method's pieces that have found no room. */
#pragma once

#include "place/movable.h"

/* Places each that fits at any size and on any ground that its orders allow. It moves no other. */
void rescue_movables(const Movables *movables);
