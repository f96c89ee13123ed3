/* Numbers on a square grid: room to grow, room to route, heights. Value (0, 0) lies at the box's low corner. */
#pragma once

#include "geom/path.h"

typedef struct {
    Point origin;
    double cell;
    int columns, rows;
    double *values; /* row by row */
} Field;

Field *field_new(Box box, double cell, double value);
void field_free(Field *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Field, field_free)

static inline int field_size(const Field *field)
{
    return field->columns * field->rows;
}

static inline Point field_point(const Field *field, int index)
{
    const int row = index / field->columns;
    return point_step(field->origin, (Point){index % field->columns, row}, field->cell);
}

/* The box from the first value to the last, from which field_new makes a field of the same size. */
static inline Box field_box(const Field *field)
{
    return box_at(field->origin.x, field->origin.y, (field->columns - 1) * field->cell,
                  (field->rows - 1) * field->cell);
}

/* The index of the nearest value. Like field_sample, it takes a point outside to the nearest side. */
int field_index(const Field *field, Point point);
double field_sample(const Field *field, Point point);

/* Sets every value inside the ring. */
void field_fill(Field *field, const Path *ring, double value);

/* Lowers each value to its distance from the ring less `gap`, where that is under `reach`; inside, to below 0. */
void field_keep_off(Field *field, const Path *ring, double gap, double reach);

void field_blur(Field *field);

/* The rings round all values above `level`: outer rings run positively, holes the other way. */
GPtrArray *field_contours(const Field *field, double level);

/* The outer ring above 0 that holds `inside`, or NULL. */
Path *field_outline(const Field *field, Point inside);
