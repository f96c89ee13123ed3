/* The packing list for an event. */
#include "base/words.h"
#include "sheets/phrases.h"
#include "sheets/setup/kit.h"
#include "sheets/setup/setup.h"
#include "sheets/sheet.h"

/* Of one kind, how many sizes get a row each; more are gathered into bands of length. */
enum { MOST_SIZES = 8, MOST_ODD_SIZES = 4 /* where most are wanted only once */ };

/* One piece, or all of one table's lengths of something. */
typedef struct {
    const KitItem *item;
    Point size; /* 0 if it has none */
    int count, table;
    int band; /* pieces of one kind that share this share a row; −1 if they must share their size too */
} Entry;

/* By kind, and then from the largest down. */
static int by_kind_and_size(const void *a, const void *b)
{
    const Entry *first = a, *second = b;
    const int by_kind = kit_compare(first->item, second->item);
    const double by_size =
        first->size.x != second->size.x ? second->size.x - first->size.x : second->size.y - first->size.y;
    return by_kind ? by_kind : (by_size > 0) - (by_size < 0);
}

static void add_entries(GArray *entries, const GPtrArray *kit, int table)
{
    FOR_EACH (const KitItem, item, kit) {
        if (item->sizes->count == 0)
            g_array_append_vals(entries, &(Entry){item, {0, 0}, item->count, table, -1}, 1);
        for (int i = 0; i < item->sizes->count; i++)
            g_array_append_vals(entries, &(Entry){item, item->sizes->at[i], 1, table, -1}, 1);
    }
}

/* The entries are sorted. Each band is a third longer than the one below. */
static void gather_bands(GArray *entries)
{
    const Entry *end = &g_array_index(entries, Entry, entries->len);
    for (Entry *first = &g_array_index(entries, Entry, 0), *next = first; first < end; first = next) {
        int sizes = 0;
        for (; next < end && kit_compare(first->item, next->item) == 0; next++)
            sizes += next == first || by_kind_and_size(next - 1, next) != 0;
        const int most = next - first < 2L * sizes ? MOST_ODD_SIZES : MOST_SIZES;
        for (Entry *entry = first; entry < next && sizes > most; entry++)
            entry->band = (int)(log(MAX(entry->size.x, 1)) / log(4.0 / 3));
    }
}

static char *describe_size(const KitItem *item, Box sizes, Units units)
{
    if (item->width_mm > 0 || item->points || item->sizes->count == 0)
        return kit_sizes(item, units);
    const ShortText least = length_size_fine(sizes.x0, sizes.y0, units),
                    most = length_size_fine(sizes.x1, sizes.y1, units);
    return g_str_equal(least.text, most.text) ? g_strdup(least.text) : prose("%s to %s", least.text, most.text);
}

/* Returns the first entry that is not in the row. `stock` is how many of the club's are left. */
static const Entry *add_row(Grid *grid, const Entry *first, const Entry *end, int tables, Units units, int *stock)
{
    enum { MOST_LISTED_CHARS = 60 };
    const KitItem *item = first->item;
    g_autofree bool *needs = g_new0(bool, (gsize)tables);
    Box sizes = BOX_EMPTY;
    double length_mm = 0;
    int count = 0, needing = 0;
    const Entry *entry = first;
    for (; entry < end && entry->band == first->band &&
           (first->band < 0 ? by_kind_and_size(first, entry) : kit_compare(item, entry->item)) == 0;
         entry++) {
        count += entry->count;
        length_mm += entry->item->length_mm;
        sizes = box_include(sizes, entry->size);
        needing += !needs[entry->table];
        needs[entry->table] = true;
    }
    const int owned = MIN(*stock, count), short_by = item->to_make || item->stock ? count - owned : 0;
    *stock -= owned;
    g_autofree char *which = phrase_runs(needs, tables, 1, 2);
    g_autofree char *name = words_capitalise(item->name), *size = describe_size(item, sizes, units);
    grid_row(grid,
             NAMES(name, size, short_text("%d", count).text, length_mm > 0 ? length_tape(length_mm, units).text : "",
                   item->stock ? short_text("%d", item->stock).text : "",
                   short_by ? short_text("%d", short_by).text : "", " ",
                   strlen(which) > MOST_LISTED_CHARS ? short_text("%d of them", needing).text : which),
             6);
    return entry;
}

static void add_rows(Column *column, const GArray *entries, int tables, Units units)
{
    Grid *grid = grid_new(column, column->body,
                          (Heading[]){{"Piece", 3.6, ALIGN_LEFT, true},
                                      {"Size", 3.6, ALIGN_LEFT, false},
                                      {"How many", 1.6, ALIGN_RIGHT, false},
                                      {"Length in all", 1.9, ALIGN_RIGHT, false},
                                      {"The club owns", 1.9, ALIGN_RIGHT, false},
                                      {"To make or borrow", 1.9, ALIGN_RIGHT, false},
                                      {" ", 0.4, ALIGN_LEFT, false},
                                      {"For tables", 2.6, ALIGN_LEFT, false},
                                      {0}});
    const Entry *first = &g_array_index(entries, Entry, 0), *end = first + entries->len;
    int stock = 0;
    for (const Entry *entry = first; entry < end; entry = add_row(grid, entry, end, tables, units, &stock))
        if (entry == first || kit_compare(entry[-1].item, entry->item) != 0)
            stock = entry->item->stock;
    grid_drop_empty_cells(grid);
    grid_finish(grid);
}

void print_packing_list(Document *document, const GPtrArray *tables, bool shared, bool stencils_follow)
{
    const Table *first = tables->pdata[0], *last = tables->pdata[tables->len - 1];
    g_autoptr(GPtrArray) kits = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GArray) entries = g_array_sized_new(FALSE, FALSE, sizeof(Entry), 1);
    bool stencils = false;
    FOR_EACH (const Table, table, tables) {
        FOR_EACH (const Feature, feature, table->features)
            stencils = stencils || feature_has_stencil(feature);
        g_ptr_array_add(kits, kit_new(table));
        add_entries(entries, kits->pdata[table_at], (int)table_at);
    }
    g_array_sort(entries, by_kind_and_size);
    gather_bands(entries);

    Sheet sheet = sheet_new(document, "Packing list", first, NULL);
    g_autofree char *subtitle = prose("For %d table%s laid at the same time, seeds %s to %s", LENGTH(tables),
                                      plural(LENGTH(tables)), first->battle.seed, last->battle.seed);
    sheet_begin(&sheet, sheet_size(&sheet, false), subtitle);
    g_autoptr(Column) column = sheet_column(&sheet, 1, NULL);
    add_rows(column, entries, LENGTH(tables), first->battle.units);
    column_text(column, column->small, NULL,
                "Bring a tape for each table. Its numbered sheet follows, and gives each piece’s size and place.%s%s",
                shared ? " The tables share the club’s pieces, so a table’s seed alone would lay it differently." : "",
                !stencils ? ""
                : stencils_follow
                    ? " For a standard hill, print the stencils of any battle that has it. Any other stencils follow "
                      "the last table."
                    : " For its stencils, give the battle the seed at the foot of that sheet, and then print them.");
    sheet_flow(&sheet, column);
}
