#include "api/roll.h"

#include "place/place.h"
#include "place/unused.h"
#include "table/collection.h"
#include "table/saved.h"

Table *roll_selection(Report *report, const Scenario *scenario, const Selection *selection)
{
    const Task task = {
        scenario->rules,     &selection->bare->battle, &selection->bare->deployment, &scenario->preferences,
        selection->requests, selection->demands,       selection->objective_bounds};
    g_auto(Placement) placement = place_requests(report, &task);
    if (!placement.table)
        return NULL;
    collection_describe_pieces(scenario->preferences.collection, placement.table);
    note_unused_pieces(&task, &placement);
    select_record(scenario, selection, placement.outcomes, placement.table);
    saved_round_numbers(placement.table);
    return g_steal_pointer(&placement.table);
}

Table *roll_seed(Report *report, const Scenario *scenario, const char *seed)
{
    g_autoptr(Selection) selection = select_terrain(report, scenario, seed, NULL);
    return selection ? roll_selection(report, scenario, selection) : NULL;
}
