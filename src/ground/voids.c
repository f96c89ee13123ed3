/* Telling which of the holes in a raster of heights are the sea. */
#include "ground/surface.h"

#define SHORE_M 10.0    /* above the sea */
#define LEAST_SHORE 0.4 /* of a void's rim, for it to be the sea; the rest may be cliffs */

typedef struct {
    double rim, shore; /* how many of its neighbours have heights, and how many of those are low */
    bool reaches_edge;
} VoidRim;

/* Gathers the void that holds `first` in `cells`, and marks them as `seen`. */
static VoidRim gather_void(const Raster *heights, int first, double level_m, GArray *cells, bool *seen)
{
    VoidRim found = {0};
    g_array_set_size(cells, 0);
    g_array_append_val(cells, first);
    seen[first] = true;
    for (int next = 0; next < LENGTH(cells); next++) {
        int neighbours[4];
        const int count = raster_neighbours(heights, g_array_index(cells, int, next), neighbours);
        found.reaches_edge = found.reaches_edge || count < 4;
        for (int i = 0; i < count; i++) {
            const int at = neighbours[i];
            found.rim += !isnan(heights->values[at]);
            found.shore += fabs(heights->values[at] - level_m) < SHORE_M;
            if (isnan(heights->values[at]) && !seen[at]) {
                g_array_append_val(cells, at);
                seen[at] = true;
            }
        }
    }
    return found;
}

void voids_flood(Raster *heights, const bool *covered, SeaLevel sea)
{
    g_autofree bool *seen = g_new(bool, (gsize)raster_size(heights));
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < raster_size(heights); i++)
        seen[i] = !covered[i];
    for (int first = 0; first < raster_size(heights); first++) {
        if (!isnan(heights->values[first]) || seen[first])
            continue;
        const VoidRim found = gather_void(heights, first, sea.height_m, cells, seen);
        if (found.shore > LEAST_SHORE * found.rim || (sea.is_given && found.reaches_edge))
            FOR_EACH_IN (const int, at, cells)
                heights->values[*at] = sea.height_m;
    }
}
