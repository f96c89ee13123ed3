#include "table/collection.h"

#define SPENT_MM 10.0 /* of misfit: enough to choose between entries of one size, and no more */

static bool is_used_for(const Owned *owned, const Feature *feature)
{
    return g_strcmp0(owned->name, feature->owned) == 0 && terrain_serves(owned->terrain, feature->terrain);
}

/* How far its size is from the feature's, in millimetres. */
static double misfit(const Owned *owned, const Feature *feature)
{
    const Box extent = path_extent(feature_whole_outline(feature), feature_pose(feature));
    const double length = feature->path && !feature_overhangs(feature) ? path_length(feature->path) : box_width(extent);
    return fabs(length - feature->owned_count * owned->length_mm) +
           fabs((feature->path ? feature->width_mm : box_height(extent)) - owned->width_mm);
}

/* Of the entries that share its name, the nearest its size, which it adds to `used`; or NULL. */
static const Owned *take_entry(const GArray *collection, int *used, const Feature *feature)
{
    int best = -1;
    double least = HUGE_VAL;
    for (int i = 0; feature->owned && i < LENGTH(collection); i++) {
        const Owned *owned = &g_array_index(collection, Owned, i);
        if (!is_used_for(owned, feature) || owned->count == 0)
            continue;
        const double cost = misfit(owned, feature) + SPENT_MM * (used[i] + feature->owned_count > owned->count);
        best = cost < least ? i : best;
        least = MIN(least, cost);
    }
    if (best < 0)
        return NULL;
    used[best] += feature->owned_count;
    return &g_array_index(collection, Owned, best);
}

int *collection_count_used(const GArray *collection, const Table *table)
{
    int *used = g_new0(int, collection->len + 1);
    FOR_EACH (const Feature, feature, table->features)
        take_entry(collection, used, feature);
    return used;
}

void collection_describe_pieces(const GArray *collection, const Table *table)
{
    if (!collection)
        return;
    g_autofree int *used = g_new0(int, collection->len + 1);
    FOR_EACH (Feature, feature, table->features) {
        const Owned *entry = take_entry(collection, used, feature);
        if (!entry)
            continue;
        feature->owned_size = (Point){entry->length_mm, entry->width_mm};
        feature->owned_stock = 0;
        feature->owned_namesake = false;
        FOR_EACH_IN (const Owned, other, collection) {
            if (!is_used_for(other, feature))
                feature->owned_namesake |= g_str_equal(other->name, entry->name);
            else if (other->length_mm == entry->length_mm && other->width_mm == entry->width_mm)
                feature->owned_stock += other->count;
        }
    }
}
