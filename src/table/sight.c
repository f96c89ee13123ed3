#include "table/sight.h"

#include "geom/region.h"

static void raise_ground(Relief *relief, const Feature *feature, double layer_ft)
{
    if (feature->terrain->depth_ft > 0)
        field_fill(relief->ground, feature->outline, -feature->terrain->depth_ft);
    for (int i = 0; i < feature->stack.count; i++)
        field_fill(relief->ground, feature->stack.layers[i], (i + 1) * layer_ft);
}

/* Figures in a wood's edge see and are seen, so only its heart is a screen. Beside a table edge, it has no edge. */
static void raise_screen(Relief *relief, const Feature *feature, Box table)
{
    g_autoptr(Region) outside = region_of_box(table);
    region_cut_ring(outside, feature->outline);
    g_autoptr(Region) fringe = region_grow(outside, feature->terrain->edge_mm, CORNERS_ROUND);
    g_autoptr(Region) whole = region_new(feature->outline);
    g_autoptr(Region) heart = region_subtract(whole, fringe);
    g_autoptr(GPtrArray) parts = region_parts(heart);
    FOR_EACH (const Path, part, parts)
        field_fill(relief->screen, part, feature->terrain->screen_ft);
}

Relief relief_new(const Battlefield *field, int cells)
{
    /* Heights are taken at the middles of the cells, so that none lies on a table edge. */
    const Box table = brief_table(&field->brief);
    const double cell = box_width(table) / cells;
    const Box middles =
        box_at(cell / 2, cell / 2, (cells - 1) * cell, (floor(box_height(table) / cell + 0.49) - 1) * cell);
    Relief relief = {field_new(middles, cell, 0), field_new(middles, cell, 0)};
    FOR_EACH (const Feature, feature, field->features) {
        raise_ground(&relief, feature, field->rules->layer_ft);
        if (feature->terrain->screen_ft > 0)
            raise_screen(&relief, feature, table);
    }
    for (int i = 0; i < field_size(relief.screen); i++)
        relief.screen->values[i] += relief.ground->values[i];
    return relief;
}

void relief_clear(Relief *relief)
{
    g_clear_pointer(&relief->ground, field_free);
    g_clear_pointer(&relief->screen, field_free);
}

static Field *blank_like(const Field *field)
{
    return field_new(field_box(field), field->cell, 0);
}

static bool is_screened(const Relief *relief, int index)
{
    return relief->screen->values[index] > relief->ground->values[index];
}

/* Walks from the eye to a cell on the rim, keeping the steepest slope met so far: a head above that slope is seen. */
static void cast(const Relief *relief, int eye, int column, int row, double height_ft, Field *seen)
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

Field *sight_from(const Relief *relief, Point eye, double height_ft)
{
    Field *seen = blank_like(relief->ground);
    const int index = field_index(seen, eye);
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

Box sight_deployment(const Brief *brief, int force)
{
    const Front front = brief_front(brief, force);
    return box_include(box_include(BOX_EMPTY, front.from), front_point(&front, 1, deployment_depth(&front)));
}

static bool can_stand(const Battlefield *field, int force, Point point)
{
    FOR_EACH (const Feature, feature, field->features) {
        const Terrain *terrain = feature->terrain;
        const bool sails = terrain->water && (field->brief.forces[force].afloat || terrain->shape == SHAPE_SEA);
        if (!terrain->passable && !sails && ring_contains(feature->outline, point))
            return false;
    }
    return true;
}

Field *sight_of_force(const Battlefield *field, const Relief *relief, int force, double height_ft, int files)
{
    enum { RANKS = 3 };
    const Front front = brief_front(&field->brief, force);
    Field *view = blank_like(relief->ground);
    int lookouts = 0;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int file = 0; file < files; file++) {
            const Point eye = front_point(&front, (file + (rank + 0.5) / RANKS) / files,
                                          deployment_depth(&front) * (rank + 0.9) / RANKS);
            if (!can_stand(field, force, eye) || is_screened(relief, field_index(view, eye)))
                continue;
            g_autoptr(Field) seen = sight_from(relief, eye, height_ft);
            for (int i = 0; i < field_size(view); i++)
                view->values[i] += seen->values[i];
            lookouts++;
        }
    }
    for (int i = 0; i < field_size(view); i++)
        view->values[i] /= MAX(1, lookouts);
    return view;
}

SightShares sight_shares(const Brief *brief, int force, const Field *view)
{
    const Front front = brief_front(brief, force);
    double seen = 0, open = 0, far = 0;
    for (int i = 0; i < field_size(view); i++) {
        seen += view->values[i] > 0;
        if (front_advance(&front, field_point(view, i)) > 0.5) {
            open += view->values[i];
            far++;
        }
    }
    return (SightShares){seen / field_size(view), open / MAX(1, far)};
}

GPtrArray *sight_hidden(const Field *view, double share)
{
    /* A border of copies carries the contours out to the table's edge. */
    g_autoptr(Field) hidden = field_new(box_grow(field_box(view), view->cell), view->cell, 0);
    for (int i = 0; i < field_size(hidden); i++)
        hidden->values[i] = view->values[field_index(view, field_point(hidden, i))] <= share;
    field_blur(hidden);
    return field_contours(hidden, 0.5);
}
