#include "table/collection.h"

bool owned_is_used_for(const Owned *owned, const Feature *feature)
{
    return g_strcmp0(owned->name, feature->owned) == 0 && terrain_serves(owned->terrain, feature->terrain);
}

/* Several entries may share a name. The likeliest has pieces left, and is nearest the feature's size. */
static int find_entry(const GArray *collection, const int *used, const Feature *feature)
{
    int best = -1;
    double least = HUGE_VAL;
    for (int i = 0; i < LENGTH(collection); i++) {
        const Owned *owned = &g_array_index(collection, Owned, i);
        if (!owned_is_used_for(owned, feature))
            continue;
        const Box extent = feature_extent(feature);
        const double misfit = feature->path ? fabs(feature->width_mm - owned->width_mm)
                                            : fabs(box_width(extent) - owned->length_mm) +
                                                  fabs(box_height(extent) - owned->width_mm),
                     cost = misfit + LIMIT_TABLE_MAX_MM * (used[i] + feature->owned_count > owned->count);
        best = cost < least ? i : best;
        least = MIN(least, cost);
    }
    return best;
}

int *collection_count_used(const GArray *collection, const Table *table)
{
    int *used = g_new0(int, collection->len + 1);
    FOR_EACH (const Feature, feature, table->features) {
        const int entry = feature->owned ? find_entry(collection, used, feature) : -1;
        if (entry >= 0)
            used[entry] += feature->owned_count;
    }
    return used;
}
