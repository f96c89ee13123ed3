/* Scenarios of every sort, by number. Each gives the same text under any compiler. */
#pragma once

/* Across hexes, lines, sizes and draws. Its seed is its number. */
char *varied_scenario(int index);
