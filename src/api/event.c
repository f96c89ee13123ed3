/* Where a club lays only what it owns, and the tables would together take more than that, the pieces are dealt out like
 * cards. What a table leaves goes back for those that follow. */
#include "api/event.h"

#include "table/collection.h"

void event_clear(Event *event)
{
    g_clear_pointer(&event->tables, g_ptr_array_unref);
}

/* How many of each entry the club has. */
static int *count_stock(const GArray *collection)
{
    int *stock = g_new0(int, collection->len + 1);
    for (int i = 0; i < LENGTH(collection); i++)
        stock[i] = g_array_index(collection, Owned, i).count;
    return stock;
}

/* False if the table takes more than is left. */
static bool take_from(int *left, const GArray *collection, const Table *table)
{
    g_autofree int *used = collection_count_used(collection, table);
    bool enough = true;
    for (int i = 0; i < LENGTH(collection); i++) {
        left[i] -= used[i];
        enough = enough && left[i] >= 0;
    }
    return enough;
}

static bool needs_sharing(Job *job, const Scenario *scenario, int count)
{
    const GArray *collection = scenario->preferences.collection;
    if (!scenario->redraw)
        return false;
    g_autofree int *left = count_stock(collection);
    for (int i = 0; i < count; i++) {
        g_autoptr(Report) unheard = report_new();
        g_autoptr(Table) table = job_roll_in_series(job, unheard, i, SERIES_EVENT);
        if (table && !take_from(left, collection, table))
            return true;
        job_progress(job, "counting the pieces of table", i + 1, count);
    }
    return false;
}

/* How many the scenario asks for by `piece`. Those are on every table, and the packing list says what to borrow. */
static int count_named(const Scenario *scenario, const Owned *owned)
{
    int count = 0;
    FOR_EACH (const Description, description, scenario->features) {
        if (description->owned != owned)
            continue;
        count += description->features->len ? 0 : description->count;
        FOR_EACH (const Feature, feature, description->features)
            count += feature->owned_count;
    }
    return count;
}

/* Sets the scenario's collection to the first hand of `tables`. Twins are dealt in pairs; and the lengths of a river or
 * road are no use apart, so they go whole to the first table that needs them. */
static void deal_share(const Scenario *scenario, const int *left, int tables)
{
    const GArray *collection = scenario->preferences.collection;
    const int each = scenario->battle.symmetry == SYMMETRY_NONE ? 1 : 2;
    int dealt = 0;
    for (int terrain = 0; terrain < scenario->rules->terrain_count; terrain++) {
        for (int i = 0; i < LENGTH(collection); i++) {
            Owned *owned = &g_array_index(collection, Owned, i);
            if (rules_index(scenario->rules, owned->terrain) != terrain)
                continue;
            int share = terrain_has(owned->terrain, TRAIT_CHANNEL | TRAIT_TRAFFIC) ? left[i] : 0;
            for (int rest = left[i] - share; rest > 0; rest -= each)
                share += dealt++ % tables == 0 ? each : 0;
            owned->count = MAX(MIN(share, left[i]), MIN(each * count_named(scenario, owned), owned->count));
        }
    }
}

/* Gives the scenario its whole collection again, and tells the table's features how many of each the club has. */
static void restore_stock(const Scenario *scenario, const int *stock, const Table *table)
{
    const GArray *collection = scenario->preferences.collection;
    for (int i = 0; i < LENGTH(collection); i++)
        g_array_index(collection, Owned, i).count = stock[i];
    if (table)
        collection_describe_pieces(collection, table);
}

static GPtrArray *roll_sharing(Job *job, const GArray *collection, int count)
{
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)table_free);
    g_autofree int *stock = count_stock(collection), *left = count_stock(collection);
    for (int i = 0; i < count; i++) {
        const Scenario *scenario = job_scenario_in_series(job, i);
        deal_share(scenario, left, count - i);
        Table *table = job_roll_in_series(job, job->report, i, SERIES_EVENT);
        if (table)
            take_from(left, scenario->preferences.collection, table);
        restore_stock(scenario, stock, table);
        if (!table)
            return NULL;
        g_ptr_array_add(tables, table);
        job_progress(job, "rolling table", i + 1, count);
    }
    return g_steal_pointer(&tables);
}

Event event_roll(Job *job, int count)
{
    const Scenario *scenario = input_scenario(&job->input, job->report);
    if (scenario && needs_sharing(job, scenario, count))
        return (Event){roll_sharing(job, scenario->preferences.collection, count), true};
    return (Event){scenario ? job_roll_series(job, count, SERIES_EVENT) : NULL, false};
}
