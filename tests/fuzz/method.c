/* A method is read, run and told. Laying its pieces would take nearly all the time, and is left out. */
#include "fuzz.h"

#include "method/choice.h"
#include "scenario/read.h"
#include "select/select.h"
#include "yaml/parse.h"

static void run(Report *report, const Scenario *scenario)
{
    g_autoptr(Selection) selection = select_terrain(report, scenario, "1", NULL);
    if (!selection)
        return;
    g_autofree Outcome *outcomes = g_new0(Outcome, selection->requests->len + 1);
    g_autoptr(Table) table = table_new(scenario->rules, &selection->bare->battle);
    select_record(scenario, selection, outcomes, table);
    g_autoptr(Node) written = method_choice_write(&scenario->method_choice);
    g_free(tree_to_yaml(report, written));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    Node *method = fuzz_map(report, data, size);
    g_autoptr(Node) root = node_new(NODE_MAP, NOWHERE);
    if (method && node_get(node_set(root, "method", method), "steps")) {
        g_autoptr(Rules) rules = rules_load(NULL, report, NULL, method);
        g_autoptr(Scenario) scenario = scenario_read(NULL, report, root, rules, NULL);
        if (scenario->deck_is_sound && scenario->method->procedure)
            run(report, scenario);
    }
    fuzz_finish(report);
    return 0;
}
