/* Filling the values that a raster lacks. */
#include "geom/raster.h"

int raster_neighbours(const Raster *raster, int at, int neighbours[4])
{
    const int column = at % raster->columns;
    int count = 0;
    if (column > 0)
        neighbours[count++] = at - 1;
    if (column < raster->columns - 1)
        neighbours[count++] = at + 1;
    if (at >= raster->columns)
        neighbours[count++] = at - raster->columns;
    if (at + raster->columns < raster_size(raster))
        neighbours[count++] = at + raster->columns;
    return count;
}

/* Of the neighbours that are known. */
static double mean_round(const Raster *raster, int at)
{
    int neighbours[4], known = 0;
    double sum = 0;
    for (int i = raster_neighbours(raster, at, neighbours) - 1; i >= 0; i--) {
        sum += isnan(raster->values[neighbours[i]]) ? 0 : raster->values[neighbours[i]];
        known += !isnan(raster->values[neighbours[i]]);
    }
    return sum / known;
}

/* From the rim inward, and then eased until the ridges where two sides met are gone. */
Raster *raster_fill_gaps(Raster *raster)
{
    enum { EASING_ROUNDS = 40 };
    Raster *depths = raster_like(raster, 0);
    g_autofree int *queue = g_new(int, (gsize)raster_size(raster));
    int count = 0;
    for (int i = 0; i < raster_size(raster); i++)
        if (!isnan(raster->values[i]))
            queue[count++] = i;
    const int known = count;
    for (int next = 0; next < count && count < raster_size(raster); next++) {
        int neighbours[4];
        for (int i = raster_neighbours(raster, queue[next], neighbours) - 1; i >= 0; i--) {
            const int at = neighbours[i];
            if (!isnan(raster->values[at]))
                continue;
            raster->values[at] = mean_round(raster, at);
            depths->values[at] = depths->values[queue[next]] + raster->cell;
            queue[count++] = at;
        }
    }
    for (int round = 0; round < EASING_ROUNDS; round++)
        for (int i = known; i < count; i++)
            raster->values[queue[i]] = mean_round(raster, queue[i]);
    return depths;
}
