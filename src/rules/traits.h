/* What a terrain does. Its shape only makes its outline; for all else, code asks about these. data/shapes.yaml gives
 * each shape its usual traits, and a terrain's `traits` may change some. */
#pragma once

#include "land/shape.h"
#include "yaml/read.h"

typedef enum {
    /* How it lies on the table. A terrain has one of these four, or else is a blank. */
    TRAIT_AREA = 1 << 0,    /* a piece with an outline of its own */
    TRAIT_LINEAR = 1 << 1,  /* it has a centre line and a width */
    TRAIT_COASTAL = 1 << 2, /* it lies along an edge, behind a shore, and forces may land from it */
    TRAIT_BOUGHT = 1 << 3,  /* a force buys it by the length, and sets it in its own ground to face the enemy */

    /* A linear terrain has one of these three. */
    TRAIT_CHANNEL = 1 << 4,  /* it cuts the ground, wet or dry: it goes round hills, and joins other channels */
    TRAIT_TRAFFIC = 1 << 5,  /* it carries traffic from edge to edge, and crosses water by a bridge or ford */
    TRAIT_ENCLOSES = 1 << 6, /* it stands on other ground in straight lengths, and breaks for lines that cross it */

    TRAIT_STACKED = 1 << 7, /* an area that is made of layers */
    TRAIT_ANGULAR = 1 << 8, /* its sides run straight from corner to corner */

    /* An area that is the ground itself. It takes up no room, and anything may lie on it. */
    TRAIT_RAISES = 1 << 9,  /* a contour: one layer higher than the ground round it */
    TRAIT_LOWERS = 1 << 10, /* a hollow: one layer lower */

    TRAIT_SURVEYED = 1 << 11, /* traffic that goes straight or in easy curves, and so may be laid from a card */

    /* A terrain may change the rest. */
    TRAIT_GROWS = 1 << 12,    /* a flat area that spreads to fill the ground round it */
    TRAIT_YIELDS = 1 << 13,   /* a road may run through it, if it is dry and passable */
    TRAIT_SPRING = 1 << 14,   /* a river may rise in it */
    TRAIT_BASIN = 1 << 15,    /* it is one hollow, never made up of bases; if it is water, a river may rise in it */
    TRAIT_BUILT = 1 << 16,    /* it squares up to roads and to others that are built, and may abut those */
    TRAIT_SOLID = 1 << 17,    /* it has walls: no line runs through it, and no objective lies in it */
    TRAIT_RIGID = 1 << 18,    /* it is a model of one size, which is no larger on a large table */
    TRAIT_WINDWARD = 1 << 19, /* it lies across the wind, which made it */
    TRAIT_GRADED = 1 << 20,   /* its layers are even slopes, under the rules for hills */
    TRAIT_STANDARD = 1 << 21, /* the standard hills, A to H, will do for it */
    TRAIT_FLOWS = 1 << 22,    /* a channel that winds from a source to a mouth, and that dry channels run into */
    TRAIT_FINITE = 1 << 23,   /* a line with a length of its own, which ends in open ground */
    TRAIT_FACES = 1 << 24,    /* it has a front, which is turned to the enemy */
} Trait;

#define TRAITS_OF_CONTOURS (TRAIT_RAISES | TRAIT_LOWERS)

/* Any number of them, joined by `|`. */
typedef unsigned Traits;

Traits traits_of_shape(Shape shape);

/* Lays a terrain's `traits` map, which may be NULL, over those that it has so far. After a fault it gives the shape's
 * own, so the result is always safe to lay. */
Traits traits_read(Report *report, const Node *map, Shape shape, Traits traits);
