/* Changes to the pieces that the club owns. */
#include "editor/edits.h"

#include "scenario/read.h"
#include "scenario/write.h"

static const Owned *owned_at(const Change *change, int index)
{
    return &g_array_index(change->board->scenario->preferences.collection, Owned, index);
}

static void copy_in(Change *change)
{
    const Node *typed = draft_get(change->draft, "collection");
    g_autoptr(Node) written = typed && typed->kind != NODE_LIST ? scenario_write(change->board->scenario) : NULL;
    if (written)
        draft_set(change->draft, "collection", node_copy(node_get(written, "collection")));
}

/* A method takes only its own sizes, so under one it is the size of a piece on the table. */
static Point likely_size(const Board *board, const Terrain *terrain)
{
    FOR_EACH (const Feature, feature, board->table->features)
        if (board->scenario->method && feature->terrain == terrain && terrain_has(terrain, TRAIT_AREA) &&
            !feature->owned)
            return (Point){box_width(feature_extent(feature)), box_height(feature_extent(feature))};
    return (Point){terrain_has(terrain, TRAIT_LINEAR) ? MM_PER_FOOT : MIN(terrain->length_mm, MM_PER_FOOT),
                   MIN(terrain->width_mm, 2 * MM_PER_FOOT / 3)};
}

void owning_add(Change *change, const Terrain *terrain)
{
    const Units units = change_battle(change)->units;
    const Point size = point_scale(likely_size(change->board, terrain), 1 / units_mm(units));
    Node *entry = node_new_flow();
    node_set_text(entry, "kind", terrain->id);
    node_set_text(
        entry, "size",
        short_text("%gx%g%s", round(size.x), MAX(1, round(size.y)), choice_name(UNITS_NAMES, (int)units).text).text);
    copy_in(change);
    draft_append(change->draft, "collection", entry);
}

void owning_set(Change *change, int index, const char *key, const Node *value)
{
    const Owned *owned = owned_at(change, index);
    const ShortText path = short_text("collection.%d", index);
    g_autofree char *inner = g_strconcat(path.text, ".", key, NULL);
    copy_in(change);
    if (!draft_set(change->draft, inner, node_copy(value)))
        return;
    /* The new entry's faults are told when the whole text is read. */
    g_autoptr(Report) unheard = report_new();
    g_autofree char *name =
        owned_read_name(unheard, draft_get(change->draft, path.text), owned->terrain, change_battle(change)->units);
    for (int i = 0; name && i < LENGTH(change->entries); i++) {
        if (!change_peek(change, i) || change_peek(change, i)->owned != owned)
            continue;
        if (!g_str_equal(name, owned->name))
            draft_set(change->draft, short_text("features.%d.piece", i).text, node_new_text(name));
        if (g_str_equal(key, "size") && change_peek(change, i)->laid) { /* any outline was of the old size */
            g_clear_pointer(&change_entry(change, i)->outline, path_free);
            stack_clear(&change_entry(change, i)->upper);
        }
    }
}

void owning_remove(Change *change, int index)
{
    const Owned *owned = owned_at(change, index);
    FOR_EACH (const Feature, feature, change->board->table->features) {
        const Description *entry = feature->entry < 0 ? NULL : change_peek(change, feature->entry);
        const bool rolled = entry && entry->pin.rolled;
        if (entry && entry->owned == owned && entry->laid && feature_has(feature, TRAIT_AREA)) {
            shaping_use(change, feature, NULL, NULL);
            change_entry(change, feature->entry)->pin.rolled = rolled;
        }
    }
    for (int i = 0; i < LENGTH(change->entries); i++)
        if (change_peek(change, i) && change_peek(change, i)->owned == owned)
            change_entry(change, i)->owned = NULL;
    copy_in(change);
    if (node_count(draft_get(change->draft, "collection")) > 1)
        draft_set(change->draft, short_text("collection.%d", index).text, NULL);
    else if (draft_set(change->draft, "collection", NULL))
        draft_set(change->draft, "shortage", NULL);
}

void owning_keep_names(Change *change, const GArray *reread)
{
    FOR_EACH (const Description, entry, change->board->scenario->features) {
        const int index = entry->owned ? (int)(entry->owned - owned_at(change, 0)) : -1;
        if (index < 0 || index >= LENGTH(reread) || g_array_index(change->gone, bool, entry->index) ||
            g_str_equal(entry->owned->name, g_array_index(reread, Owned, index).name))
            continue;
        copy_in(change);
        draft_set(change->draft, short_text("collection.%d.name", index).text, node_new_text(entry->owned->name));
    }
}
