/* The painters, each with a row in paint.c; and after them, the parts that they share. */
#pragma once

#include "art/brush.h"
#include "geom/raster.h"

void paint_banks(Brush *brush);
void paint_contours(Brush *brush);
void paint_crags(Brush *brush);
void paint_dunes(Brush *brush);
void paint_fence(Brush *brush);
void paint_furrows(Brush *brush);
void paint_hedge(Brush *brush);
void paint_houses(Brush *brush);
void paint_masonry(Brush *brush);
void paint_open(Brush *brush);
void paint_orchard(Brush *brush);
void paint_palms(Brush *brush);
void paint_reeds(Brush *brush);
void paint_road(Brush *brush);
void paint_rocks(Brush *brush);
void paint_roof(Brush *brush);
void paint_ruin(Brush *brush);
void paint_stones(Brush *brush);
void paint_trail(Brush *brush);
void paint_trees(Brush *brush);
void paint_wall(Brush *brush);
void paint_water(Brush *brush);
void paint_wooded_contours(Brush *brush);

/* Under every patch, the ground; and over them all, the bridges, fords and landings. */
void paint_ground(Brush *brush);
void paint_crossings(Brush *brush);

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

/* wash.c: thin washes of colour, as a map is tinted by hand. Each covers the part of a raster that is above some level.
 */

/* `strength` runs from 0, which would not show, to 1, which hides what is beneath. Nothing without tints. */
void wash_above(const Brush *brush, const Raster *raster, double level, Colour colour, double strength);

/* How steeply the ground of these heights falls away from the light: 1 for one in one, and negative where it faces
 * the light. */
Raster *wash_shade(const Raster *heights);

/* The distance inside a ring, and 0 outside it. */
Raster *wash_depths(const Path *ring, double cell);

/* Light and shade on a mound that fills the ring, which brings out its ridge and spurs. */
void wash_mound(const Brush *brush, const Path *ring, double strength);
