/* Terrain as art. A scene is already on the paper, in millimetres with y down, so the same painters serve the map, the
 * cards and the legend. Light falls from the top left. */
#pragma once

#include "art/sketch.h"
#include "land/levels.h"
#include "land/stack.h"

/* One feature. Its paths belong to the scene. */
typedef struct {
    const Terrain *terrain;
    Path *outline;
    Stack stack;  /* may have no layers */
    Path *path;   /* the centre line, or NULL */
    double width; /* of a linear feature */
    Pose pose;    /* its marked point and long axis */
    Point front;  /* unit: the way that it faces */
    double edge;  /* the depth of its firing edge */
    guint32 seed;
    int base;           /* how many layers lie under it */
    bool on_landform;   /* its layers are among that one's, and are painted with it */
    GPtrArray *islands; /* of Path: the shores of those that stand out of water; may be given as NULL */

    /* scene_add fills these in. */
    const PainterRow *art;
    PathIndex *reach; /* of the centre line if it has a width, and else of the outline */
} Patch;

/* A bridge or ford. */
typedef struct {
    CrossingKind kind;
    Pose pose; /* along the way across */
    double length, width;
} CrossingPatch;

/* The ground that lies in from one force's front. */
typedef struct {
    Painter ground;
    Point from, to;
} GroundBand;

enum { MOST_FRONTS = LIMIT_FORCES };

/* From this size of symbol up, as on a card, there is room for detail that a map goes without. */
#define DETAIL_UNIT 1.8
/* And from this one, as on a mat, for finer symbols between the usual ones. */
#define GRAIN_UNIT 3.0
/* That of a print at 1:1. */
#define FULL_SIZE_UNIT 7.78

typedef struct {
    Box frame;
    double unit;                   /* the size of symbols: at 1, a tree is about 4 mm across */
    double foot;                   /* what a foot of the table comes to, which sets the size of the ground's folds */
    double figure_mm;              /* the height of the figures, which houses are to suit; or 0 */
    Painter ground;                /* everywhere, or else the first band's */
    GroundBand bands[MOST_FRONTS]; /* which blend where they meet */
    int band_count;
    Point wind; /* unit */
    guint32 seed;
    GArray *patches, *crossings;
    Levels *levels;      /* of every landform */
    GPtrArray *contours; /* of PathIndex: the lines of those and of the hills, which show through what grows there */
} Scene;

Scene *scene_new(Box frame, double unit, Painter ground, guint32 seed);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* Takes the patch's paths. */
void scene_add(Scene *scene, Patch patch);

/* Copies the levels, which lie apart from any others. */
void scene_add_landform(Scene *scene, const Levels *levels);

/* Its first ground that is not the sea; or grass, for the islets of a scene that is all sea. */
Painter scene_land(const Scene *scene);

/* Rolling noise that is fixed to the table, so that every map of it shows the same land. Its bumps are `feet` apart,
 * and the rough sort has smaller ones too. */
double land_noise(const Scene *scene, guint32 stream, Point at, double feet);
double rough_noise(const Scene *scene, guint32 stream, Point at, double feet);

static inline double band_distance(const GroundBand *band, Point at)
{
    return point_distance(at, segment_nearest(band->from, band->to, at));
}

/* paint.c: turns a scene into a picture. */
Sketch *scene_paint(const Scene *scene, const Theme *theme);

/* A terrain's colours, where it stands on this ground. */
Palette palette_on_ground(const Theme *theme, const Terrain *terrain, Painter ground);

/* The colour of one layer of a hill, counted from the bottom. */
Colour hill_tint(Palette palette, int layer);

/* The same for a landform of `count` levels, on this ground. */
Colour level_tint(const Theme *theme, Painter ground, int level, int count);
