#include "page/tiling.h"

#include "geom/curve.h"

#define SPARE_MM 1.0 /* so that no line lies on the very rim of the outer tiles */

void tiling_clear(Tiling *tiling)
{
    g_clear_pointer(&tiling->numbers, g_free);
}

int tiling_number(const Tiling *tiling, int column, int row)
{
    const bool on_grid = column >= 0 && row >= 0 && column < tiling->columns && row < tiling->rows;
    return on_grid ? tiling->numbers[row * tiling->columns + column] : 0;
}

Box tiling_window(const Tiling *tiling, int column, int row)
{
    return box_at(column * (tiling->window.x - OVERLAP_MM), row * (tiling->window.y - OVERLAP_MM), tiling->window.x,
                  tiling->window.y);
}

Box tiling_core(const Tiling *tiling, int column, int row)
{
    const Box window = tiling_window(tiling, column, row);
    const double half = OVERLAP_MM / 2;
    return (Box){window.x0 + (column > 0) * half, window.y0 + (row > 0) * half,
                 window.x1 - (column < tiling->columns - 1) * half, window.y1 - (row < tiling->rows - 1) * half};
}

static int tiles_across(double extent, double window)
{
    return MAX(1, (int)ceil((extent + 2 * SPARE_MM - OVERLAP_MM) / (window - OVERLAP_MM)));
}

static int tile_at(double at, double window, int count)
{
    return CLAMP((int)floor((at - OVERLAP_MM / 2) / (window - OVERLAP_MM)), 0, count - 1);
}

/* `dense` is the ring with points close together. `lean` shares out the slack: 0 to the far side, 1 to the near. */
static Tiling lay_tiles(const Path *ring, const Path *dense, Point window, double angle, Point lean)
{
    g_autoptr(Path) placed = path_moved(ring, (Pose){{0, 0}, angle});
    const Box bounds = box_grow(path_bounds(placed), SPARE_MM);
    Tiling tiling = {.window = window,
                     .columns = tiles_across(box_width(bounds) - 2 * SPARE_MM, window.x),
                     .rows = tiles_across(box_height(bounds) - 2 * SPARE_MM, window.y)};
    const Box last = tiling_window(&tiling, tiling.columns - 1, tiling.rows - 1);
    tiling.pose = (Pose){
        {lean.x * (last.x1 - box_width(bounds)) - bounds.x0, lean.y * (last.y1 - box_height(bounds)) - bounds.y0},
        angle};
    tiling.numbers = g_new0(int, (gsize)tiling.columns *(gsize)tiling.rows);

    path_move(placed, (Pose){tiling.pose.at, 0});
    g_autoptr(Path) rim = path_moved(dense, tiling.pose);
    for (int i = 0; i < rim->count; i++)
        tiling.numbers[tile_at(rim->at[i].y, window.y, tiling.rows) * tiling.columns +
                       tile_at(rim->at[i].x, window.x, tiling.columns)] = 1;
    for (int i = 0; i < tiling.columns * tiling.rows; i++)
        if (tiling.numbers[i] ||
            ring_contains(placed, box_centre(tiling_core(&tiling, i % tiling.columns, i / tiling.columns))))
            tiling.numbers[i] = ++tiling.count;
    return tiling;
}

Tiling tiling_plan(const Path *ring, Point window, bool turn_freely)
{
    enum { ANGLES = 36 };
    static const Point LEANS[] = {{0.5, 0.5}, {0, 0}, {1, 0}, {0, 1}, {1, 1}};
    g_autoptr(Path) dense = curve_resample(ring, 3, true);
    Tiling best = {.count = G_MAXINT};
    for (int turn = 0; turn < (turn_freely ? ANGLES : 2); turn++) {
        /* Square to the page first, which wins a tie. */
        const int step = turn / 2;
        const double angle = turn % 2 * G_PI / 2 + step * G_PI / ANGLES;
        for (int i = 0; i < (turn_freely ? COUNT_OF(LEANS) : 1); i++) {
            g_auto(Tiling) tiling = lay_tiles(ring, dense, window, angle, LEANS[i]);
            if (tiling.count < best.count) {
                tiling_clear(&best);
                best = tiling;
                tiling.numbers = NULL;
            }
        }
    }
    return best;
}
