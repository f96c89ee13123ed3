/* Terrain as art. A scene is already on the paper, in millimetres with y down, so the same painters serve the map, the
 * cards and the legend. Light falls from the top left. */
#pragma once

#include "art/sketch.h"
#include "land/stack.h"

/* One feature. Its paths belong to the scene. */
typedef struct {
    const Terrain *terrain;
    Path *outline;
    Stack stack;  /* may have no layers */
    Path *path;   /* the centre line, or NULL */
    double width; /* of a linear feature */
    Pose pose;    /* its marked point and long axis */
    Point front;  /* unit: the way that a dune or wall faces */
    double edge;  /* the depth of its firing edge */
    guint32 seed;
} Patch;

/* A bridge or ford. */
typedef struct {
    CrossingKind kind;
    Pose pose; /* along the way across */
    double length, width;
} Passage;

typedef struct {
    Box frame;
    double unit; /* the size of symbols: at 1, a tree is about 4 mm across */
    Painter ground;
    Point wind; /* unit */
    guint32 seed;
    GArray *patches, *passages;
} Scene;

Scene *scene_new(Box frame, double unit, Painter ground, guint32 seed);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Takes the patch's paths. */
void scene_add(Scene *scene, Patch patch);
