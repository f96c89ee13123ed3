/* A picture for a screen: each style's shapes as SVG path data, in whole grains. That is many times quicker to write,
 * and for a browser to read, than Cairo's SVG. */
#pragma once

#include "geom/path.h"
#include "render/style.h"

#include <cairo.h>

/* `clip` is more path data, or NULL. */
typedef void PlateReader(Style style, const char *path, const char *clip, void *context);

/* Appends, after a command or another offset, the offset from `from`, which is in grains. Returns `to_mm` in grains. */
Point plates_append_offset(GString *path, Point from, Point to_mm, double grain_mm);

#define LETTER_GRAIN_MM 0.005

/* From now on, what draw.h and text.h would draw goes to the reader instead, in grains of LETTER_GRAIN_MM. The present
 * user space must be the page's, in millimetres. */
void plates_divert(cairo_t *cr, PlateReader *reader, void *context);
bool plates_are_diverted(cairo_t *cr);

/* Hands over Cairo's current path, and clears it. `within` is a ring to clip it to; with NULL, the clip is taken to
 * be a box. */
void plates_take(cairo_t *cr, Style style, const Path *within);
