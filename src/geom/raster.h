/* Numbers on a square grid: room to grow, room to route, heights. Value (0, 0) lies at the box's low corner. */
#pragma once

#include "geom/polygon.h"

typedef struct {
    Point origin;
    double cell;
    int columns, rows;
    double *values; /* row by row */
} Raster;

/* With no values, for a caller that keeps its own of a smaller type. */
Raster raster_grid(Box box, double cell);

Raster *raster_new(Box box, double cell, double value);
Raster *raster_copy(const Raster *raster);
void raster_free(Raster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Raster, raster_free)

static inline int raster_size(const Raster *raster)
{
    return raster->columns * raster->rows;
}

static inline Point raster_point(const Raster *raster, int index)
{
    const int row = index / raster->columns;
    return point_step(raster->origin, (Point){index % raster->columns, row}, raster->cell);
}

/* The box from the first value to the last, from which raster_new makes a raster of the same size. */
static inline Box raster_box(const Raster *raster)
{
    return box_at(raster->origin.x, raster->origin.y, (raster->columns - 1) * raster->cell,
                  (raster->rows - 1) * raster->cell);
}

/* A new one on the same grid. */
static inline Raster *raster_like(const Raster *raster, double value)
{
    return raster_new(raster_box(raster), raster->cell, value);
}

/* In columns and rows, and never off the grid. */
static inline Point raster_place(const Raster *raster, Point point)
{
    const Point at = point_scale(point_sub(point, raster->origin), 1 / raster->cell);
    return (Point){MIN(MAX(at.x, 0), raster->columns - 1), MIN(MAX(at.y, 0), raster->rows - 1)};
}

/* The index of the nearest value. Like raster_sample, it takes a point outside to the nearest side. */
static inline int raster_index(const Raster *raster, Point point)
{
    const Point at = raster_place(raster, point);
    return (int)(at.y + 0.5) * raster->columns + (int)(at.x + 0.5);
}

static inline double raster_sample(const Raster *raster, Point point)
{
    const Point at = raster_place(raster, point);
    const int column = MIN((int)at.x, raster->columns - 2), row = MIN((int)at.y, raster->rows - 2);
    const double *low = &raster->values[row * raster->columns + column], *high = low + raster->columns;
    return mix(mix(low[0], low[1], at.x - column), mix(high[0], high[1], at.x - column), at.y - row);
}

/* The index of the first of its greatest values. */
int raster_highest(const Raster *raster);

/* Gives the indexes of up to four, and returns their count. */
int raster_neighbours(const Raster *raster, int at, int neighbours[4]);

/* Each sets every value that lies inside. */
void raster_fill_polygon(Raster *raster, const Polygon *polygon, double value);

static inline void raster_fill(Raster *raster, const Path *ring, double value)
{
    raster_fill_polygon(raster, POLYGON_OF(ring), value);
}

/* Lowers each value to its distance from the ring less `gap`, where that is under `reach`; inside, to below 0. */
void raster_keep_off(Raster *raster, const Path *ring, double gap, double reach);
/* Lowers each value within the box to its distance from the one side from `a` to `b`, less `gap`. */
void raster_keep_off_side(Raster *raster, Point a, Point b, double gap, Box within);

/* By about a cell; and by a bell curve with that standard deviation. */
void raster_blur(Raster *raster);
void raster_smooth(Raster *raster, double deviation);

/* Gives each NAN a value that runs on smoothly from those round it, if any is known. Returns how far each had to go for
 * it. */
Raster *raster_fill_gaps(Raster *raster);

/* The rings round all values above `level`: outer rings run positively, holes the other way. */
GPtrArray *raster_contours(const Raster *raster, double level);

/* The outer ring above 0 that holds `inside`, or NULL. */
Path *raster_outline(const Raster *raster, Point inside);
