/* The products that are scenarios. */
#pragma once

#include "api/making.h"

void make_pins(const Making *making);
void make_starter(const Making *making);
