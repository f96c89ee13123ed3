/* Solids for a 3D printer, as binary STL. */
#pragma once

#include "base/base.h"

/* In millimetres, with z up. The format keeps single precision. */
typedef struct {
    float x, y, z;
} Vertex;

/* Its corners run anticlockwise, seen from outside. */
typedef struct {
    Vertex corners[3];
} Facet;

GBytes *facets_to_stl(const GArray *facets);
