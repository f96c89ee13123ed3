/* Plain lines and fills. */
#pragma once

#include "geom/path.h"
#include "render/style.h"

#include <cairo.h>

/* Draws and clears Cairo's current path. */
void draw_current(cairo_t *cr, Style style);

/* The same, but only what lies inside the ring. */
void draw_current_within(cairo_t *cr, Style style, const Path *ring);

/* Each adds to Cairo's current path. */
void draw_trace_line(cairo_t *cr, Point from, Point to);
void draw_trace(cairo_t *cr, const Path *path, bool closed);

void draw_line(cairo_t *cr, Point from, Point to, Style style);
void draw_box(cairo_t *cr, Box box, Style style);
void draw_circle(cairo_t *cr, Point centre, double radius, Style style);
void draw_path(cairo_t *cr, const Path *path, bool closed, Style style);

/* An array of Point, as a path. */
#define PATH_OF(points) (&(Path){points, COUNT_OF(points), 0})

/* A line with a solid head at `to`. */
void draw_arrow(cairo_t *cr, Point from, Point to, double head, Style style);

/* A ring with a cross through it: a marked point, or a mark to match. */
void draw_target(cairo_t *cr, Point centre, double radius, Style style);

/* Each saves Cairo's state first; cairo_restore undoes it. */
void draw_within(cairo_t *cr, Box box);
void draw_posed(cairo_t *cr, Pose pose);
