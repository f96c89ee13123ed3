#include "geom/field.h"

Field *field_new(Box box, double cell, double value)
{
    Field *field = g_new(Field, 1);
    *field = (Field){{box.x0, box.y0},
                     cell,
                     MAX(2, 1 + (int)ceil(box_width(box) / cell - 1e-6)),
                     MAX(2, 1 + (int)ceil(box_height(box) / cell - 1e-6)),
                     NULL};
    field->values = g_new(double, (gsize)field_size(field));
    for (int i = 0; i < field_size(field); i++)
        field->values[i] = value;
    return field;
}

void field_free(Field *field)
{
    if (field)
        g_free(field->values);
    g_free(field);
}

static Point grid_place(const Field *field, Point point)
{
    return box_clamp((Box){0, 0, field->columns - 1, field->rows - 1},
                     point_scale(point_sub(point, field->origin), 1 / field->cell));
}

int field_index(const Field *field, Point point)
{
    const Point at = grid_place(field, point);
    return (int)lround(at.y) * field->columns + (int)lround(at.x);
}

double field_sample(const Field *field, Point point)
{
    const Point at = grid_place(field, point);
    const int column = MIN((int)at.x, field->columns - 2), row = MIN((int)at.y, field->rows - 2);
    const double *low = &field->values[row * field->columns + column], *high = low + field->columns;
    return mix(mix(low[0], low[1], at.x - column), mix(high[0], high[1], at.x - column), at.y - row);
}

typedef struct {
    int first_column, first_row, last_column, last_row;
} Cells;

static Cells cells_in(const Field *field, Box box)
{
    return (Cells){MAX(0, (int)ceil((box.x0 - field->origin.x) / field->cell)),
                   MAX(0, (int)ceil((box.y0 - field->origin.y) / field->cell)),
                   MIN(field->columns - 1, (int)floor((box.x1 - field->origin.x) / field->cell)),
                   MIN(field->rows - 1, (int)floor((box.y1 - field->origin.y) / field->cell))};
}

void field_fill(Field *field, const Path *ring, double value)
{
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    const Cells all = cells_in(field, path_bounds(ring));
    for (int row = all.first_row; row <= all.last_row; row++) {
        ring_crossings(ring, field->origin.y + row * field->cell, xs);
        for (guint i = 0; i + 1 < xs->len; i += 2) {
            const Cells run =
                cells_in(field, (Box){g_array_index(xs, double, i), 0, g_array_index(xs, double, i + 1), 0});
            for (int column = run.first_column; column <= run.last_column; column++)
                field->values[row * field->columns + column] = value;
        }
    }
}

void field_keep_off(Field *field, const Path *ring, double gap, double reach)
{
    for (int i = 0, j = ring->count - 1; i < ring->count; j = i++) {
        const Point a = ring->at[j], b = ring->at[i];
        const Cells near = cells_in(field, box_grow(box_include(box_include(BOX_EMPTY, a), b), gap + reach));
        for (int row = near.first_row; row <= near.last_row; row++) {
            for (int column = near.first_column; column <= near.last_column; column++) {
                const Point point = point_step(field->origin, (Point){column, row}, field->cell);
                double *value = &field->values[row * field->columns + column];
                *value = MIN(*value, point_distance(point, segment_nearest(a, b, point)) - gap);
            }
        }
    }
    field_fill(field, ring, -gap - field->cell);
}

void field_blur(Field *field)
{
    for (int pass = 0; pass < 2; pass++) {
        const int stride = pass ? field->columns : 1, count = pass ? field->rows : field->columns;
        g_autofree double *old = g_memdup2(field->values, sizeof(double) * (gsize)field_size(field));
        for (int i = 0; i < field_size(field); i++) {
            const int at = i / stride % count;
            field->values[i] = (old[at > 0 ? i - stride : i] + 2 * old[i] + old[at < count - 1 ? i + stride : i]) / 4;
        }
    }
}

/* Contours are traced by walking round the outside of the high values, with one hand on them. The walker stands on a
 * high value and faces a low neighbour; the contour crosses between the two. */

typedef struct {
    int x, y, facing;
} Walker;

static const int STEP_X[] = {1, 0, -1, 0}, STEP_Y[] = {0, 1, 0, -1};

/* Beyond the grid everything is low, so that every contour closes. */
static double height(const Field *field, int x, int y, double level)
{
    return x < 0 || y < 0 || x >= field->columns || y >= field->rows ? -1e9
                                                                     : field->values[y * field->columns + x] - level;
}

static Path *trace(const Field *field, double level, Walker walker, bool *visited)
{
    Path *ring = path_new();
    const Walker start = walker;
    do {
        const int ahead = walker.facing, left = (ahead + 1) % 4;
        const double here = height(field, walker.x, walker.y, level);
        const double share =
            clamp(here / (here - height(field, walker.x + STEP_X[ahead], walker.y + STEP_Y[ahead], level)), 0.01, 0.99);
        path_add(ring,
                 point_step(field->origin, (Point){walker.x + STEP_X[ahead] * share, walker.y + STEP_Y[ahead] * share},
                            field->cell));
        if (ahead == 0)
            visited[walker.y * field->columns + walker.x] = true;

        const int x = walker.x + STEP_X[left], y = walker.y + STEP_Y[left];
        if (height(field, x, y, level) <= 0)
            walker.facing = left;
        else if (height(field, x + STEP_X[ahead], y + STEP_Y[ahead], level) <= 0)
            walker = (Walker){x, y, ahead};
        else
            walker = (Walker){x + STEP_X[ahead], y + STEP_Y[ahead], (ahead + 3) % 4};
    } while (walker.x != start.x || walker.y != start.y || walker.facing != start.facing);
    return ring;
}

GPtrArray *field_contours(const Field *field, double level)
{
    GPtrArray *rings = paths_new();
    g_autofree bool *visited = g_new0(bool, (gsize)field_size(field));
    for (int y = 0; y < field->rows; y++)
        for (int x = 0; x < field->columns; x++)
            if (!visited[y * field->columns + x] && height(field, x, y, level) > 0 &&
                height(field, x + 1, y, level) <= 0)
                g_ptr_array_add(rings, trace(field, level, (Walker){x, y, 0}, visited));
    return rings;
}

Path *field_outline(const Field *field, Point inside)
{
    g_autoptr(GPtrArray) rings = field_contours(field, 0);
    for (guint i = 0; i < rings->len; i++)
        if (ring_area(rings->pdata[i]) > 0 && ring_contains(rings->pdata[i], inside))
            return g_ptr_array_steal_index(rings, i);
    return NULL;
}
