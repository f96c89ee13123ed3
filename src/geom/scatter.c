#include "geom/scatter.h"

#include "geom/raster.h"

enum { THROWS = 3 };

static bool is_crowded(const Raster *grid, const Path *points, int index, Point point, double spacing)
{
    const int column = index % grid->columns, row = index / grid->columns;
    for (int y = MAX(0, row - 2); y <= MIN(grid->rows - 1, row + 2); y++) {
        for (int x = MAX(0, column - 2); x <= MIN(grid->columns - 1, column + 2); x++) {
            const int other = (int)grid->values[y * grid->columns + x];
            if (other >= 0 && point_distance(points->at[other], point) < spacing)
                return true;
        }
    }
    return false;
}

Path *scatter(Box box, double spacing, Random *random)
{
    /* Cells this small hold one point at most, so the grid can keep each point's index. */
    g_autoptr(Raster) grid = raster_new(box, spacing / G_SQRT2, -1);
    Path *points = path_new();
    for (int index = 0; index < raster_size(grid); index++) {
        for (int try = 0; try < THROWS && grid->values[index] < 0; try++) {
            const double right = random_between(random, -0.5, 0.5), down = random_between(random, -0.5, 0.5);
            const Point point = point_step(raster_point(grid, index), (Point){right, down}, grid->cell);
            if (box_depth(box, point) > 0 && !is_crowded(grid, points, index, point, spacing)) {
                grid->values[index] = points->count;
                path_add(points, point);
            }
        }
    }
    return points;
}
