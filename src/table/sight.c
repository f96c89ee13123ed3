#include "table/sight.h"

/* On high ground a cutting is as deep as the layer that it cuts. Only the bare table takes its own depth. */
static void dig_into_table(Raster *ground, const Feature *cutting)
{
    g_autoptr(Raster) floor = raster_like(ground, 0);
    raster_fill(floor, cutting->outline, -cutting->terrain->depth_ft);
    for (int i = 0; i < raster_size(ground); i++)
        ground->values[i] = ground->values[i] > 0 || floor->values[i] == 0 ? ground->values[i] : floor->values[i];
}

/* Figures in a wood's edge see and are seen, so only its heart is a screen. Beside a table edge, it has no edge. */
static void raise_screen(Skyline *skyline, const Feature *feature, Box bounds)
{
    const Path *rim = feature->outline;
    const double edge = feature->terrain->edge_mm;
    g_autoptr(Raster) depth = raster_like(skyline->screen, -1);
    raster_fill(depth, rim, HUGE_VAL);
    for (int i = 0, j = rim->count - 1; i < rim->count; j = i++)
        if (box_depth(bounds, point_mix(rim->at[j], rim->at[i], 0.5)) > 0.005)
            raster_keep_off_side(depth, rim->at[j], rim->at[i], 0, box_grow(box_between(rim->at[j], rim->at[i]), edge));
    for (int i = 0; i < raster_size(depth); i++)
        if (depth->values[i] > edge)
            skyline->screen->values[i] = feature->terrain->screen_ft;
}

Skyline skyline_new(const Table *table, int cells)
{
    /* Heights are taken at the middles of the cells, so that none lies on a table edge. */
    const Box bounds = battle_bounds(&table->battle);
    const double cell = box_width(bounds) / cells;
    const Box middles =
        box_at(cell / 2, cell / 2, (cells - 1) * cell, (floor(box_height(bounds) / cell + 0.49) - 1) * cell);
    Skyline skyline = {raster_new(middles, cell, 0), raster_new(middles, cell, 0)};
    levels_fill(table->relief->levels, skyline.ground);
    for (int i = 0; i < raster_size(skyline.ground); i++)
        skyline.ground->values[i] *= battle_layer_ft(&table->battle);
    FOR_EACH (const Feature, feature, table->features) {
        if (feature->terrain->depth_ft > 0 && !feature_is_raised(feature))
            dig_into_table(skyline.ground, feature);
        if (feature->terrain->screen_ft > 0)
            raise_screen(&skyline, feature, bounds);
    }
    for (int i = 0; i < raster_size(skyline.screen); i++)
        skyline.screen->values[i] += skyline.ground->values[i];
    return skyline;
}

void skyline_clear(Skyline *skyline)
{
    g_clear_pointer(&skyline->ground, raster_free);
    g_clear_pointer(&skyline->screen, raster_free);
}

static bool is_screened(const Skyline *skyline, int index)
{
    return skyline->screen->values[index] > skyline->ground->values[index];
}

/* Walks from the eye to a cell on the rim, keeping the steepest slope met so far: a head above that slope is seen. */
static void cast(const Skyline *skyline, int eye, int column, int row, double height_ft, Raster *seen)
{
    const int columns = seen->columns, x = eye % columns, y = eye / columns;
    const int steps = MAX(abs(column - x), abs(row - y));
    const double eye_ft = skyline->ground->values[eye] + height_ft;
    double horizon = -HUGE_VAL;
    for (int step = 1; step <= steps; step++) {
        const double share = (double)step / steps;
        const int index = (int)(y + 0.5 + (row - y) * share) * columns + (int)(x + 0.5 + (column - x) * share);
        if (skyline->ground->values[index] + height_ft - eye_ft > horizon * step && !is_screened(skyline, index))
            seen->values[index] = 1;
        horizon = MAX(horizon, (skyline->screen->values[index] - eye_ft) / step);
    }
}

Raster *sight_from(const Skyline *skyline, Point eye, double height_ft)
{
    Raster *seen = raster_like(skyline->ground, 0);
    const int index = raster_index(seen, eye);
    if (is_screened(skyline, index))
        return seen;
    seen->values[index] = 1;
    for (int column = 0; column < seen->columns; column++) {
        cast(skyline, index, column, 0, height_ft, seen);
        cast(skyline, index, column, seen->rows - 1, height_ft, seen);
    }
    for (int row = 1; row < seen->rows - 1; row++) {
        cast(skyline, index, 0, row, height_ft, seen);
        cast(skyline, index, seen->columns - 1, row, height_ft, seen);
    }
    return seen;
}

