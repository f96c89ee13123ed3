#include "base/random.h"

/* The finishing step of SplitMix64, which sets seeds that differ by one far apart. */
static guint64 scramble(guint64 bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static guint64 absorb(guint64 state, const char *text)
{
    for (; *text; text++)
        state = scramble(state + (guchar)*text);
    return scramble(state + 0x100);
}

Random random_stream(const char *seed, const char *stage, int index)
{
    return (Random){scramble(absorb(absorb(0x9e3779b97f4a7c15U, seed), stage) + (guint64)index)};
}

Random random_from(guint32 seed)
{
    return (Random){scramble(seed + 0x9e3779b97f4a7c15U)};
}

guint32 random_next(Random *random)
{
    const guint64 old = random->state;
    random->state = old * 6364136223846793005U + 1442695040888963407U;
    const guint32 bits = (guint32)((old >> 18 ^ old) >> 27), turn = (guint32)(old >> 59);
    return bits >> turn | bits << (-turn & 31);
}

int random_below(Random *random, int bound)
{
    const guint32 range = (guint32)bound, uneven = -range % range;
    guint32 bits = random_next(random);
    while (bits < uneven)
        bits = random_next(random);
    return (int)(bits % range);
}

double random_between(Random *random, double low, double high)
{
    return mix(low, high, random_next(random) / 4294967296.0);
}

bool random_chance(Random *random, double share)
{
    return random_between(random, 0, 1) < share;
}

double random_sign(Random *random)
{
    return random_chance(random, 0.5) ? -1 : 1;
}

/* The height at (dx, dy) from a lattice point, on the slope that the seed gives that point. */
static double slope(guint32 seed, int column, int row, double dx, double dy)
{
    guint32 bits = seed + (guint32)column * 0x9e3779b1U + (guint32)row * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return ((bits >> 24) - 127.5) * dx + ((bits >> 16 & 0xff) - 127.5) * dy;
}

double noise(guint32 seed, double x, double y)
{
    /* Gradient noise is 0 on its lattice. Turning the lattice keeps that from showing along the axes. */
    const double u = 0.8 * x - 0.6 * y + 0.37, v = 0.6 * x + 0.8 * y + 0.61;
    const int column = (int)u - (u < 0), row = (int)v - (v < 0); /* floor, without a call */
    const double dx = u - column, dy = v - row, across = ease(0, 1, dx);
    const double below = mix(slope(seed, column, row, dx, dy), slope(seed, column + 1, row, dx - 1, dy), across);
    const double above =
        mix(slope(seed, column, row + 1, dx, dy - 1), slope(seed, column + 1, row + 1, dx - 1, dy - 1), across);
    return 2.2 / 127.5 * mix(below, above, ease(0, 1, dy));
}
