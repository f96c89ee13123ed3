/* What stands upon what. A scenario says so by name, and a player by putting one piece on another. */
#pragma once

#include "editor/change.h"

/* What a feature would stand upon, if its mark were there: a larger area, or a road that it straddles. Or NULL. */
const Feature *hosts_under(const Table *table, const Feature *feature, Point at);

/* After a move, an entry leaves a host that it is no longer by, and takes any new one that has a name. */
void hosts_follow(Change *change, int entry, const Feature *feature, Point at);

/* Says that it is meant to stand upon what is under it, which gets a name if it has none; or that it is not. */
void hosts_declare(Change *change, const Feature *feature, bool meant);

/* Names an entry, or with NULL takes its name away. Whatever rests on it follows. */
void hosts_rename(Change *change, int entry, const char *name);

/* The nearest watercourse that is within reach, or NULL. The place is moved to its middle. */
const Feature *hosts_nearest_course(const Table *table, Point *at);
