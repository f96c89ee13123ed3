/* Seeded chance (PCG32) and smooth noise. Each stage draws from its own named stream, so a change to shapes cannot
 * change the deal. Released seeds must keep their decks and draws: random_stream and random_below are frozen.
 *
 * Never draw in two arguments of one call, or on both sides of an operator: GCC and Clang take them in opposite orders.
 */
#pragma once

#include "base/base.h"

typedef struct {
    guint64 state;
} Random;

Random random_stream(const char *seed, const char *stage, int index);
Random random_from(guint32 seed);

guint32 random_next(Random *random);
/* 0 to bound − 1, each equally likely. */
int random_below(Random *random, int bound);
double random_between(Random *random, double low, double high);
bool random_chance(Random *random, double share);
/* −1 or 1. */
double random_sign(Random *random);

/* Rolling noise between about −1 and 1, with bumps about one unit apart. */
double noise(guint32 seed, double x, double y);
