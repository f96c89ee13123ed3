#include "scenario/objective_list.h"

#include "scenario/positions.h"
#include "scenario/write.h"

/* As the scenario asks for it; NULL if it is the method's. */
static const Objective *asked_objective(const Scenario *scenario, int index)
{
    const GArray *asked = scenario->deployment.objectives;
    return index < LENGTH(asked) ? &g_array_index(asked, Objective, index) : NULL;
}

Node *objective_list(const Scenario *scenario, const Table *table, const Node *typed)
{
    const int count = LENGTH(table->deployment.objectives);
    bool each = typed && typed->kind == NODE_LIST && node_count(typed) == count;
    for (int i = 0; each && i < count; i++)
        each = node_at(typed, i)->kind == NODE_MAP && !node_get(node_at(typed, i), "count");
    Node *list = each ? node_copy(typed) : node_new(NODE_LIST, NOWHERE);
    for (int i = 0; !each && i < count; i++) {
        const Objective *asked = asked_objective(scenario, i);
        Objective objective = asked ? *asked : *table_objective(table, i);
        objective.laid = asked && asked->laid;
        objective.counted |= !asked; /* a saved table does not say so */
        node_append(list, write_objective(&objective, &table->battle));
    }
    return list;
}

void objective_put_at(Node *entry, const Objective *objective, Point at, const Battle *battle)
{
    const Box bounds = battle_bounds(battle);
    if (objective->host && !node_get(entry, "name")) /* it took its host's */
        node_set_text(entry, "name", objective->name);
    node_unset(entry, "upon");
    node_set(entry, "at", write_position(box_clamp(bounds, tidy_point(battle, box_clamp(bounds, at))), battle->units));
}

bool objective_is_loose(const Scenario *scenario, const Table *table, int index)
{
    const Objective *asked = asked_objective(scenario, index);
    const Point at = table_objective(table, index)->at;
    bool on_host = false;
    FOR_EACH (const Feature, feature, table->features)
        on_host = on_host || point_distance(feature->mark, at) == 0;
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        on_host = on_host || point_distance(crossing->at, at) == 0;
    return !asked || !(asked->laid || (asked->host && on_host));
}

Node *objective_list_hold(const Scenario *scenario, const Table *table, const Node *typed)
{
    Node *list = NULL;
    for (int i = 0; i < LENGTH(table->deployment.objectives); i++) {
        if (!objective_is_loose(scenario, table, i))
            continue;
        list = list ? list : objective_list(scenario, table, typed);
        objective_put_at(list->items->pdata[i], table_objective(table, i), table_objective(table, i)->at,
                         &table->battle);
        node_set_flag(list->items->pdata[i], "rolled", true);
    }
    return list;
}

Node *objective_list_unplace(const Node *typed)
{
    if (!typed || typed->kind != NODE_LIST || node_count(typed) == 0)
        return node_copy(typed);
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) list = node_copy(typed);
    bool bare = true;
    FOR_EACH (Node, entry, list->items) {
        if (read_flag(unheard, node_get(entry, "rolled"), false)) {
            node_unset(entry, "at");
            node_unset(entry, "rolled");
        }
        bare = bare && entry->kind == NODE_MAP && entry->items->len == 0;
    }
    return bare ? node_new_number(node_count(list)) : g_steal_pointer(&list);
}

Node *objective_list_release(const Node *typed)
{
    g_autoptr(Node) list = objective_list_unplace(typed);
    bool counted = node_count(list) > 0;
    for (int i = 0; i < node_count(list); i++)
        counted = counted && node_get(node_at(list, i), "counted") && !node_get(node_at(list, i), "at");
    return counted ? NULL : g_steal_pointer(&list);
}
