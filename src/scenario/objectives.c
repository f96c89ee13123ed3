/* What the forces fight for, and who comes late: `objectives`, and a force's `enters`. */
#include "scenario/readers.h"

#include "base/words.h"
#include "scenario/positions.h"

static const char *read_name(Scenario *scenario, Report *report, const Node *node)
{
    const char *name = scenario_read_name(scenario, report, node);
    return name ? name : "";
}

static bool is_number(const Node *node)
{
    Measure measure;
    return node->text && measure_parse(node->text, &measure);
}

/* The feature or line that is called this, as it spells its own name; or NULL, with a fault at `node` if that is given.
 */
static const char *find_host(const Scenario *scenario, Report *report, const char *name, const Node *node)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    FOR_EACH_IN (const Line, line, scenario->lines)
        if (line->name)
            g_ptr_array_add(names, (void *)line->name);
    FOR_EACH (const Description, description, scenario->features)
        if (description->name)
            g_ptr_array_add(names, (void *)description->name);
    FOR_EACH (const char, known, names)
        if (words_match(known, name))
            return known;
    g_ptr_array_add(names, NULL);
    Diagnostic *fault = node ? read_unknown(report, node, "name", (const char *const *)names->pdata) : NULL;
    if (fault && names->len == 1)
        diagnostic_hint(fault, "give a feature that `name`, or give a position like `at: [30, 14]`");
    return NULL;
}

/* `at: The mill` can only mean `upon`. So can an objective that has a feature's name and no place. */
static void read_place(Scenario *scenario, Report *report, const Node *entry, Objective *objective)
{
    const Node *at = entry->kind == NODE_LIST ? entry : node_get(entry, "at");
    const bool names_a_host = at && at->text && !g_ascii_isdigit(at->text[0]);
    const Node *upon = names_a_host ? at : node_get(entry, "upon");
    if (at)
        read_refuse_keys(report, entry, NAMES("upon"), "cannot go with `at`");
    if (at && !names_a_host) {
        objective->laid = read_position(scenario, report, at, &objective->at);
        read_refuse_keys(report, entry, NAMES("count"), "is for objectives with no position");
        return;
    }
    const char *host = upon ? scenario_read_name(scenario, report, upon) : objective->name;
    objective->host = host && *host ? find_host(scenario, report, host, upon) : NULL;
    objective->name = objective->host && !*objective->name ? objective->host : objective->name;
}

/* A name, a position, a number of them, or keys. */
static void read_objective(Scenario *scenario, Report *report, const Node *entry, bool listed)
{
    const bool counts = !listed && is_number(entry);
    const Node *name =
        entry->kind == NODE_LIST || counts
            ? NULL
            : read_entry(report, entry, "name",
                         NAMES("name", "at", "upon", "reach", "count", "force", "random", "rolled", "counted"));
    Objective objective = {.name = read_name(scenario, report, name), .span = entry->span};
    read_place(scenario, report, entry, &objective);
    objective.rolled = read_flag(report, node_get(entry, "rolled"), false);
    objective.counted = read_flag(report, node_get(entry, "counted"), false);
    objective.random = read_flag(report, node_get(entry, "random"), false);
    objective.home = battle_read_force(&scenario->battle, report, node_get(entry, "force"));
    objective.homed = objective.home >= 0;
    objective.reach_mm =
        read_length(report, node_get(entry, "reach"), units_mm(scenario->battle.units), REACH_RANGE_MM, USUAL_REACH_MM);
    for (int left = read_whole(report, counts ? entry : node_get(entry, "count"), (Range){0, LIMIT_OBJECTIVES}, 1);
         left > 0; left--)
        g_array_append_val(scenario->deployment.objectives, objective);
}

void read_objectives(Scenario *scenario, Report *report, const Node *node)
{
    if (!node || (node->text && choice_find(node->text, NAMES("none|no")) == 0))
        return;
    /* `objectives: [36, 24]` is one position. */
    const bool single = node_count(node) == 2 && is_number(node_at(node, 0)) && is_number(node_at(node, 1));
    for (int i = 0; i < (single ? 1 : read_count(report, node, LIMIT_OBJECTIVES)); i++)
        read_objective(scenario, report, single ? node : node_at(node, i), node->kind == NODE_LIST);
    if (LENGTH(scenario->deployment.objectives) > LIMIT_OBJECTIVES)
        read_fault(report, node, "these are %d objectives, past the limit of %d",
                   LENGTH(scenario->deployment.objectives), LIMIT_OBJECTIVES);
}

void read_arrivals(Scenario *scenario, Report *report, const Node *list, int force)
{
    for (int i = 0; i < read_count(report, list, MOST_ARRIVALS); i++) {
        const Node *entry = node_at(list, i), *at = node_get(entry, "at");
        if (!read_map(report, entry, NAMES("at", "turn", "name")))
            continue;
        /* At a position; or in the middle of an edge, by default the force's own. */
        const Front edge = battle_edge(
            &scenario->battle, edge_read(report, at && at->text ? at : NULL, scenario->battle.forces[force].edge));
        Arrival arrival = {force, point_round(front_point(&edge, 0.5, 0)),
                           read_whole(report, node_get(entry, "turn"), TURN_RANGE, 1), NULL, (at ? at : entry)->span};
        arrival.name = read_name(scenario, report, node_get(entry, "name"));
        if (!at || at->text || read_position(scenario, report, at, &arrival.at))
            g_array_append_val(scenario->deployment.arrivals, arrival);
    }
}
