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

/* A small sample of a terrain. `crossing` is a bridge or ford over a river, or NULL. */
Scene *swatch_scene(const Terrain *terrain, const CrossingKind *crossing, Box box, Painter ground);

/* That of the country that is known for the terrain, which helps to tell cards apart. */
Painter home_ground(const Rules *rules, const Terrain *terrain, bool desert);

/* Grass, sand or the sea. */
Painter swatch_ground(const Terrain *terrain, bool desert);

/* A small framed sample, as a picture for a table cell: of a terrain, with any crossing over it; or with neither, of
 * the open ground. */
Picture swatch_of(const Terrain *terrain, const CrossingKind *crossing, Painter ground);
