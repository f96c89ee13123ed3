#include "geom/raster.h"

Raster raster_grid(Box box, double cell)
{
    return (Raster){{box.x0, box.y0},
                    cell,
                    MAX(2, 1 + (int)ceil(box_width(box) / cell - 1e-6)),
                    MAX(2, 1 + (int)ceil(box_height(box) / cell - 1e-6)),
                    NULL};
}

Raster *raster_new(Box box, double cell, double value)
{
    Raster *raster = g_new(Raster, 1);
    *raster = raster_grid(box, cell);
    raster->values = g_new(double, (gsize)raster_size(raster));
    for (int i = 0; i < raster_size(raster); i++)
        raster->values[i] = value;
    return raster;
}

Raster *raster_copy(const Raster *raster)
{
    Raster *copy = raster_like(raster, 0);
    memcpy(copy->values, raster->values, (gsize)raster_size(copy) * sizeof *copy->values);
    return copy;
}

void raster_free(Raster *raster)
{
    if (raster)
        g_free(raster->values);
    g_free(raster);
}

int raster_highest(const Raster *raster)
{
    int highest = 0;
    for (int i = 1; i < raster_size(raster); i++)
        highest = raster->values[i] > raster->values[highest] ? i : highest;
    return highest;
}

typedef struct {
    int first_column, first_row, last_column, last_row;
} Cells;

static Cells cells_in(const Raster *raster, Box box)
{
    return (Cells){MAX(0, (int)ceil((box.x0 - raster->origin.x) / raster->cell)),
                   MAX(0, (int)ceil((box.y0 - raster->origin.y) / raster->cell)),
                   MIN(raster->columns - 1, (int)floor((box.x1 - raster->origin.x) / raster->cell)),
                   MIN(raster->rows - 1, (int)floor((box.y1 - raster->origin.y) / raster->cell))};
}

void raster_fill_polygon(Raster *raster, const Polygon *polygon, double value)
{
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    const Cells all = cells_in(raster, path_bounds(polygon_outline(polygon)));
    for (int row = all.first_row; row <= all.last_row; row++) {
        polygon_crossings(polygon, raster->origin.y + row * raster->cell, xs);
        for (guint i = 0; i + 1 < xs->len; i += 2) {
            const Cells run =
                cells_in(raster, (Box){g_array_index(xs, double, i), 0, g_array_index(xs, double, i + 1), 0});
            for (int column = run.first_column; column <= run.last_column; column++)
                raster->values[row * raster->columns + column] = value;
        }
    }
}

void raster_keep_off_side(Raster *raster, Point a, Point b, double gap, Box within)
{
    const Cells near = cells_in(raster, within);
    for (int row = near.first_row; row <= near.last_row; row++) {
        for (int column = near.first_column; column <= near.last_column; column++) {
            const Point point = point_step(raster->origin, (Point){column, row}, raster->cell);
            double *value = &raster->values[row * raster->columns + column];
            const Point away = point_sub(point, segment_nearest(a, b, point));
            if (*value + gap > 0 && point_dot(away, away) < (*value + gap) * (*value + gap))
                *value = point_length(away) - gap;
        }
    }
}

void raster_keep_off(Raster *raster, const Path *ring, double gap, double reach)
{
    /* A place outside is nearest to a side only if it lies straight out from it, or in the wedge at its end. */
    const double far = gap + reach, outward = ring_area(ring) > 0 ? -far : far;
    for (int i = 0; i < ring->count; i++) {
        const Point a = ring->at[i], b = ring->at[(i + 1) % ring->count];
        const Point out = point_left(point_unit(point_sub(b, a))),
                    next_out = point_left(point_unit(point_sub(ring->at[(i + 2) % ring->count], b)));
        const double agreement = point_dot(out, next_out);
        Box within = box_between(a, b);
        within = box_include(box_include(within, point_step(a, out, outward)), point_step(b, out, outward));
        within = box_include(within, point_step(b, next_out, outward));
        within = agreement > 0 ? box_include(within, point_step(b, point_add(out, next_out), outward / (1 + agreement)))
                               : box_grow(box_between(a, b), far);
        raster_keep_off_side(raster, a, b, gap, within);
    }
    raster_fill(raster, ring, -gap - raster->cell);
}

void raster_blur(Raster *raster)
{
    for (int pass = 0; pass < 2; pass++) {
        const int stride = pass ? raster->columns : 1, count = pass ? raster->rows : raster->columns;
        g_autofree double *old = g_memdup2(raster->values, sizeof(double) * (gsize)raster_size(raster));
        for (int i = 0; i < raster_size(raster); i++) {
            const int at = i / stride % count;
            raster->values[i] = (old[at > 0 ? i - stride : i] + 2 * old[i] + old[at < count - 1 ? i + stride : i]) / 4;
        }
    }
}

