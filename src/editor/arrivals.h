/* Gestures on the arrows of troops that come on later. */
#pragma once

#include "editor/change.h"

/* Each is put on the nearest edge. */
void arrival_add(Change *change, int force, Point at);
void arrival_move(Change *change, int index, Point to);

/* A NULL value removes the key. */
void arrival_set(Change *change, int index, const char *key, const Node *value);
void arrival_remove(Change *change, int index);
