/* A place on a terrace lies some way above the contour below it, and some way short of the one above. Its height shares
 * out the layer between those two distances. Each cell learns its nearest point on both lines from its neighbours on
 * the same terrace, in sweeps across the raster, so the cost does not grow with the number of contours. */
#include "art/slopes.h"

#include "geom/curve.h"

enum { BELOW, ABOVE };

/* On the contour that bounds a cell's terrace, on one of those two sides. */
typedef struct {
    Point at;
    double squared; /* of the distance to there */
} Nearest;

typedef struct {
    Raster *steps; /* the count of layers at each cell */
    Nearest (*nearest)[2];
} Terraces;

static inline void offer(Nearest *nearest, Point cell, Point at)
{
    const Point way = point_sub(at, cell);
    if (point_dot(way, way) < nearest->squared)
        *nearest = (Nearest){at, point_dot(way, way)};
}

/* Past the frame, the ground runs on as it is there. */
static Raster *count_steps(const Levels *levels, Box frame, double cell, double margin)
{
    Box box = BOX_EMPTY;
    FOR_EACH (const Polygon, polygon, (const GPtrArray *)levels->pdata[0])
        box = box_union(box, path_bounds(polygon_outline(polygon)));
    Raster *steps = raster_new(box_overlap(box_grow(box, margin), box_grow(frame, 2.5 * cell)), cell, 0);
    levels_fill(levels, steps);
    for (int i = 0; i < raster_size(steps); i++) {
        const Point at = raster_point(steps, i);
        if (box_depth(frame, at) < 0.1 * cell)
            steps->values[i] = steps->values[raster_index(steps, box_clamp(box_grow(frame, -0.7 * cell), at))];
    }
    return steps;
}

/* The four cells round each point of a contour, which has `height` layers on its upper side. */
static void seed(const Terraces *terraces, const Path *contour, int height)
{
    const Raster *steps = terraces->steps;
    g_autoptr(Path) dense = curve_resample(contour, 0.4 * steps->cell, false);
    for (int i = 0; i < 4 * dense->count; i++) {
        const Point at = dense->at[i / 4];
        const int cell = raster_index(steps, point_step(at, (Point){i % 2 - 0.5, i % 4 < 2 ? -0.5 : 0.5}, steps->cell));
        const int side = height - (int)steps->values[cell];
        if (side == BELOW || side == ABOVE)
            offer(&terraces->nearest[cell][side], raster_point(steps, cell), at);
    }
}

/* `way` is 1 from the first cell to the last, or −1. Each hears from the four neighbours that came before it. */
static void sweep(const Terraces *terraces, int way)
{
    const Raster *steps = terraces->steps;
    const int columns = steps->columns, before[] = {-way, -way * (columns - 1), -way * columns, -way * (columns + 1)};
    for (int row = way > 0 ? 1 : steps->rows - 2; row > 0 && row < steps->rows - 1; row += way) {
        for (int column = way > 0 ? 1 : columns - 2; column > 0 && column < columns - 1; column += way) {
            const int cell = row * columns + column;
            const Point at = point_step(steps->origin, (Point){column, row}, steps->cell);
            for (int i = 0; i < COUNT_OF(before); i++) {
                if (steps->values[cell + before[i]] != steps->values[cell])
                    continue;
                offer(&terraces->nearest[cell][BELOW], at, terraces->nearest[cell + before[i]][BELOW].at);
                offer(&terraces->nearest[cell][ABOVE], at, terraces->nearest[cell + before[i]][ABOVE].at);
            }
        }
    }
}

/* The distance itself while that is short, but never more than `run`. */
static double levelled(double squared, double run)
{
    return run * sqrt(squared / (squared + run * run));
}

Raster *slopes_new(const Levels *levels, Box frame, double cell, double run)
{
    const Nearest none = {{1e9, 1e9}, 1e18};
    Raster *heights = count_steps(levels, frame, cell, 2 * MAX(run, cell)); /* slopes_fall needs four cells each way */
    g_autofree Nearest(*nearest)[2] = g_malloc0_n((gsize)raster_size(heights), sizeof *nearest);
    for (int i = 0; i < raster_size(heights); i++)
        nearest[i][BELOW] = nearest[i][ABOVE] = none;
    const Terraces terraces = {heights, nearest};
    FOR_EACH (const GPtrArray, level, levels) {
        g_autoptr(GPtrArray) contours = level_contours(level, frame);
        FOR_EACH (const Path, contour, contours)
            seed(&terraces, contour, (int)level_at + 1);
    }
    for (int pass = 0; pass < 3; pass++)
        sweep(&terraces, pass % 2 ? -1 : 1);
    const Box swept = box_grow(raster_box(heights), -cell);
    for (int i = 0; i < raster_size(heights); i++) {
        const Point at = raster_point(heights, i);
        const Nearest *lines = nearest[box_depth(swept, at) > 0 ? i : raster_index(heights, box_clamp(swept, at))];
        const double up = levelled(lines[BELOW].squared, run), left = levelled(lines[ABOVE].squared, run);
        heights->values[i] += up / fmax(up + left, 1e-9);
    }
    /* Or the strokes would frizz along the creases, where two stretches of a contour are equally near. */
    for (int pass = 0; pass < 2; pass++)
        raster_blur(heights);
    return heights;
}

/* The differences across each of the four cells round the point, blended. It is asked at every step of every stroke. */
Point slopes_fall(const Raster *heights, Point at)
{
    const int columns = heights->columns;
    const Point place = raster_place(heights, at);
    const int column = CLAMP((int)place.x, 1, columns - 3), row = CLAMP((int)place.y, 1, heights->rows - 3);
    const double across = clamp(place.x - column, 0, 1), down = clamp(place.y - row, 0, 1);
    Point falls[4];
    for (int i = 0; i < COUNT_OF(falls); i++) {
        const double *cell = &heights->values[(row + i / 2) * columns + column + i % 2];
        falls[i] = (Point){cell[-1] - cell[1], cell[-columns] - cell[columns]};
    }
    return point_scale(point_mix(point_mix(falls[0], falls[1], across), point_mix(falls[2], falls[3], across), down),
                       0.5 / heights->cell);
}
