#include "page/tiling.h"

#include "geom/curve.h"

#define SPARE_MM 0.4  /* so that no line lies on the very rim of the outer tiles */
#define AMPLE_MM 30.0 /* a tile with this much of the subject on it is easy to handle */

void tiling_clear(Tiling *tiling)
{
    g_clear_pointer(&tiling->numbers, g_free);
}

int tiling_neighbour(const Tiling *tiling, int tile, int right, int down)
{
    const int column = tile % tiling->columns + right, row = tile / tiling->columns + down;
    const bool on_grid = column >= 0 && row >= 0 && column < tiling->columns && row < tiling->rows;
    return on_grid ? tiling->numbers[row * tiling->columns + column] : 0;
}

Box tiling_window(const Tiling *tiling, int tile)
{
    const int column = tile % tiling->columns, row = tile / tiling->columns;
    return box_at(column * (tiling->window.x - OVERLAP_MM), row * (tiling->window.y - OVERLAP_MM), tiling->window.x,
                  tiling->window.y);
}

Box tiling_core(const Tiling *tiling, int tile)
{
    const int column = tile % tiling->columns, row = tile / tiling->columns;
    const Box window = tiling_window(tiling, tile);
    const double half = OVERLAP_MM / 2;
    return (Box){window.x0 + (column > 0) * half, window.y0 + (row > 0) * half,
                 window.x1 - (column < tiling->columns - 1) * half, window.y1 - (row < tiling->rows - 1) * half};
}

static int tiles_across(double extent, double window)
{
    return MAX(1, (int)ceil((extent + 2 * SPARE_MM - OVERLAP_MM) / (window - OVERLAP_MM)));
}

static int tile_at(const Tiling *tiling, Point at)
{
    const double column = (at.x - OVERLAP_MM / 2) / (tiling->window.x - OVERLAP_MM),
                 row = (at.y - OVERLAP_MM / 2) / (tiling->window.y - OVERLAP_MM);
    return (int)clamp(row, 0, tiling->rows - 1) * tiling->columns + (int)clamp(column, 0, tiling->columns - 1);
}

/* The ring is turned by `angle` already, and `dense` is the same with its points close together. `lean` shares out the
 * slack: 0 to the far side, 1 to the near. */
static Tiling lay_tiles(const Path *ring, const Path *dense, double angle, Point window, Point lean)
{
    const Box bounds = box_grow(path_bounds(ring), SPARE_MM);
    Tiling tiling = {.window = window,
                     .columns = tiles_across(box_width(bounds) - 2 * SPARE_MM, window.x),
                     .rows = tiles_across(box_height(bounds) - 2 * SPARE_MM, window.y)};
    const Box last = tiling_window(&tiling, tiling.columns * tiling.rows - 1);
    tiling.pose = (Pose){
        {lean.x * (last.x1 - box_width(bounds)) - bounds.x0, lean.y * (last.y1 - box_height(bounds)) - bounds.y0},
        angle};
    tiling.numbers = g_new0(int, (gsize)tiling.columns *(gsize)tiling.rows);

    for (int i = 0; i < dense->count; i++)
        tiling.numbers[tile_at(&tiling, point_add(tiling.pose.at, dense->at[i]))] = 1;
    for (int i = 0; i < tiling.columns * tiling.rows; i++)
        if (tiling.numbers[i] || ring_contains(ring, point_sub(box_centre(tiling_core(&tiling, i)), tiling.pose.at)))
            tiling.numbers[i] = ++tiling.count;
    return tiling;
}

/* How easy the tiles are to join, up to AMPLE_MM: no tile should hold a mere sliver, nor a seam cross the origin, where
 * a stencil has its marked point. */
static double ease_of_joining(const Tiling *tiling, const Path *dense)
{
    g_autofree double *depths = g_new0(double, (gsize)tiling->count + 1);
    g_autoptr(Path) rim = path_moved(dense, (Pose){tiling->pose.at, 0});
    path_add(rim, tiling->pose.at);
    double least = AMPLE_MM;
    for (int i = 0; i < rim->count; i++) {
        const int tile = tile_at(tiling, rim->at[i]), number = tiling->numbers[tile];
        const double depth = box_depth(tiling_core(tiling, tile), rim->at[i]);
        depths[number] = MAX(depths[number], depth);
        if (i == rim->count - 1)
            least = MIN(least, 5 + 3 * depth);
    }
    /* A tile that the rim never enters lies wholly inside. */
    for (int number = 1; number <= tiling->count; number++)
        least = depths[number] > 0 ? MIN(least, depths[number]) : least;
    return least;
}

Tiling tiling_plan(const Path *ring, Point window, bool turn_freely)
{
    enum { COARSE = 18, FINE = 5, FEW_TILES = 8 };
    static const double LEANS[] = {0.5, 0, 1};
    g_autoptr(Path) dense = curve_resample(ring, 3, true);
    Tiling best = {.count = G_MAXINT};
    double easiest = 0;
    /* Square to the page first, which wins a tie; then in steps of 5°; then of 1°, where one sheet is worth saving. */
    for (int turn = 0; turn < (!turn_freely ? 2 : best.count > FEW_TILES ? 2 * COARSE : 2 * COARSE * FINE); turn++) {
        const int step = turn / 2 % COARSE * FINE + turn / 2 / COARSE;
        const double angle = (turn % 2 + (double)step / (COARSE * FINE)) * G_PI / 2;
        g_autoptr(Path) turned = path_moved(ring, (Pose){{0, 0}, angle}),
                        rim = path_moved(dense, (Pose){{0, 0}, angle});
        const Box bounds = path_bounds(turned);
        /* However it leans, a ring reaches every column and every row, by steps from one tile to the next. */
        const int fewest = tiles_across(box_width(bounds), window.x) + tiles_across(box_height(bounds), window.y) - 1;
        for (int i = 0; i < (turn_freely ? 9 : 1); i++) {
            const bool could_be_easier = easiest + 1 < AMPLE_MM;
            if (fewest - could_be_easier >= best.count)
                break;
            g_auto(Tiling) tiling = lay_tiles(turned, rim, angle, window, (Point){LEANS[i % 3], LEANS[i / 3]});
            const double easy =
                turn_freely && tiling.count - could_be_easier < best.count ? ease_of_joining(&tiling, rim) : 0;
            if (tiling.count < best.count || easy > easiest + 1) {
                tiling_clear(&best);
                best = tiling;
                easiest = easy;
                tiling.numbers = NULL;
            }
        }
    }
    return best;
}
