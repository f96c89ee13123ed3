/* The ways in which a shape can be inked. */
#pragma once

#include "render/theme.h"

/* How a shape is drawn. It is filled if `filled`, and outlined if `width` is above 0. */
typedef struct {
    Colour fill;
    double width;
    Colour line;
    double dash, gap; /* a solid line if `gap` is 0; a `dash` of 0 makes dots */
    double sheer;     /* how much shows through it, from 0 to 1 */
    bool filled;
    bool square; /* ends and corners, which are otherwise round */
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

static inline Style style_scaled(Style style, double scale)
{
    style.width *= scale;
    style.dash *= scale;
    style.gap *= scale;
    return style;
}
