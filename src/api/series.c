/* Several tables from one scenario. Where a club lays only what it owns, and an event's tables would together take more
 * than that, the pieces are dealt out like cards. What a table leaves goes back for those that follow. */
#include "api/making.h"

#include "api/roll.h"
#include "table/collection.h"

/* 12, 13, 14; or for text, autumn, autumn-2, autumn-3. */
static char *seed_in_series(const char *first, int index)
{
    guint64 number = 0;
    if (index == 0)
        return g_strdup(first);
    return g_ascii_string_to_unsigned(first, 10, 0, G_MAXINT64, &number, NULL)
               ? g_strdup_printf("%" G_GUINT64_FORMAT, number + (guint64)index)
               : g_strdup_printf("%s-%d", first, index + 1);
}

/* The input must have its scenario already. */
static const Scenario *scenario_in_series(Job *job, int index)
{
    return index > 0 ? input_sequel(&job->input, &job->core->host.files) : job->input.scenario;
}

static Table *roll_in_series(Job *job, Report *report, int index, Series series)
{
    const char *first = job->input.scenario->battle.seed;
    g_autofree char *seed = seed_in_series(first, index);
    const Scenario *scenario = scenario_in_series(job, index);
    g_autoptr(Selection) selection = select_terrain(report, scenario, seed, series == SERIES_CHOICE ? NULL : first);
    return selection ? roll_selection(report, scenario, selection) : NULL;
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

Series series_for_event(Job *job, int count)
{
    const Scenario *scenario = input_scenario(&job->input, job->report);
    if (!scenario || !scenario->redraw)
        return SERIES_EVENT;
    const GArray *collection = scenario->preferences.collection;
    g_autofree int *left = count_stock(collection);
    for (int i = 0; i < count; i++) {
        g_autoptr(Report) unheard = report_new();
        g_autoptr(Table) table = roll_in_series(job, unheard, i, SERIES_EVENT);
        if (table && !take_from(left, collection, table))
            return SERIES_SHARED_EVENT;
        job_progress(job, "counting the pieces of table", i + 1, count);
    }
    return SERIES_EVENT;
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

/* One table from its share of what is `left`, which then loses what the table took. */
static Table *roll_share(Job *job, int index, int count, int *left)
{
    const Scenario *scenario = scenario_in_series(job, index);
    const GArray *collection = scenario->preferences.collection;
    g_autofree int *stock = count_stock(collection);
    deal_share(scenario, left, count - index);
    Table *table = roll_in_series(job, job->report, index, SERIES_SHARED_EVENT);
    if (table)
        take_from(left, collection, table);
    for (int i = 0; i < LENGTH(collection); i++)
        g_array_index(collection, Owned, i).count = stock[i];
    if (table) /* so that its features tell how many of each the whole club has */
        collection_describe_pieces(collection, table);
    return table;
}

bool making_roll_series(Making *making, int count, Series series)
{
    Job *job = making->job;
    const Scenario *scenario = job_is_sound(job) && !making->is_trial ? input_scenario(&job->input, job->report) : NULL;
    if (!scenario)
        return false;
    g_autofree int *left = series == SERIES_SHARED_EVENT ? count_stock(scenario->preferences.collection) : NULL;
    making->series = g_ptr_array_new_with_free_func((GDestroyNotify)table_free);
    for (int i = 0; i < count; i++) {
        Table *table = left ? roll_share(job, i, count, left) : roll_in_series(job, job->report, i, series);
        if (!table)
            return false;
        g_ptr_array_add(making->series, table);
        job_progress(job, "rolling table", i + 1, count);
    }
    making->table = making->series->pdata[0];
    return true;
}
