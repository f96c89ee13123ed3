/* What every painter works with: one patch, its inks, and a stream of chance. */
#pragma once

#include "art/scene.h"
#include "geom/curve.h"
#include "geom/offset.h"
#include "geom/region.h"

typedef struct {
    Sketch *sketch;
    const Scene *scene;
    const Theme *theme;
    const Patch *patch;
    const GPtrArray *merged; /* that patch and the others that are painted as one shape with it */
    bool tints;              /* as the theme has it */
    Palette ink;
    double unit;
    double fine;     /* the size of what a pen does, such as the gaps in hatching: it grows more slowly than `unit` */
    double pen;      /* the width of an ordinary line */
    double thinning; /* how many times too many signs the scene's symbols would draw; 1 if they are not too many */
    Random random;
} Brush;

/* The way that shadows fall. */
#define SHADOW ((Point){0.62, 0.78})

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

/* Each makes a plate for one shape. A NULL ring leaves it empty. */
void brush_ring(const Brush *brush, const Path *ring, Style style);
void brush_region(const Brush *brush, const Region *region, Style style);

/* The fill within a line that is `pens` wide. */
Style brush_outlined(const Brush *brush, double pens);

/* Plates for lines and dots, and for tapering strokes, in the ink that brush_faint gives. */
Plate *brush_lines(const Brush *brush, double faint, double pens);
Plate *brush_solids(const Brush *brush, double faint);

/* The pen's ink thinned towards the fill. Without tints it stays black. */
Colour brush_faint(const Brush *brush, double share);

/* The tint at a share of the way from the fill to the shade. */
Colour brush_tint(const Brush *brush, double share);

/* The ground that the patch stands on, which is never the sea. */
Painter brush_ground(const Brush *brush);

/* The colour of the country that the patch stands in, for mixing with its own; but its own if its terrain names one. */
Colour brush_country(const Brush *brush);

/* The one shape of the merged patches. */
Region *brush_merged(const Brush *brush);

/* Takes a region of one patch's water, and gives it back without its islands. Other water may lie on those. */
Region *patch_less_islands(const Patch *patch, Region *water);

/* Whether any contour runs through the patch. */
bool brush_meets_contours(const Brush *brush);

/* To the nearest contour, but no more than `reach`. */
double brush_contour_distance(const Brush *brush, Point at, double reach);

/* To the nearest of its islands, and less than 0 on one. */
double patch_island_distance(const Patch *patch, Point at);

/* Whether a symbol of this radius would stand clear of every other road, watercourse and sea, and of the patch's own
 * islands. */
bool brush_is_dry(const Brush *brush, Point at, double radius);

/* Places for symbols, `spacing` units apart and `inset` units inside the ring, clear of roads and water. */
Path *brush_scatter(Brush *brush, const Path *ring, double spacing, double inset);

/* An irregular polygon, about `radius` across its longer half. */
Path *brush_pebble(Brush *brush, Point centre, double radius, int corners);
void brush_add_pebble(Brush *brush, Plate *plate, Point centre, double radius, int corners);

/* A flat patch has its outline as its only layer. */
int brush_layer_count(const Brush *brush);
const Path *brush_layer(const Brush *brush, int index);

/* How far the slope below a layer is drawn: most of the ledge, or a little way on to the ground. */
double brush_slope_reach(const Brush *brush, int layer);

/* The shadow that a raised ring casts, `reach` long. Nothing without tints. */
void brush_shadow(const Brush *brush, const Path *ring, double reach);

/* Parallel lines across a polygon, `pitch` apart and along the pose. */
void brush_rule(Plate *plate, const Polygon *polygon, Pose pose, double pitch);

/* The unit normal that points into a ring at a point. Rings run positively. */
Point ring_inward(const Path *ring, int index);

/* Where the line at height `y` enters and leaves the polygon, in pairs from left to right. */
Path *polygon_chords(const Polygon *polygon, double y);
