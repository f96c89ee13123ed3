/* A* over the room raster, and then the cells are pulled taut into a few corners. */
#include "place/course.h"

#include "place/leads.h"

static double least_room(const Raster *room, Point from, Point to)
{
    const int steps = 1 + (int)(2 * point_distance(from, to) / room->cell);
    double least = HUGE_VAL;
    for (int i = 0; i <= steps; i++)
        least = MIN(least, raster_sample(room, point_mix(from, to, (double)i / steps)));
    return least;
}

static double comfort(double need)
{
    return need + 55;
}

/* The cells from the goal back to the start, or NULL. */
static Path *search(const Raster *room, int start, int goal, double need)
{
    g_autofree double *cost = g_new0(double, (gsize)raster_size(room)); /* 0 until reached */
    g_autofree int *came_from = g_new0(int, (gsize)raster_size(room));
    g_autofree bool *done = g_new0(bool, (gsize)raster_size(room));
    g_autoptr(GArray) heap = g_array_sized_new(FALSE, FALSE, sizeof(Lead), 1024);
    cost[start] = 1;
    leads_push(heap, (Lead){0, start});
    while (heap->len && !done[goal]) {
        const int cell = leads_pop(heap);
        for (int way = 0; way < 9 && !done[cell]; way++) {
            const int dx = way % 3 - 1, dy = way / 3 - 1, x = cell % room->columns + dx, y = cell / room->columns + dy;
            const int next = y * room->columns + x;
            if (next == cell || x < 0 || y < 0 || x >= room->columns || y >= room->rows ||
                (room->values[next] < need && next != goal))
                continue;
            const bool rim = x < 2 || y < 2 || x >= room->columns - 2 || y >= room->rows - 2;
            const double toll = 1 + 3 * (1 - ease(need, comfort(need), room->values[next])) + (rim ? 6 : 0);
            const double total = cost[cell] + room->cell * (dx && dy ? G_SQRT2 : 1) * toll;
            if (cost[next] == 0 || total < cost[next]) {
                cost[next] = total;
                came_from[next] = cell;
                leads_push(
                    heap,
                    (Lead){total + 1.3 * point_distance(raster_point(room, next), raster_point(room, goal)), next});
            }
        }
        done[cell] = true;
    }
    if (!done[goal])
        return NULL;
    Path *cells = path_new();
    for (int cell = goal; cell != start; cell = came_from[cell])
        path_add(cells, raster_point(room, cell));
    return cells;
}

bool route_extend(Path *route, const Raster *room, Point goal, double need)
{
    const Point start = path_last(route);
    const double at_ends = MIN(raster_sample(room, start), raster_sample(room, goal));
    if (least_room(room, start, goal) < MIN(need + 20, at_ends - 4)) {
        g_autoptr(Path) cells = search(room, raster_index(room, start), raster_index(room, goal), need);
        if (!cells)
            return false;
        path_reverse(cells);
        /* Cut straight across to each cell in turn, for as long as that is no tighter than the way round. */
        double tightest = MIN(comfort(need), raster_sample(room, start));
        for (int i = 1; i < cells->count - 1; i++) {
            tightest = MIN(tightest, raster_sample(room, cells->at[i]));
            if (least_room(room, path_last(route), cells->at[i]) < tightest - 8 &&
                point_distance(path_last(route), cells->at[i]) > 3 * room->cell) {
                path_add(route, cells->at[i - 1]);
                tightest = MIN(comfort(need), raster_sample(room, cells->at[i - 1]));
            }
        }
    }
    if (point_distance(path_last(route), goal) > 1)
        path_add(route, goal);
    return true;
}
