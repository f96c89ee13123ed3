/* Keeping a stream to low ground, on a table that has contours. A search over the room's cells finds the lowest way
 * that never climbs, and the course is then wound within a corridor along that. */
#include "place/course.h"

#include "geom/curve.h"
#include "place/leads.h"

enum { CORRIDOR_CELLS = 8, STEP_CELLS = 3 }; /* to each side of the way; and along it, where it may cross a contour */

#define LAYER_TOLL 1.5 /* a way one layer lower is worth this much more of its length */
#define STRAY_MM 400.0 /* to lie this far from where it was wanted doubles a step's cost */
#define CLIMB_MM 1e7   /* what it costs a lenient course to go up a layer, which it does only if it must */
#define BRINK_TOLL 4.0 /* for running along a contour, or along the table's edge */

typedef struct {
    const Ground *ground;
    const CoursePlan *plan;
    int *heights;  /* of each cell, in layers */
    Raster *tolls; /* for each millimetre; less than 0 where it cannot go */
} Descent;

/* For each level, how far each cell of a course's room is from it; and less than 0 on it. */
static GPtrArray *measure_levels(const Ground *ground, const Raster *room)
{
    enum { REACH_MM = 170 };
    GPtrArray *distances = g_ptr_array_new_with_free_func((GDestroyNotify)raster_free);
    FOR_EACH (const GPtrArray, level, ground->levels) {
        Raster *own = raster_like(room, REACH_MM);
        g_autoptr(GPtrArray) lines = level_contours(level, ground->bounds);
        FOR_EACH (const Path, line, lines) {
            g_autoptr(Path) coarse = curve_simplify(line, room->cell / 10);
            for (int i = 1; i < coarse->count; i++)
                raster_keep_off_side(own, coarse->at[i - 1], coarse->at[i], 0,
                                     box_grow(box_between(coarse->at[i - 1], coarse->at[i]), REACH_MM));
        }
        for (int i = 0; i < raster_size(own); i++)
            if (levels_find(ground->levels, (int)level_at,
                            box_clamp(box_grow(ground->bounds, -1), raster_point(own, i))))
                own->values[i] *= -1;
        g_ptr_array_add(distances, own);
    }
    return distances;
}

static void weigh_cells(const Descent *descent)
{
    const CoursePlan *plan = descent->plan;
    g_autoptr(Path) wanted = path_of(&plan->ends[0].at, 1);
    for (int i = 0; i <= plan->stops->count; i++)
        path_add(wanted, i < plan->stops->count ? plan->stops->at[i] : plan->ends[1].at);
    for (int i = 0; i < raster_size(plan->room); i++) {
        const Point at = raster_point(plan->room, i);
        double clear = box_depth(descent->ground->bounds, at) - plan->room->cell;
        FOR_EACH (const Raster, level, descent->ground->to_levels) {
            descent->heights[i] += level->values[i] < 0;
            clear = MIN(clear, fabs(level->values[i]));
        }
        /* A spring lies in something, which takes the room. */
        const bool open =
            plan->room->values[i] >= 0.65 * plan->width_mm ||
            MIN(point_distance(at, wanted->at[0]), point_distance(at, path_last(wanted))) < 2 * plan->width_mm;
        descent->tolls->values[i] = !open ? -1
                                          : 1 + LAYER_TOLL * descent->heights[i] +
                                                path_distance(wanted, at, false) / STRAY_MM +
                                                BRINK_TOLL * (1 - ease(0, plan->width_mm + 50, clear));
    }
}

/* Where an end may lie: along its edge, or only where it is. */
static Box reach_of(const Descent *descent, const End *end)
{
    const Battle *battle = &descent->ground->table->battle;
    const Line *line = descent->plan->request->line;
    if (end->kind != END_EDGE || box_depth(descent->ground->bounds, end->at) >= 1 || descent->plan->folded ||
        (line && (line->starts_at_via || line->ends_at_via)))
        return box_around(end->at, 0, 0);
    const Front edge = battle_edge(battle, battle_nearest_edge(battle, end->at));
    return box_between(front_point(&edge, 0.06, 0), front_point(&edge, 0.94, 0));
}

static bool is_at(const Raster *raster, int cell, Box place)
{
    return raster_index(raster, box_clamp(place, raster_point(raster, cell))) == cell;
}

/* Appends the cells of the cheapest way from one place to another, and returns its cost; or HUGE_VAL. */
static double descend(const Descent *descent, Box from, Box to, GArray *way)
{
    const Raster *tolls = descent->tolls;
    g_autoptr(Raster) costs = raster_like(tolls, HUGE_VAL);
    g_autofree int *came_from = g_new0(int, (gsize)raster_size(tolls));
    g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Lead));
    effort_spend(&descent->ground->effort, WORK_ROOM);
    for (int cell = 0; cell < raster_size(tolls); cell++) {
        came_from[cell] = -1;
        if (is_at(tolls, cell, from) && tolls->values[cell] > 0)
            leads_push(heap, (Lead){costs->values[cell] = 0, cell});
    }
    while (heap->len) {
        const int cell = leads_pop(heap);
        if (is_at(tolls, cell, to)) {
            const guint start = way->len;
            for (int back = cell; back >= 0; back = came_from[back])
                g_array_insert_val(way, start, back);
            return costs->values[cell];
        }
        for (int i = 0; i < 9; i++) {
            const int dx = i % 3 - 1, dy = i / 3 - 1, x = cell % tolls->columns + dx, y = cell / tolls->columns + dy,
                      next = y * tolls->columns + x;
            if (x < 0 || y < 0 || x >= tolls->columns || y >= tolls->rows || tolls->values[next] < 0)
                continue;
            const int rise = MAX(0, descent->heights[next] - descent->heights[cell]);
            if (rise && !descent->plan->lenient)
                continue;
            const double cost =
                costs->values[cell] + tolls->cell * (dx && dy ? G_SQRT2 : 1) * tolls->values[next] + rise * CLIMB_MM;
            if (cost < costs->values[next]) {
                came_from[next] = cell;
                leads_push(heap, (Lead){costs->values[next] = cost, next});
            }
        }
    }
    return HUGE_VAL;
}

