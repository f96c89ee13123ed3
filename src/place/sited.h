/* Laying a method's pieces, each within its own orders and all within the method's rules. */
#pragma once

#include "place/ground.h"

/* With its fords and bridges, and the lines that had to wait for what they are to lie beside. */
void lay_sited(Ground *ground);
