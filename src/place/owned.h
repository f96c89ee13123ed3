/* Keeping count of the club's own pieces. */
#pragma once

#include "place/ground.h"

/* The entries of the collection; there are none without one. */
int owned_entries(const Ground *ground);
const Owned *owned_at(const Ground *ground, int entry);

/* How many of an entry in the collection are still free. */
int owned_left(const Ground *ground, int entry);

/* How many of those a request may take. If it must be owned, so must its twin, and half are kept for that. */
int owned_spare(const Ground *ground, const Request *request, int entry);

/* The feature takes `count` of an entry; for entry −1, it is one to make. */
void owned_take(Ground *ground, Feature *feature, int entry, int count);

/* The entry to lay a line with: the `piece` that it names, or else that of its terrain with most lengths left. −1 if
 * there is none, or the line has a width of its own. */
int owned_lengths(const Ground *ground, const Request *request);

/* Takes the lengths for a linear feature if there are enough, and otherwise marks it as one to make. */
void owned_take_lengths(Ground *ground, const Request *request, Feature *feature, int entry);

/* Counts the pieces that a feature names as used. If it names none, or too few are left, it is one to make. */
void owned_take_named(Ground *ground, Feature *feature);