static bool has_fixed_stops(const CoursePlan *plan)
{
    return plan->anchors->count || plan->folded;
}

/* The cells from the end on that side to the other, by any stops that are fixed. */
static GArray *find_way(const Descent *descent, int side, double *cost)
{
    const CoursePlan *plan = descent->plan;
    const int stops = has_fixed_stops(plan) ? plan->stops->count : 0;
    GArray *way = g_array_new(FALSE, FALSE, sizeof(int));
    Box from = reach_of(descent, &plan->ends[side]);
    *cost = 0;
    for (int i = 0; i <= stops && *cost < HUGE_VAL; i++) {
        const Box to = i < stops ? box_around(plan->stops->at[side ? stops - 1 - i : i], 0, 0)
                                 : reach_of(descent, &plan->ends[!side]);
        *cost += descend(descent, from, to, way);
        from = to;
    }
    return way;
}

static int cell_on(const GArray *way, int index)
{
    return g_array_index(way, int, CLAMP(index, 0, LENGTH(way) - 1));
}

/* The plan's room, near the way and at the height that the way has there. */
static Raster *corridor_along(const Descent *descent, const GArray *way)
{
    const Raster *whole = descent->plan->room;
    const GPtrArray *levels = descent->ground->to_levels;
    Raster *room = raster_like(whole, -1);
    g_autoptr(Raster) nearest = raster_like(whole, CORRIDOR_CELLS);
    for (int i = 0; i < LENGTH(way); i++) {
        const int column = cell_on(way, i) % whole->columns, row = cell_on(way, i) / whole->columns,
                  before = descent->heights[cell_on(way, i - STEP_CELLS)],
                  after = descent->heights[cell_on(way, i + STEP_CELLS)], own = descent->heights[cell_on(way, i)],
                  high = MAX(own, MAX(before, after)), low = MIN(own, MIN(before, after));
        const Raster *above = high < LENGTH(levels) ? levels->pdata[high] : NULL,
                     *under = low ? levels->pdata[low - 1] : NULL;
        for (int y = MAX(0, row - CORRIDOR_CELLS); y < MIN(whole->rows, row + CORRIDOR_CELLS); y++) {
            for (int x = MAX(0, column - CORRIDOR_CELLS); x < MIN(whole->columns, column + CORRIDOR_CELLS); x++) {
                const int cell = y * whole->columns + x;
                const double distance = point_length((Point){x - column, y - row});
                if (distance >= nearest->values[cell])
                    continue;
                nearest->values[cell] = distance;
                room->values[cell] = MIN(whole->values[cell], MIN(above ? above->values[cell] : HUGE_VAL,
                                                                  under ? -under->values[cell] : HUGE_VAL));
            }
        }
    }
    return room;
}

Raster *course_settle(Ground *ground, CoursePlan *plan, Path *stops, bool *must_climb)
{
    if (!ground->to_levels)
        ground->to_levels = measure_levels(ground, plan->room);
    g_autofree int *heights = g_new0(int, (gsize)raster_size(plan->room));
    g_autoptr(Raster) tolls = raster_like(plan->room, 0);
    const Descent descent = {ground, plan, heights, tolls};
    weigh_cells(&descent);
    double costs[2] = {HUGE_VAL, HUGE_VAL};
    const bool either_way = plan->ends[0].kind == END_EDGE && box_depth(ground->bounds, plan->ends[1].at) < 1;
    g_autoptr(GArray) forth = find_way(&descent, 0, &costs[0]),
                      back = either_way ? find_way(&descent, 1, &costs[1]) : NULL;
    const int source = back && costs[1] < costs[0];
    const GArray *way = source ? back : forth;
    if (costs[source] == HUGE_VAL)
        return NULL;
    *must_climb = costs[source] >= CLIMB_MM;
    for (int side = 0; side < 2; side++)
        plan->ends[side].at = box_clamp(reach_of(&descent, &plan->ends[side]),
                                        raster_point(tolls, cell_on(way, side == source ? 0 : LENGTH(way))));
    if (!has_fixed_stops(plan)) {
        stops->count = 0;
        path_add(stops, raster_point(tolls, cell_on(way, LENGTH(way) / 2)));
    }
    return corridor_along(&descent, way);
}

bool course_climbs(const Ground *ground, const Path *path, bool either_way)
{
    const Box inner = box_grow(ground->bounds, -1);
    bool rises = false, falls = false;
    for (int i = 0, before = 0; i < path->count; i++) {
        const int height = levels_height(ground->levels, box_clamp(inner, path->at[i]));
        rises = rises || (i && height > before);
        falls = falls || height < before;
        before = height;
    }
    return rises && (falls || !either_way);
}
