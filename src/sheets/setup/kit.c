#include "sheets/setup/kit.h"

static void item_free(void *data)
{
    g_free(((KitItem *)data)->name);
    g_free(data);
}

GPtrArray *kit_new(void)
{
    return g_ptr_array_new_with_free_func(item_free);
}

/* Takes the item's name. */
static void add_item(GPtrArray *kit, KitItem item)
{
    FOR_EACH (KitItem, old, kit) {
        if (g_str_equal(old->name, item.name) && old->to_make == item.to_make && old->stock == item.stock) {
            old->count += item.count;
            old->length_mm += item.length_mm;
            g_free(item.name);
            return;
        }
    }
    g_ptr_array_add(kit, g_memdup2(&item, sizeof item));
}

static char *name_of(const Battle *battle, const Feature *feature)
{
    if (feature->owned)
        return g_strdup(feature->owned);
    if (feature_is_standard(feature))
        return prose("standard hill\u00a0%s", feature->piece);
    return prose("%s%s", feature_word(feature, battle), feature->stack.count ? " (stencil)" : "");
}

void kit_add(GPtrArray *kit, const Table *table)
{
    FOR_EACH (const Feature, feature, table->features) {
        add_item(kit, (KitItem){name_of(&table->battle, feature), feature->owned ? feature->owned_count : 1,
                                feature->path && !feature->owned ? path_length(feature->path) : 0,
                                feature->owned ? feature->owned_stock : 0, feature->to_make,
                                feature_is_wall(feature) ? feature->terrain->points : 0});
        if (feature->terrain->painter == PAINTER_WOODED_CONTOURS && !feature->owned)
            add_item(kit, (KitItem){.name = g_strdup("trees for a hill"), .count = 1});
    }
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        add_item(kit, (KitItem){.name = g_strdup(CROSSING_NAMES[crossing->kind]), .count = 1});
    if (table->deployment.objectives->len)
        add_item(kit, (KitItem){.name = g_strdup("objective marker"), .count = LENGTH(table->deployment.objectives)});
    if (table->battle.weather[WEATHER_DUST])
        add_item(kit, (KitItem){.name = g_strdup("dust markers"), .count = 1});
}

char *kit_describe(const KitItem *item, Units units)
{
    if (item->length_mm > 0)
        return prose("%s of %s", length_tape(ceil(item->length_mm / units_mm(units)) * units_mm(units), units).text,
                     item->name);
    if (item->points)
        return prose("%d\u00a0×\u00a0%s (%d points)", item->count, item->name, item->count * item->points);
    return item->count > 1 ? prose("%d\u00a0×\u00a0%s", item->count, item->name) : g_strdup(item->name);
}
