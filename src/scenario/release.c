#include "scenario/release.h"

#include "base/words.h"
#include "scenario/objective_list.h"

bool scenario_can_release(const Scenario *scenario)
{
    bool any = scenario->held;
    FOR_EACH (const Description, entry, scenario->features)
        any = any || entry->pin.rolled;
    FOR_EACH_IN (const Objective, objective, scenario->deployment.objectives)
        any = any || objective->rolled;
    return any;
}

/* Whether something that stays is `upon` or `along` this name, and nothing that stays has it. */
static bool is_needed(const Scenario *scenario, const bool *gone, const char *name)
{
    bool wanted = false, borne = false;
    FOR_EACH_IN (const Line, line, scenario->lines)
        borne = borne || words_match(line->name, name);
    FOR_EACH_IN (const Objective, objective, scenario->deployment.objectives)
        wanted = wanted || words_match(objective->host, name);
    FOR_EACH (const Description, entry, scenario->features) {
        wanted = wanted || (!gone[entry->index] && words_match(entry->host, name));
        borne = borne || (!gone[entry->index] && words_match(entry->name, name));
    }
    return wanted && !borne;
}

bool *release_features(const Scenario *scenario)
{
    bool *gone = g_new0(bool, scenario->features->len + 1);
    FOR_EACH (const Description, entry, scenario->features)
        gone[entry->index] = entry->pin.rolled;
    for (int i = 0; i < LENGTH(scenario->features); i++) {
        const char *name = ((const Description *)scenario->features->pdata[i])->name;
        if (gone[i] && name && is_needed(scenario, gone, name)) {
            gone[i] = false;
            i = -1; /* it may have a host itself */
        }
    }
    return gone;
}

Node *release_tree(const Scenario *scenario)
{
    Node *root = node_copy(scenario->root), *features = node_set_list(root, "features"),
         *objectives = objective_list_release(node_get(root, "objectives"));
    g_autofree bool *gone = release_features(scenario);
    for (int i = 0; i < LENGTH(scenario->features); i++)
        if (!gone[i])
            node_append(features, node_copy(node_at(node_get(scenario->root, "features"), i)));
    node_set(root, "objectives", objectives ? objectives : node_new(NODE_EMPTY, NOWHERE));
    if (node_get(scenario->held, "method"))
        node_set(root, "method", node_copy(node_get(scenario->held, "method")));
    node_unset(root, "held");
    return root;
}