static double usual_depth(const Front *front)
{
    return MIN(MM_PER_FOOT, front->depth_mm / 4);
}

GPtrArray *sight_deployment(const Table *table, int force)
{
    GPtrArray *rings = paths_new();
    FOR_EACH_IN (const Zone, zone, table->deployment.zones)
        if (zone->force == force)
            g_ptr_array_add(rings, path_copy(zone->outline));
    const Front front = battle_front(&table->battle, force);
    if (rings->len == 0)
        g_ptr_array_add(rings, ring_of_box(box_between(front.from, front_point(&front, 1, usual_depth(&front)))));
    return rings;
}

/* About `count` places, in staggered rows. A half turn of the table leaves the rows as they are, so that like zones are
 * served alike. */
static void add_zone_lookouts(Path *eyes, const Path *zone, Point centre, int count)
{
    const int before = eyes->count;
    const double step = sqrt(ring_area(zone) / count);
    const Box box = path_bounds(zone);
    for (int row = (int)floor((box.y0 - centre.y) / step); centre.y + row * step < box.y1; row++) {
        for (int file = (int)floor((box.x0 - centre.x) / step); centre.x + file * step < box.x1; file++) {
            const Point eye = point_step(centre, (Point){file + 0.5 * abs(row % 2), row}, step);
            if (ring_depth(zone, eye) > 1)
                path_add(eyes, eye);
        }
    }
    if (eyes->count == before)
        path_add(eyes, ring_pole(zone));
}

static Path *list_lookouts(const Table *table, int force, int files)
{
    enum { RANKS = 3 };
    Path *eyes = path_new();
    int zones = 0;
    FOR_EACH_IN (const Zone, zone, table->deployment.zones)
        zones += zone->force == force;
    FOR_EACH_IN (const Zone, zone, table->deployment.zones)
        if (zone->force == force)
            add_zone_lookouts(eyes, zone->outline, box_centre(battle_bounds(&table->battle)),
                              MAX(1, RANKS * files / zones));
    const Front front = battle_front(&table->battle, force);
    for (int rank = 0; rank < RANKS && zones == 0; rank++)
        for (int file = 0; file < files; file++)
            path_add(eyes, front_point(&front, (file + (rank + 0.5) / RANKS) / files,
                                       usual_depth(&front) * (rank + 0.9) / RANKS));
    return eyes;
}

static bool can_stand(const Table *table, int force, Point point)
{
    FOR_EACH (const Feature, feature, table->features) {
        const Terrain *terrain = feature->terrain;
        const bool sails =
            terrain->water && (table->battle.forces[force].afloat || terrain_has(terrain, TRAIT_COASTAL));
        if (!terrain->passable && !sails && table_covers(table, feature, point))
            return false;
    }
    return true;
}

Raster *sight_of_force(const Table *table, const Skyline *skyline, int force, double height_ft, int files)
{
    g_autoptr(Path) eyes = list_lookouts(table, force, files);
    Raster *view = raster_like(skyline->ground, 0);
    int lookouts = 0;
    for (const Point *eye = eyes->at; eye < eyes->at + eyes->count; eye++) {
        if (!can_stand(table, force, *eye) || is_screened(skyline, raster_index(view, *eye)))
            continue;
        g_autoptr(Raster) seen = sight_from(skyline, *eye, height_ft);
        for (int i = 0; i < raster_size(view); i++)
            view->values[i] += seen->values[i];
        lookouts++;
    }
    for (int i = 0; i < raster_size(view); i++)
        view->values[i] /= MAX(1, lookouts);
    return view;
}

SightShares sight_shares(const Table *table, int force, const Raster *view)
{
    const Front front = battle_front(&table->battle, force);
    const bool zoned = deployment_has_zone(&table->deployment, force);
    double seen = 0, open = 0, far = 0;
    for (int i = 0; i < raster_size(view); i++) {
        seen += view->values[i] > 0;
        const Point at = raster_point(view, i);
        if (zoned ? table_nearest_force(table, at) != force : front_advance(&front, at) > 0.5) {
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
