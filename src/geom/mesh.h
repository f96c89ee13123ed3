/* An area as a sheet of triangles, from which a closed solid can be raised. */
#pragma once

#include "geom/polygon.h"

/* Points lie on a grid this fine, which single precision holds exactly. */
#define MESH_GRID_MM (1.0 / 64)

/* Indices of points, anticlockwise. */
typedef struct {
    int corners[3];
} Triangle;

/* Triangles meet side to side, and the rim passes through no point twice. */
typedef struct {
    Path *points;
    GArray *triangles;
    int *rim_next; /* for each point, the next along the rim, with the area on the left; or −1 */
} TriangleMesh;

/* The triangles' corners are points along the area's rims, at most `step` apart, and as many of the `inner` points as
 * lie well within it. */
TriangleMesh mesh_of(const Polygon *area, const Path *inner, double step);
void mesh_clear(TriangleMesh *mesh);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TriangleMesh, mesh_clear)
