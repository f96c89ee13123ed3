/* How pieces lie together, so that a table reads as one piece of country. */
#pragma once

#include "rules/rules.h"

/* Reads the rules' `affinities`, once their terrains and hexes are known. The first `built_in` have our names. */
void affinities_read(Rules *rules, Report *report, int built_in);

/* Whether an exchange step for this hex puts the terrain into the deck. */
bool hex_brings(const Rules *rules, const Hex *hex, const Terrain *terrain);
