/* The painters. To add one, see docs/architecture.md. */
#pragma once

#include "art/brush.h"

/* paint_ground.c */
void paint_ground(Brush *brush);
void paint_open(Brush *brush);
void paint_stones(Brush *brush);
void paint_reeds(Brush *brush);
/* paint_hills.c */
void paint_contours(Brush *brush);
void paint_dunes(Brush *brush);
/* paint_rock.c */
void paint_crags(Brush *brush);
void paint_rocks(Brush *brush);
void paint_wall(Brush *brush);
/* paint_trees.c */
void paint_trees(Brush *brush);
void paint_wooded_contours(Brush *brush);
void paint_orchard(Brush *brush);
void paint_palms(Brush *brush);
/* Small trees of about this radius, in the brush's own inks, in gardens and hedgerows. */
void paint_lone_trees(Brush *brush, const Path *places, double radius);
/* paint_water.c. These and paint_road draw every patch of their kind at once, as one merged shape. */
void paint_water(Brush *brush);
void paint_banks(Brush *brush);
/* paint_works.c */
void paint_road(Brush *brush);
void paint_trail(Brush *brush);
void paint_passage(Brush *brush, const Passage *passage);
void paint_furrows(Brush *brush);

/* paint_buildings.c */
void paint_houses(Brush *brush);
void paint_roof(Brush *brush);
void paint_ruin(Brush *brush);

/* paint_fences.c */
void paint_hedge(Brush *brush);
void paint_masonry(Brush *brush);
void paint_fence(Brush *brush);
