#include "sheets/setup/packing.h"

#include "base/words.h"
#include "sheets/setup/kit.h"
#include "sheets/sheet.h"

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
                          (Heading[]){{"Piece", 3.6, ALIGN_LEFT, true},
                                      {"Size", 4, ALIGN_LEFT, false},
                                      {"How many", 1.5, ALIGN_RIGHT, false},
                                      {"Length in all", 2, ALIGN_RIGHT, false},
                                      {"The club owns", 2, ALIGN_RIGHT, false},
                                      {"To make or borrow", 2.5, ALIGN_RIGHT, false},
                                      {0}});
    FOR_EACH (const KitItem, item, kit) {
        const int short_by = item->to_make ? item->count : item->stock ? item->count - item->stock : 0;
        g_autofree char *name = words_capitalise(item->name), *count = prose("%d", item->count);
        g_autofree char *stock = prose("%d", item->stock), *lacking = prose("%d", short_by),
                        *sizes = kit_sizes(item, first->battle.units);
        const ShortText length = length_tape(item->length_mm, first->battle.units);
        grid_row(grid,
                 (const char *[]){name, sizes, count, item->length_mm > 0 ? length.text : "", item->stock ? stock : "",
                                  short_by > 0 ? lacking : ""},
                 6);
    }
    grid_finish(grid);
    column_text(
        column, type_small(sheet.theme), NULL,
        "Bring a tape for each table. Its sheet gives each piece’s size; for its stencils, run sandtable stencils with "
        "its seed.");
    sheet_flow(&sheet, column, 1);
}
