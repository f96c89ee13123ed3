/* The last chance for a method's pieces that have found no room. */
#pragma once

#include "place/seats.h"

/* Seats each that fits at any size and on any ground that its orders allow. It moves no other. */
void rescue_seats(const Seating *seating);
