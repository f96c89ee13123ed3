/* Keeping a stream to low ground, on a table that has contours. */
#include "place/course.h"

#include "geom/curve.h"

#define DETOUR_MM 600.0 /* that an end or a stop will move, to lie one layer lower */

/* For each level, how far each cell of a course's room is from it. */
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

/* The lowest level from which a stream there would be clear. */
static int ceiling_at(const Ground *ground, const CoursePlan *plan, Point at)
{
    int ceiling = 0;
    while (ceiling < LENGTH(ground->to_levels) &&
           raster_sample(ground->to_levels->pdata[ceiling], at) < 0.75 * plan->width_mm)
        ceiling++;
    return ceiling;
}

/* The best place within a box, which may be only a stretch of an edge. */
static Point find_low_place(const Ground *ground, const CoursePlan *plan, Point wanted, Box within)
{
    Point best = wanted;
    double least = DETOUR_MM * ceiling_at(ground, plan, wanted);
    for (int i = 0; i < raster_size(plan->room) && least > 0; i++) {
        const Point at = box_clamp(within, raster_point(plan->room, i));
        if (point_distance(at, wanted) >= least || raster_sample(plan->room, at) < 0.65 * plan->width_mm)
            continue;
        /* In the middle of its valley, rather than at the very foot of the slope. */
        const int ceiling = ceiling_at(ground, plan, at);
        const double clear =
                         ceiling < LENGTH(ground->to_levels) ? raster_sample(ground->to_levels->pdata[ceiling], at) : 0,
                     cost = DETOUR_MM * ceiling + point_distance(at, wanted) + 2 * MAX(0, 2.5 * plan->width_mm - clear);
        best = cost < least ? at : best;
        least = MIN(least, cost);
    }
    return best;
}

static Point settle_end(const Ground *ground, const CoursePlan *plan, const End *end)
{
    const Battle *battle = &ground->table->battle;
    if (end->kind != END_EDGE || box_depth(ground->bounds, end->at) >= 1 ||
        (plan->request->line && (plan->request->line->starts_at_via || plan->request->line->ends_at_via)))
        return end->at;
    const Front edge = battle_edge(battle, battle_nearest_edge(battle, end->at));
    return find_low_place(ground, plan, end->at, box_between(front_point(&edge, 0.05, 0), front_point(&edge, 0.95, 0)));
}

Raster *course_settle(Ground *ground, CoursePlan *plan, Path *stops)
{
    if (!ground->to_levels)
        ground->to_levels = measure_levels(ground, plan->room);
    effort_spend(&ground->effort, WORK_ROOM);
    int ceiling = 0;
    for (int side = 0; side < 2; side++) {
        plan->ends[side].at = settle_end(ground, plan, &plan->ends[side]);
        ceiling = MAX(ceiling, ceiling_at(ground, plan, plan->ends[side].at));
    }
    for (int i = 0; i < stops->count; i++) {
        if (plan->anchors->count == 0)
            stops->at[i] = find_low_place(ground, plan, stops->at[i], box_grow(ground->bounds, -2 * plan->width_mm));
        ceiling = MAX(ceiling, ceiling_at(ground, plan, stops->at[i]));
    }
    Raster *room = raster_like(plan->room, 0);
    const Raster *above = ceiling < LENGTH(ground->to_levels) ? ground->to_levels->pdata[ceiling] : plan->room;
    for (int i = 0; i < raster_size(room); i++)
        room->values[i] = MIN(plan->room->values[i], above->values[i]);
    return room;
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
