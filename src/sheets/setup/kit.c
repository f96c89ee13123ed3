#include "sheets/setup/kit.h"

#include "base/words.h"
#include "sheets/sheet.h"
#include "sheets/sheets.h"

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
                                feature->force >= 0 ? feature->terrain->points : 0});
        if (feature->terrain->painter == PAINTER_WOODED_CONTOURS && !feature->owned)
            add_item(kit, (KitItem){.name = g_strdup("trees for a hill"), .count = 1});
    }
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        add_item(kit, (KitItem){.name = g_strdup(CROSSING_NAMES[crossing->kind]), .count = 1});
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

static int by_name(const void *a, const void *b)
{
    return g_ascii_strcasecmp((*(KitItem *const *)a)->name, (*(KitItem *const *)b)->name);
}

void print_packing_list(Document *document, const GPtrArray *tables)
{
    const Table *first = tables->pdata[0], *last = tables->pdata[tables->len - 1];
    g_autoptr(GPtrArray) kit = kit_new();
    FOR_EACH (const Table, table, tables)
        kit_add(kit, table);
    g_ptr_array_sort(kit, by_name);

    Sheet sheet = sheet_new(document, "Packing list", first, NULL);
    g_autofree char *subtitle = prose("For %d table%s laid at the same time, seeds %s to %s", LENGTH(tables),
                                      plural(LENGTH(tables)), first->battle.seed, last->battle.seed);
    sheet_begin(&sheet, sheet_size(&sheet, false), subtitle);
    g_autoptr(Column) column = column_new(document, box_width(sheet.body));
    Grid *grid = grid_new(column, type_body(sheet.theme),
                          (Heading[]){{"Piece", 5, ALIGN_LEFT, true},
                                      {"How many", 1.5, ALIGN_RIGHT, false},
                                      {"Length in all", 2, ALIGN_RIGHT, false},
                                      {"The club owns", 2, ALIGN_RIGHT, false},
                                      {"To make or borrow", 2.5, ALIGN_RIGHT, false},
                                      {0}});
    FOR_EACH (const KitItem, item, kit) {
        const int short_by = item->to_make ? item->count : item->stock ? item->count - item->stock : 0;
        g_autofree char *name = words_capitalise(item->name), *count = prose("%d", item->count);
        g_autofree char *stock = prose("%d", item->stock), *lacking = prose("%d", short_by);
        const ShortText length = length_tape(item->length_mm, first->battle.units);
        grid_row(grid,
                 (const char *[]){name, count, item->length_mm > 0 ? length.text : "", item->stock ? stock : "",
                                  short_by > 0 ? lacking : ""},
                 6);
    }
    grid_finish(grid);
    column_text(column, type_small(sheet.theme), NULL,
                "Bring a tape for each table. Its sheet gives the sizes; for its stencils, run sandtable stencils with "
                "its seed.");
    sheet_flow(&sheet, column, 1);
}
