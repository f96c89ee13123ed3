/* The passes that attempt.c makes over a table, in its order. */
#pragma once

#include "place/ground.h"

/* pins.c. Also holds the places that are to be kept clear, and settles the wind, which any dune whose direction is
 * given implies. */
void lay_pins(Ground *ground);

/* pieces.c. The hills, woods and open ground whose place is given. They go down before the lines, which can bend round
 * them. */
void lay_given_areas(Ground *ground);

/* The watercourses whose place is given, what `features` asks for, and then every other piece in its turn. */
void lay_other_pieces(Ground *ground);

/* grow.c */
void grow_areas(Ground *ground);

/* sited.c. With its fords and bridges, and the lines that had to wait for what they are to lie beside. */
void lay_sited(Ground *ground);

/* borders.c. Lays the hedges, walls and fences; or else the rest, such as a towpath. Each unbroken stretch is a
 * feature. */
void lay_borders(Ground *ground, bool hedges);

/* walls.c. Returns the first length that found no ground, or NULL. */
const Request *lay_walls(Ground *ground);

/* numbers.c. Sorts them into the order in which players lay them, numbers them, and letters each stacked piece that has
 * none. */
void number_features(Table *table);
