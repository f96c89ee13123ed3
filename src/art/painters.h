/* The painters. To add one, see docs/architecture.md. */
#pragma once

#include "art/brush.h"

/* paint_ground.c */
void paint_ground(Brush *brush);
/* paint_flats.c */
void paint_open(Brush *brush);
void paint_stones(Brush *brush);
void paint_reeds(Brush *brush);
/* Stones of up to about this radius, in the brush's own inks. */
void paint_boulders(Brush *brush, const Path *places, double radius);
/* paint_hills.c */
void paint_contours(Brush *brush);
/* paint_dunes.c */
void paint_dunes(Brush *brush);
/* paint_rock.c */
void paint_crags(Brush *brush);
void paint_rocks(Brush *brush);
/* Fallen stone, which fans out from the foot of the patch. */
void paint_talus(Brush *brush);
/* The ridge and spurs of a hill among mountains, lighter than a peak's, within its top layer. */
void paint_summit(Brush *brush, const Path *top);
/* paint_trees.c */
void paint_trees(Brush *brush);
void paint_wooded_contours(Brush *brush);
void paint_orchard(Brush *brush);
void paint_palms(Brush *brush);
/* Small trees of about this radius, in the brush's own inks, in gardens and hedgerows. */
void paint_lone_trees(Brush *brush, const Path *places, double radius);
/* paint_water.c. This, paint_banks and paint_road draw every patch of their kind at once, as one merged shape. */
void paint_water(Brush *brush);
/* paint_coast.c: what lies under a sea's water, and what lies on it. */
void paint_beach(Brush *brush);
void paint_surf(Brush *brush);
/* paint_gullies.c */
void paint_banks(Brush *brush);
/* paint_works.c */
void paint_road(Brush *brush);
void paint_trail(Brush *brush);
void paint_landings(Brush *brush, const Patch *road);
void paint_passage(Brush *brush, const Passage *passage);
/* paint_fields.c */
void paint_furrows(Brush *brush);

/* paint_buildings.c */
void paint_houses(Brush *brush);
void paint_roof(Brush *brush);
void paint_ruin(Brush *brush);

/* paint_fences.c */
void paint_hedge(Brush *brush);
void paint_masonry(Brush *brush);
void paint_fence(Brush *brush);
void paint_wall(Brush *brush);
