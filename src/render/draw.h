/* Plain lines and fills. */
#pragma once

#include "geom/path.h"
#include "render/theme.h"

#include <cairo.h>

/* How a shape is drawn. It is filled if `filled`, and outlined if `width` is above 0. */
typedef struct {
    bool filled;
    Colour fill;
    double width;
    Colour line;
    double dash, gap; /* a solid line if `gap` is 0; a `dash` of 0 makes dots */
    bool square;      /* ends and corners, which are otherwise round */
    double sheer;     /* how much shows through it, from 0 to 1 */
} Style;

static inline Style style_line(Colour colour, double width)
{
    return (Style){.width = width, .line = colour};
}

/* A line that ends exactly at its end points. */
static inline Style style_rule(Colour colour, double width)
{
    return (Style){.width = width, .line = colour, .square = true};
}

static inline Style style_dashed(Colour colour, double width, double dash, double gap)
{
    return (Style){.width = width, .line = colour, .dash = dash, .gap = gap, .square = dash > 0};
}

static inline Style style_fill(Colour colour)
{
    return (Style){.filled = true, .fill = colour};
}

/* A fill that only tints what is beneath it. At a `strength` of 1 it hides it. */
static inline Style style_wash(Colour colour, double strength)
{
    return (Style){.filled = true, .fill = colour, .sheer = 1 - strength};
}

/* Any style of line, round a fill. */
static inline Style style_round(Colour fill, Style line)
{
    line.filled = true;
    line.fill = fill;
    return line;
}

static inline Style style_both(Colour fill, Colour line, double width)
{
    return (Style){.filled = true, .fill = fill, .width = width, .line = line};
}

void draw_set_colour(cairo_t *cr, Colour colour);

/* Draws and clears Cairo's current path. */
void draw_current(cairo_t *cr, Style style);

/* Adds to Cairo's current path. */
void draw_trace(cairo_t *cr, const Path *path, bool closed);

void draw_line(cairo_t *cr, Point from, Point to, Style style);
void draw_box(cairo_t *cr, Box box, Style style);
void draw_circle(cairo_t *cr, Point centre, double radius, Style style);
void draw_path(cairo_t *cr, const Path *path, bool closed, Style style);

/* A line with a solid head at `to`. */
void draw_arrow(cairo_t *cr, Point from, Point to, double head, Style style);

/* A ring with a cross through it: a marked point, or a mark to match. */
void draw_target(cairo_t *cr, Point centre, double radius, Style style);

/* Each saves Cairo's state first; cairo_restore undoes it. */
void draw_within(cairo_t *cr, Box box);
void draw_posed(cairo_t *cr, Pose pose);
