/* A picture kept as shapes, sorted on to plates as in printing: one plate for each style, printed in the order in which
 * the plates were made. A plate goes to Cairo as a single path, which is far quicker than a path for each tree.
 *
 * A sketch can be drawn many times, showing a different part each time. Cairo's own recording surface cannot: a PDF
 * keeps only the part that was visible at its first use. */
#pragma once

#include "geom/region.h"
#include "render/draw.h"
#include "render/plates.h"

typedef struct Sketch Sketch;
typedef struct Plate Plate;

/* `grain_pt` is how finely its points are placed on the page: an eighth or a quarter of a point. */
Sketch *sketch_new(double grain_pt);
void sketch_free(Sketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sketch, sketch_free)

/* The plate belongs to the sketch. */
Plate *sketch_plate(Sketch *sketch, Style style);

/* Draws the shapes that touch `window`, clipped to it. */
void sketch_draw(const Sketch *sketch, cairo_t *cr, Box window);

/* The same, for a picture that is wholly on the page and always seen through this one window. A PDF holds it in fewer
 * digits, and only once however often it is printed. */
void sketch_stamp(Sketch *sketch, cairo_t *cr, Box window);

int sketch_plate_count(const Sketch *sketch);

/* Takes another sketch, and puts its plates over the first `under` of this one's. */
void sketch_insert(Sketch *sketch, int under, Sketch *other);

/* The plates that were made since the last call show one thing. A screen may keep their picture while that is still. */
void sketch_end_group(Sketch *sketch);

/* The same for the ground, or its rivers and roads. Those seldom change, and so are worth keeping however large they
 * are. */
void sketch_end_ground(Sketch *sketch);

/* `bounds` holds all the ink of the plates that were read since the last call. */
typedef void GroupReader(Box bounds, bool ground, void *context);

/* For a screen: each plate that has shapes, in order, and the end of each group. */
void sketch_export(const Sketch *sketch, PlateReader *read_plate, GroupReader *read_group, void *context);
double sketch_grain_mm(const Sketch *sketch);

const Style *plate_style(const Plate *plate);

/* plate_move starts a shape, and the next three continue it. */
void plate_move(Plate *plate, Point to);
void plate_line(Plate *plate, Point to);
/* A curve that bends towards `control`. */
void plate_bend(Plate *plate, Point control, Point to);
void plate_close(Plate *plate);

/* Whole shapes. */
void plate_stroke(Plate *plate, Point from, Point to);
void plate_dot(Plate *plate, Point at);
void plate_polygon(Plate *plate, const Point *corners, int count);
/* Sheds the points that are too close to the line to see. */
void plate_path(Plate *plate, const Path *path, bool closed);
void plate_region(Plate *plate, const Region *region);
/* A ring with each corner rounded off, as far as `reach` along its sides. */
void plate_rounded(Plate *plate, const Path *ring, double reach);
/* A ring as a row of bulges, each about `size` long. */
void plate_scallops(Plate *plate, const Path *ring, double size);
/* A thin triangle: the engraver's tapering stroke. */
void plate_taper(Plate *plate, Point base, Point tip, double width);
