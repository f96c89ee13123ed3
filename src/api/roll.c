#include "api/roll.h"

#include "place/place.h"
#include "table/saved.h"

Table *roll_selection(Report *report, const Scenario *scenario, const Selection *selection)
{
    const Task task = {
        scenario->rules,     &selection->bare->battle, &selection->bare->deployment, &scenario->preferences,
        selection->requests, selection->demands,       selection->objective_bounds};
    g_autofree Outcome *outcomes = NULL;
    Table *table = place_requests(report, &task, &outcomes);
    if (!table)
        return NULL;
    select_record(scenario, selection, outcomes, table);
    saved_round_numbers(table);
    return table;
}

Table *roll_seed(Report *report, const Scenario *scenario, const char *seed)
{
    g_autoptr(Selection) selection = select_terrain(report, scenario, seed, NULL);
    return selection ? roll_selection(report, scenario, selection) : NULL;
}
