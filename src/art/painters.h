/* The painters, each with a row in paint.c; and after them, the parts that they share. */
#pragma once

#include "art/brush.h"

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
