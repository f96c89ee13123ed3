/* Changes to the list of forces. A force that had no name of its own is given the one that it had from its edge. */
#pragma once

#include "editor/change.h"

/* Writes a map for each, with its name; and with its landscape, if `terrain` lists them in turn. */
void forces_fix_names(Change *change);

void forces_add(Change *change);

/* With its zones, cards and sangars. */
void forces_remove(Change *change, int force);

/* Whatever names it follows. */
void forces_rename(Change *change, int force, const char *name);

void forces_set_sangars(Change *change, int force, int lengths);

/* A NULL value removes the key. */
void forces_set(Change *change, int force, const char *key, const Node *value);
