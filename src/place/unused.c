/* Telling the players why a piece is to be made when the club has one of its kind to spare. */
#include "place/reports.h"

#include "base/words.h"
#include "table/collection.h"

#define SAME_AREA 0.05 /* as a share of the owned piece's */

/* A pin does not say what the roll went by, so this is only what can be seen on the table. */
static const char *why_pinned(const Owned *owned, const Feature *feature)
{
    const Box extent = feature_extent(feature);
    const double gain = box_width(extent) * box_height(extent) / (owned->length_mm * owned->width_mm) - 1;
    return !feature_has(feature, TRAIT_AREA) || fabs(gain) < SAME_AREA ? "the table has a piece of its own shape there"
           : gain < 0                                                  ? "the table has a smaller piece there"
                                                                       : "the table has a larger piece there";
}

static const char *why_unused(const Owned *owned, const Request *request, const Feature *feature)
{
    const Description *entry = request->description;
    if (feature_is_copy(feature) && feature->twin->owned)
        return "a twin must match its fellow";
    if (entry && description_is_pin(entry))
        return why_pinned(owned, feature);
    if (entry && !entry->owned &&
        (request->pinned || entry->length_mm > 0 || entry->hill || description_is_border(entry)))
        return "the scenario lays that without naming a piece";
    const bool linear = terrain_has(owned->terrain, TRAIT_LINEAR) && !request->siting;
    if (linear && ((entry && entry->width_mm > 0) || (request->line && request->line->width_mm > 0)))
        return "the scenario gives that a width of its own";
    if (linear || request->line)
        return "its course needs more lengths than are left";
    if (!request->siting || request->siting->piece->owned)
        return "there is no room for it there";
    if (feature_has(feature, TRAIT_CHANNEL | TRAIT_TRAFFIC))
        return "the lengths that are left do not add up to the size that the method gives";
    const Box extent = feature_extent(feature);
    return owned->length_mm * owned->width_mm > box_width(extent) * box_height(extent)
               ? "it is larger than the method allows there"
               : "it is smaller than the method allows there";
}

static const Request *request_of(const Ground *ground, const Feature *feature)
{
    const Feature *original = feature_is_copy(feature) ? feature->twin : feature;
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (ground_outcome(ground, request)->feature == original)
            return request;
    return NULL;
}

static void note_unused(const Ground *ground, const Owned *owned)
{
    Table *table = ground->table;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    const char *reason = NULL;
    FOR_EACH (const Feature, feature, table->features) {
        const Request *request =
            feature->to_make && terrain_serves(owned->terrain, feature->terrain) ? request_of(ground, feature) : NULL;
        const char *why = request ? why_unused(owned, request, feature) : NULL;
        reason = reason ? reason : why;
        if (why && g_str_equal(why, reason))
            g_ptr_array_add(names, prose("the %s\u00a0(%d)", feature_word(feature, &table->battle), feature->id));
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *list = prose_join((const char *const *)names->pdata, "or");
    const ShortText size = length_size(owned->length_mm, owned->width_mm, table->battle.units);
    if (reason)
        table_note(table, "The club’s %s%s is not used for %s: %s.", owned->name,
                   words_contain(owned->name, size.text) ? "" : short_text(" (%s)", size.text).text, list, reason);
}

void note_unused_pieces(const Ground *ground)
{
    const GArray *collection = ground->preferences->collection;
    g_autofree int *used = collection ? collection_count_used(collection, ground->table) : NULL;
    for (int i = 0; collection && i < LENGTH(collection); i++)
        if (used[i] < g_array_index(collection, Owned, i).count)
            note_unused(ground, &g_array_index(collection, Owned, i));
}
