/* The painters, and the brush that they share. Private to this folder. To add one, see docs/architecture.md. */
#pragma once

#include "art/scene.h"
#include "geom/curve.h"
#include "geom/region.h"

typedef struct {
    Sketch *sketch;
    const Scene *scene;
    const Theme *theme;
    const Patch *patch;
    Palette ink;
    double unit;
    double pen; /* the width of an ordinary line */
    Random random;
} Brush;

/* The way that shadows fall. */
#define SHADOW ((Point){0.62, 0.78})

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
/* paint_water.c. These and paint_road draw every patch of their kind at once, as one merged shape. */
void paint_water(Brush *brush);
void paint_banks(Brush *brush);
/* paint_works.c */
void paint_road(Brush *brush);
void paint_trail(Brush *brush);
void paint_passage(Brush *brush, const Passage *passage);
void paint_furrows(Brush *brush);
void paint_houses(Brush *brush);

/* brush.c */

/* A brush for the same patch with another painter's palette. */
Brush brush_with(const Brush *brush, Painter painter);

static inline double brush_between(Brush *brush, double low, double high)
{
    return random_between(&brush->random, low, high);
}

static inline Plate *brush_plate(const Brush *brush, Style style)
{
    return sketch_plate(brush->sketch, style);
}

/* The pen's ink thinned towards the fill. Without tints it stays black. */
Colour brush_faint(const Brush *brush, double share);

/* The tint at a share of the way from the fill to the shade. */
Colour brush_tint(const Brush *brush, double share);

/* Whether another patch is painted as part of this one's merged shape. */
bool brush_merges(const Brush *brush, const Patch *other);
Region *brush_merged(const Brush *brush);

/* Whether a symbol of this radius would stand clear of every road, watercourse and sea. */
bool brush_is_dry(const Brush *brush, Point at, double radius);

/* Places for symbols, `spacing` units apart and `inset` units inside the ring, clear of roads and water. */
Path *brush_scatter(Brush *brush, const Path *ring, double spacing, double inset);

/* An irregular polygon, about `radius` across its longer half. */
Path *brush_pebble(Brush *brush, Point centre, double radius, int corners);

/* The bottom layer, or the outline of a flat patch. */
int brush_layer_count(const Brush *brush);
const Path *brush_layer(const Brush *brush, int index);

/* A soft shadow beside a raised ring. Nothing without tints. */
void brush_shadow(const Brush *brush, const Path *ring, Colour under, double reach);

/* The unit normal that points into a ring at a point. Rings run positively. */
Point ring_inward(const Path *ring, int index);
