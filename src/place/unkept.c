#include "place/unkept.h"

#include "base/words.h"
#include "place/aims.h"
#include "place/objectives.h"

static const char *const FAULTS[] = {[DEMAND_COVER] = "there is too much terrain or too little",
                                     [DEMAND_SPAN] = "an open space is too wide",
                                     [DEMAND_HIDE] = "too much of one zone is in sight of the other",
                                     [DEMAND_LANES] = "a straight lane is open from zone to zone"};

static void report_rule(Report *report, Table *table, GPtrArray *told, const Clause *clause, const char *fault)
{
    if (!clause || g_ptr_array_find(told, clause, NULL))
        return;
    g_ptr_array_add(told, (void *)clause);
    g_autofree char *words = prose("%s, so this table does not keep this rule: %s", fault, clause->words),
                    *note = words_capitalise(words);
    diagnostic_hint(report_warning(report, clause->span, "%s", words), "another roll may keep it");
    table_note(table, "%s", note);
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
        report_rule(report, table, told, demand->clause, FAULTS[demand->kind]);
    for (int i = 0; i < LENGTH(table->deployment.objectives); i++) {
        const Objective *asked = &g_array_index(task->deployment->objectives, Objective, i),
                        *objective = &g_array_index(table->deployment.objectives, Objective, i);
        if (asked->ruled || (!asked->laid && !asked->host)) /* the author has the last word on the others */
            report_rule(report, table, told, objective_breaks(task, table, objective, objective->at),
                        "an objective is out of place");
    }
}
