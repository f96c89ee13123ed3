#include "table/sight.h"

static void raise_ground(Relief *relief, const Feature *feature, double layer_ft)
{
    if (feature->terrain->depth_ft > 0)
        raster_fill(relief->ground, feature->outline, -feature->terrain->depth_ft);
    for (int i = 0; i < feature->stack.count; i++)
        raster_fill(relief->ground, feature->stack.layers[i], (i + 1) * layer_ft);
}

/* Figures in a wood's edge see and are seen, so only its heart is a screen. Beside a table edge, it has no edge. */
static void raise_screen(Relief *relief, const Feature *feature, Box bounds)
{
    const Path *rim = feature->outline;
    const double edge = feature->terrain->edge_mm;
    g_autoptr(Raster) depth = raster_new(raster_box(relief->screen), relief->screen->cell, -1);
    raster_fill(depth, rim, HUGE_VAL);
    for (int i = 0, j = rim->count - 1; i < rim->count; j = i++)
        if (box_depth(bounds, point_mix(rim->at[j], rim->at[i], 0.5)) > 0.005)
            raster_keep_off_side(depth, rim->at[j], rim->at[i], 0, box_grow(box_between(rim->at[j], rim->at[i]), edge));
    for (int i = 0; i < raster_size(depth); i++)
        if (depth->values[i] > edge)
            relief->screen->values[i] = feature->terrain->screen_ft;
}

Relief relief_new(const Table *table, int cells)
{
    /* Heights are taken at the middles of the cells, so that none lies on a table edge. */
    const Box bounds = battle_bounds(&table->battle);
    const double cell = box_width(bounds) / cells;
    const Box middles =
        box_at(cell / 2, cell / 2, (cells - 1) * cell, (floor(box_height(bounds) / cell + 0.49) - 1) * cell);
    Relief relief = {raster_new(middles, cell, 0), raster_new(middles, cell, 0)};
    FOR_EACH (const Feature, feature, table->features) {
        raise_ground(&relief, feature, table->rules->layer_ft);
        if (feature->terrain->screen_ft > 0)
            raise_screen(&relief, feature, bounds);
    }
    for (int i = 0; i < raster_size(relief.screen); i++)
        relief.screen->values[i] += relief.ground->values[i];
    return relief;
}

void relief_clear(Relief *relief)
{
    g_clear_pointer(&relief->ground, raster_free);
    g_clear_pointer(&relief->screen, raster_free);
}

static Raster *blank_like(const Raster *raster)
{
    return raster_new(raster_box(raster), raster->cell, 0);
}

static bool is_screened(const Relief *relief, int index)
{
    return relief->screen->values[index] > relief->ground->values[index];
}

/* Walks from the eye to a cell on the rim, keeping the steepest slope met so far: a head above that slope is seen. */
static void cast(const Relief *relief, int eye, int column, int row, double height_ft, Raster *seen)
{
    const int columns = seen->columns, x = eye % columns, y = eye / columns;
    const int steps = MAX(abs(column - x), abs(row - y));
    const double eye_ft = relief->ground->values[eye] + height_ft;
    double horizon = -HUGE_VAL;
    for (int step = 1; step <= steps; step++) {
        const double share = (double)step / steps;
        const int index = (int)(y + 0.5 + (row - y) * share) * columns + (int)(x + 0.5 + (column - x) * share);
        if (relief->ground->values[index] + height_ft - eye_ft > horizon * step && !is_screened(relief, index))
            seen->values[index] = 1;
        horizon = MAX(horizon, (relief->screen->values[index] - eye_ft) / step);
    }
}

Raster *sight_from(const Relief *relief, Point eye, double height_ft)
{
    Raster *seen = blank_like(relief->ground);
    const int index = raster_index(seen, eye);
    if (is_screened(relief, index))
        return seen;
    seen->values[index] = 1;
    for (int column = 0; column < seen->columns; column++) {
        cast(relief, index, column, 0, height_ft, seen);
        cast(relief, index, column, seen->rows - 1, height_ft, seen);
    }
    for (int row = 1; row < seen->rows - 1; row++) {
        cast(relief, index, 0, row, height_ft, seen);
        cast(relief, index, seen->columns - 1, row, height_ft, seen);
    }
    return seen;
}

static double deployment_depth(const Front *front)
{
    return MIN(MM_PER_FOOT, front->depth_mm / 4);
}

Box sight_deployment(const Battle *battle, int force)
{
    const Front front = battle_front(battle, force);
    return box_between(front.from, front_point(&front, 1, deployment_depth(&front)));
}

static bool can_stand(const Table *table, int force, Point point)
{
    FOR_EACH (const Feature, feature, table->features) {
        const Terrain *terrain = feature->terrain;
        const bool sails = terrain->water && (table->battle.forces[force].afloat || terrain->shape == SHAPE_SEA);
        if (!terrain->passable && !sails && ring_contains(feature->outline, point))
            return false;
    }
    return true;
}

Raster *sight_of_force(const Table *table, const Relief *relief, int force, double height_ft, int files)
{
    enum { RANKS = 3 };
    const Front front = battle_front(&table->battle, force);
    Raster *view = blank_like(relief->ground);
    int lookouts = 0;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int file = 0; file < files; file++) {
            const Point eye = front_point(&front, (file + (rank + 0.5) / RANKS) / files,
                                          deployment_depth(&front) * (rank + 0.9) / RANKS);
            if (!can_stand(table, force, eye) || is_screened(relief, raster_index(view, eye)))
                continue;
            g_autoptr(Raster) seen = sight_from(relief, eye, height_ft);
            for (int i = 0; i < raster_size(view); i++)
                view->values[i] += seen->values[i];
            lookouts++;
        }
    }
    for (int i = 0; i < raster_size(view); i++)
        view->values[i] /= MAX(1, lookouts);
    return view;
}

SightShares sight_shares(const Battle *battle, int force, const Raster *view)
{
    const Front front = battle_front(battle, force);
    double seen = 0, open = 0, far = 0;
    for (int i = 0; i < raster_size(view); i++) {
        seen += view->values[i] > 0;
        if (front_advance(&front, raster_point(view, i)) > 0.5) {
            open += view->values[i];
            far++;
        }
    }
    return (SightShares){seen / raster_size(view), open / MAX(1, far)};
}

GPtrArray *sight_hidden(const Raster *view, double share)
{
    /* A border of copies carries the contours out to the table's edge. */
    g_autoptr(Raster) hidden = raster_new(box_grow(raster_box(view), view->cell), view->cell, 0);
    for (int i = 0; i < raster_size(hidden); i++)
        hidden->values[i] = view->values[raster_index(view, raster_point(hidden, i))] <= share;
    raster_blur(hidden);
    return raster_contours(hidden, 0.5);
}
