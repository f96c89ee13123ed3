#include "place/owned.h"

const Owned *owned_at(const Ground *ground, int entry)
{
    return &g_array_index(ground->preferences->collection, Owned, entry);
}

int owned_entries(const Ground *ground)
{
    return ground->preferences->collection ? LENGTH(ground->preferences->collection) : 0;
}

int owned_left(const Ground *ground, int entry)
{
    return owned_at(ground, entry)->count - ground->owned_used[entry];
}

int owned_spare(const Ground *ground, const Request *request, int entry)
{
    return owned_left(ground, entry) / (request->owned_only && request_has_twin(request, ground->task->battle) ? 2 : 1);
}

void owned_take(Ground *ground, Feature *feature, int entry, int count)
{
    feature->to_make = entry < 0 && ground->preferences->collection;
    feature->owned = entry < 0 ? NULL : owned_at(ground, entry)->name;
    feature->owned_count = entry < 0 ? 0 : count;
    if (entry >= 0)
        ground->owned_used[entry] += count;
}

int owned_lengths(const Ground *ground, const Request *request)
{
    const Description *description = request->description;
    if (description && description->owned)
        return (int)(description->owned - owned_at(ground, 0));
    if ((description && description->width_mm > 0) || (request->line && request->line->width_mm > 0))
        return -1;
    int best = -1;
    double most = 0;
    for (int entry = 0; entry < owned_entries(ground); entry++) {
        const double length = owned_left(ground, entry) * owned_at(ground, entry)->length_mm;
        if (owned_at(ground, entry)->terrain == request->terrain && length > most) {
            best = entry;
            most = length;
        }
    }
    return best;
}

void owned_take_lengths(Ground *ground, const Request *request, Feature *feature, int entry)
{
    const int count = entry < 0 ? 0 : (int)ceil(path_length(feature->path) / owned_at(ground, entry)->length_mm);
    owned_take(ground, feature, entry >= 0 && count <= owned_spare(ground, request, entry) ? entry : -1, count);
}

void owned_take_named(Ground *ground, Feature *feature)
{
    if (feature_has(feature, TRAIT_BOUGHT | TRAIT_COASTAL))
        return;
    int entry = feature->owned ? owned_entries(ground) - 1 : -1;
    while (entry >= 0 && !(terrain_serves(owned_at(ground, entry)->terrain, feature->terrain) &&
                           g_str_equal(owned_at(ground, entry)->name, feature->owned) &&
                           owned_left(ground, entry) >= feature->owned_count))
        entry--;
    owned_take(ground, feature, entry, feature->owned_count);
}
