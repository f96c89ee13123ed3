/* The painters that are code, each with a row in paint.c; and after them, the parts that they share. */
#pragma once

#include "art/brush.h"
#include "geom/raster.h"

void paint_banks(Brush *brush);
void paint_contours(Brush *brush);
void paint_crags(Brush *brush);
void paint_dunes(Brush *brush);
void paint_hedge(Brush *brush);
void paint_houses(Brush *brush);
void paint_palms(Brush *brush);
void paint_reeds(Brush *brush);
void paint_road(Brush *brush);
void paint_rocks(Brush *brush);
void paint_roof(Brush *brush);
void paint_stones(Brush *brush);
void paint_town(Brush *brush);
void paint_trail(Brush *brush);
void paint_trees(Brush *brush);
void paint_wall(Brush *brush);
void paint_water(Brush *brush);
void paint_wooded_contours(Brush *brush);

/* A patch of this open ground. */
void paint_open(Brush *brush, Painter ground);

/* paint_symbol.c. `other` draws any part that is `paint`, and may be NULL if it has none. */
typedef void PaintAs(Brush *brush, Painter painter);
void paint_symbol(Brush *brush, const Symbol *symbol, PaintAs *other);

/* About how many points that would draw on the patch. */
double symbol_points_on(const Scene *scene, const Patch *patch, const Symbol *symbol);

/* Under every patch, the ground; and over them all, the bridges, fords and landings. */
int paint_ground(Brush *brush); /* returns how many of its plates lie under any landform */
void paint_crossings(Brush *brush);

/* paint_sea.c: how far out to sea each place is, and less than 0 on land. NULL if no ground of the scene is sea. */
Raster *sea_measure(const Scene *scene, Box box, double cell);
void paint_sea(const Brush *brush, const Raster *sea);

/* They are a part of the ground. */
void paint_landforms(Brush *brush);

/* covered_contours.c: over the flat areas, and over the roads and trails. */
void paint_contours_on_areas(Brush *brush);
void paint_contours_on_ways(Brush *brush);

/* hachures.c: on ground of these heights, from slopes.h. */
void paint_hachures(Brush *brush, const Raster *heights, double run);

/* What lies under a sea's water, and what lies on it. */
void paint_beach(Brush *brush);
void paint_surf(Brush *brush);

/* Fallen stone, which fans out from the foot of the patch. */
void paint_talus(Brush *brush);
/* The ridge and spurs of a hill among mountains, lighter than a peak's, within its top layer. */
void paint_summit(Brush *brush, const Path *top);

/* Stones of up to about this radius, and small trees for gardens and hedgerows, in the brush's own inks. */
void paint_boulders(Brush *brush, const Path *places, double radius);
void paint_lone_trees(Brush *brush, const Path *places, double radius);

/* cliff.c: faces of rock or earth, which fall from a broken top to a foot and catch the light or lose it. */
enum { CLIFF_TONES = 4 };

typedef struct {
    Brush *brush;
    Plate *tones[CLIFF_TONES], *strokes;
} Cliff;

Cliff cliff_new(Brush *brush, Colour lit, Colour shaded);

/* One facet, from side `index` of the ring `top` down to the same side of `foot`. `way` is 1 where it faces into the
 * ring, and −1 where it faces out. */
void cliff_add_facet(const Cliff *cliff, const Path *top, const Path *foot, int index, double way);

/* wash.c: thin washes of colour, as a map is tinted by hand. Each covers a raster where it is above some level. */

/* `strength` runs from 0, which would not show, to 1, which hides what is beneath. Nothing without tints. */
void wash_above(const Brush *brush, const Raster *raster, double level, Colour colour, double strength);

/* How steeply the ground of these heights falls away from the light: 1 for one in one, and negative where it faces
 * the light. */
Raster *wash_shade(const Raster *heights);

/* The distance inside a ring, and 0 outside it. */
Raster *wash_depths(const Path *ring, double cell);

/* Light and shade on a mound that fills the ring, which brings out its ridge and spurs. */
void wash_mound(const Brush *brush, const Path *ring, double strength);

/* signs.c: the small signs that tell one kind of ground from another: tufts, saplings, hummocks, scree and cracks. */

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
