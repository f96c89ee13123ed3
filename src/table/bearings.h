/* The words for edges and directions. With a `facing`, the top of the map is not north, so people are told of the
 * left, right, bottom and top instead. A scenario may use either set, and in it `north` is always the top. */
#pragma once

#include "table/battle.h"

/* "south" or "bottom". */
const char *edge_word(const Battle *battle, Edge edge);

/* The nearest of eight directions: "north-east" or "top-right". */
const char *bearing_word(const Battle *battle, Point way);

/* One of those eight, counted anticlockwise from east; or −1. The first takes only the compass's words. */
int compass_find(const char *text);
int bearing_find(const char *text);

/* A method's words, with each point of the compass put as this battle has it. One with a capital is taken for a name,
 * and stays. The result belongs to the caller. */
char *bearings_restate(const Battle *battle, const char *text);

/* "the table runs 72″ east and 48″ north from its south-west corner", for a hint. It belongs to the caller. */
char *bearings_tell_extent(const Battle *battle);
