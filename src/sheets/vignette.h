/* A sample of one terrain, for cards, legends and charts. */
#pragma once

#include "art/scene.h"
#include "sheets/column.h"
#include "table/table.h"

typedef struct {
    Box frame;    /* the ground */
    Box subject;  /* where an area lies; a line runs from side to side of the frame, through this box's ends */
    double level; /* the height at which a line crosses both sides */
    double unit;  /* see Scene */
    Painter ground;
} Vignette;

Scene *vignette_scene(const Terrain *terrain, Vignette vignette);

/* A winding line of this terrain through `knots`, straight where it starts and ends. */
Patch vignette_line(const Terrain *terrain, const Path *knots, double width, guint32 seed);

/* A sea that fills the frame from about `shore_y` down. */
Patch vignette_sea(const Terrain *terrain, Box frame, double shore_y, guint32 seed);

/* Paints a scene within a window. */
void scene_draw(Document *document, const Scene *scene, Box window);

/* A small sample of a terrain, or of a bridge or ford over this river. */
Scene *swatch_scene(const Terrain *terrain, Box box, Painter ground);
Scene *crossing_scene(const Terrain *river, CrossingKind kind, Box box, Painter ground);

/* Grass or sand. */
Painter swatch_ground(const Terrain *terrain, bool desert);

/* A small framed sample, as a picture for a table cell. */
Picture swatch_on(const Terrain *terrain, Painter ground);

/* The same for a bridge or ford over this river. */
Picture swatch_of_crossing(const Terrain *river, const Crossing *crossing, Painter ground);

/* The same for the open ground of a landscape. */
Picture swatch_of_ground(const Landscape *landscape);
