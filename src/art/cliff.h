/* Faces of rock or earth, which fall from a broken top to a foot and catch the light or lose it. */
#pragma once

#include "art/brush.h"

enum { CLIFF_TONES = 4 };

typedef struct {
    Brush *brush;
    Plate *tones[CLIFF_TONES], *strokes;
} Cliff;

Cliff cliff_new(Brush *brush, Colour lit, Colour shaded);

/* One facet, from side `index` of the ring `top` down to the same side of `foot`. `way` is 1 where it faces into the
 * ring, and −1 where it faces out. */
void cliff_add_facet(const Cliff *cliff, const Path *top, const Path *foot, int index, double way);