/* One row or column, whose ends are taken to run on level. */
static void smooth_line(double *values, int count, ptrdiff_t stride, const double *bell, int reach, double *spare)
{
    for (int i = -reach; i < count + reach; i++)
        spare[i + reach] = values[CLAMP(i, 0, count - 1) * stride];
    for (int i = 0; i < count; i++) {
        double sum = 0;
        for (int j = 0; j <= 2 * reach; j++)
            sum += bell[j] * spare[i + j];
        values[i * stride] = sum;
    }
}

void raster_smooth(Raster *raster, double deviation)
{
    const int reach = (int)ceil(2.5 * deviation / raster->cell);
    g_autofree double *bell = g_new0(double, 2 * (gsize)reach + 1),
                      *spare = g_new0(double, (gsize)(MAX(raster->columns, raster->rows) + 2 * reach));
    double total = 0;
    for (int i = -reach; i <= reach; i++)
        total += bell[i + reach] = exp(-pow(i * raster->cell / deviation, 2) / 2);
    for (int i = 0; i <= 2 * reach; i++)
        bell[i] /= total;
    for (int row = 0; row < raster->rows; row++)
        smooth_line(raster->values + (ptrdiff_t)row * raster->columns, raster->columns, 1, bell, reach, spare);
    for (int column = 0; column < raster->columns; column++)
        smooth_line(raster->values + column, raster->rows, raster->columns, bell, reach, spare);
}

/* Contours are traced by walking round the outside of the high values, with one hand on them. The walker stands on a
 * high value and faces a low neighbour; the contour crosses between the two. */

typedef struct {
    int x, y, facing;
} Walker;

static const int STEP_X[] = {1, 0, -1, 0}, STEP_Y[] = {0, 1, 0, -1};

/* Beyond the grid everything is low, so that every contour closes. */
static double height(const Raster *raster, int x, int y, double level)
{
    return x < 0 || y < 0 || x >= raster->columns || y >= raster->rows
               ? -1e9
               : raster->values[y * raster->columns + x] - level;
}

static Path *trace(const Raster *raster, double level, Walker walker, bool *visited)
{
    Path *ring = path_new();
    const Walker start = walker;
    do {
        const int ahead = walker.facing, left = (ahead + 1) % 4;
        const double here = height(raster, walker.x, walker.y, level);
        const double share = clamp(
            here / (here - height(raster, walker.x + STEP_X[ahead], walker.y + STEP_Y[ahead], level)), 0.01, 0.99);
        path_add(ring,
                 point_step(raster->origin, (Point){walker.x + STEP_X[ahead] * share, walker.y + STEP_Y[ahead] * share},
                            raster->cell));
        if (ahead == 0)
            visited[walker.y * raster->columns + walker.x] = true;

        const int x = walker.x + STEP_X[left], y = walker.y + STEP_Y[left];
        if (height(raster, x, y, level) <= 0)
            walker.facing = left;
        else if (height(raster, x + STEP_X[ahead], y + STEP_Y[ahead], level) <= 0)
            walker = (Walker){x, y, ahead};
        else
            walker = (Walker){x + STEP_X[ahead], y + STEP_Y[ahead], (ahead + 3) % 4};
    } while (walker.x != start.x || walker.y != start.y || walker.facing != start.facing);
    return ring;
}

GPtrArray *raster_contours(const Raster *raster, double level)
{
    GPtrArray *rings = paths_new();
    g_autofree bool *visited = g_new0(bool, (gsize)raster_size(raster));
    for (int y = 0, last = raster->columns - 1; y < raster->rows; y++) {
        const double *row = &raster->values[(ptrdiff_t)y * raster->columns];
        for (int x = 0; x <= last; x++)
            if (row[x] > level && (x == last || row[x + 1] <= level) && !visited[y * raster->columns + x])
                g_ptr_array_add(rings, trace(raster, level, (Walker){x, y, 0}, visited));
    }
    return rings;
}

Path *raster_outline(const Raster *raster, Point inside)
{
    g_autoptr(GPtrArray) rings = raster_contours(raster, 0);
    for (guint i = 0; i < rings->len; i++)
        if (ring_area(rings->pdata[i]) > 0 && ring_contains(rings->pdata[i], inside))
            return g_ptr_array_steal_index(rings, i);
    return NULL;
}
