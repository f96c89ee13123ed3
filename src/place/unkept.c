#include "place/unkept.h"

#include "place/aims.h"
#include "place/objectives.h"

static void report_rule(Report *report, Table *table, GPtrArray *told, const Clause *clause)
{
    if (!clause || g_ptr_array_find(told, clause, NULL))
        return;
    g_ptr_array_add(told, (void *)clause);
    report_warning(report, clause->span, "this table does not keep this rule: %s", clause->words);
    table_note(table, "This table does not keep this rule: %s", clause->words);
}

void report_unkept_rules(Report *report, const Task *task, const Placement *placement)
{
    FOR_EACH_IN (const Request, request, task->requests) {
        const Outcome *outcome = placement_outcome(placement, task, request);
        if (request->siting && outcome->reason)
            diagnostic_set_sort(report_warning(report, outcome->blame ? outcome->blame->span : request->span,
                                               "one `%s` is not placed: %s", request->terrain->id, outcome->reason),
                                outcome->reason);
    }
    Table *table = placement->table;
    g_autoptr(GPtrArray) missed = aims_missed(task, table), told = g_ptr_array_new();
    FOR_EACH (const Demand, demand, missed)
        report_rule(report, table, told, demand->clause);
    for (int i = 0; i < LENGTH(table->deployment.objectives); i++) {
        const Objective *asked = &g_array_index(task->deployment->objectives, Objective, i),
                        *objective = &g_array_index(table->deployment.objectives, Objective, i);
        if (asked->ruled || (!asked->laid && !asked->host)) /* the author has the last word on the others */
            report_rule(report, table, told, objective_breaks(task, table, objective, objective->at));
    }
}
