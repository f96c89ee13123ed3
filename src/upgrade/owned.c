/* Before format 3, a saved table had the size and whole outline of a club's piece only in its scenario. */
#include "upgrade/upgrade.h"

#include "scenario/read.h"
#include "table/collection.h"
#include "table/symmetry.h"

/* Only the part of the piece that is on the table was saved. Its entry still has the whole. */
static void restore_uncut(Feature *feature, const Scenario *scenario, const Battle *battle)
{
    if (!feature->owned || feature->entry < 0 || feature->entry >= LENGTH(scenario->features) ||
        !feature_is_cut(feature, battle))
        return;
    FOR_EACH (const Feature, derived, ((const Description *)scenario->features->pdata[feature->entry])->features)
        if (derived->uncut && !feature->uncut && g_strcmp0(derived->owned, feature->owned) == 0)
            feature->uncut =
                feature_is_copy(feature) ? symmetry_ring(battle, derived->uncut) : path_copy(derived->uncut);
}

static bool lacks_a_size(const Table *table)
{
    FOR_EACH (const Feature, feature, table->features)
        if (feature->owned && feature->owned_size.x == 0)
            return true;
    return false;
}

void upgrade_owned_pieces(Table *table, const Node *scenario)
{
    if (!scenario || !lacks_a_size(table))
        return;
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Scenario) rolled_from = scenario_read(NULL, unheard, scenario, table->rules, NULL);
    if (report_error_count(unheard))
        return;
    FOR_EACH (Feature, feature, table->features)
        restore_uncut(feature, rolled_from, &table->battle);
    collection_describe_pieces(rolled_from->preferences.collection, table);
}
