/* The small signs that tell one kind of ground from another: tufts, saplings, hummocks, scree and cracks. */
#pragma once

#include "art/brush.h"

/* The plates that the signs of one ground go on, in its faint inks. */
typedef struct {
    Brush *brush;
    Painter ground;
    Plate *wash, *solids, *lines, *dots, *flecks;
} Signs;

typedef void Sign(const Signs *signs, Point at, double size);

enum { SIGN_MIX = 6 };

typedef struct {
    Sign *signs[SIGN_MIX], *grains[2]; /* as often as they are listed */
    Painter flecks;                    /* whose shade they take */
    double folds;                      /* their height, against their breadth */
    double crests;                     /* how sharp those are, from 0 to 1 */
} GroundRow;

extern const GroundRow GROUNDS[PAINTER_COUNT];

Signs signs_new(Brush *brush, Painter ground);

/* One of the ground's signs, by chance, standing at a point. At a `size` of one unit it suits a map. */
void signs_add(const Signs *signs, Point at, double size);

/* The size and the pen of a grain, against those of a sign. */
#define GRAIN_SIZE 0.36
#define GRAIN_PEN 0.55

/* One of its least: a blade, leaf or chip, to fill a large print. */
void signs_add_grain(const Signs *signs, Point at, double size);

/* Blades that fan upward from a foot. */
void sign_tuft(Brush *brush, Plate *plate, Point foot, double height, int blades);

/* Stems with heads. */
void sign_rushes(Brush *brush, Plate *stems, Plate *heads, Point foot, double height);

/* A thorn bush from above. */
void sign_bush(Brush *brush, Plate *plate, Point at, double radius);
