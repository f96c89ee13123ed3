/* Where a table falls short of its method's rules. */
#include "place/reports.h"

#include "base/words.h"
#include "place/aims.h"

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

/* One warning for all of a kind, at the first that is dropped. */
static void report_dropped(Report *report, const Ground *ground, const Request *first)
{
    int count = 0;
    FOR_EACH_IN (const Request, request, ground->task->requests) {
        if (!request->siting || request->terrain != first->terrain || !ground_outcome(ground, request)->reason)
            continue;
        if (request < first)
            return;
        count += request_piece_count(request, ground->task->battle);
    }
    const Outcome *outcome = ground_outcome(ground, first);
    diagnostic_set_sort(report_warning(report, outcome->blame ? outcome->blame->span : first->span,
                                       "%s`%s` is not placed: %s", count > 1 ? short_text("%d × ", count).text : "one ",
                                       first->terrain->id, outcome->reason),
                        NULL);
}

static void report_unused_key(Report *report, Table *table, const Request *request, UnusedKey unused_key)
{
    const char *word = terrain_word(request->terrain);
    report_warning(report, unused_key.clause->span, "`%s` does not hold for the %s, as %s", unused_key.key, word,
                   unused_key.why);
    table_note(table, "The %s does not keep to “%s”, as %s.", word, unused_key.clause->words, unused_key.why);
}

static void report_unused_keys(Report *report, Table *table, const Request *request, const Outcome *outcome)
{
    const Siting *siting = request->siting;
    FOR_EACH_IN (const UnusedKey, unused_key, siting->unused_keys)
        report_unused_key(report, table, request, *unused_key);
    if (outcome->askew)
        report_unused_key(
            report, table, request,
            (UnusedKey){siting->angle_clause, siting->piece->turned ? "angle" : "angles", "it cannot lie that way"});
    if (outcome->parted)
        report_unused_key(report, table, request,
                          (UnusedKey){outcome->parted->clause, outcome->parted->together ? "together" : "beside",
                                      "it found nothing to lie by, or no room there"});
}

void report_broken_rules(Report *report, const Ground *ground)
{
    FOR_EACH_IN (const Request, request, ground->task->requests) {
        const Outcome *outcome = ground_outcome(ground, request);
        if (request->siting && outcome->reason)
            report_dropped(report, ground, request);
        else if (request->siting)
            report_unused_keys(report, ground->table, request, outcome);
    }
    Table *table = ground->table;
    g_autoptr(GPtrArray) missed = aims_missed(ground), told = g_ptr_array_new();
    FOR_EACH (const Demand, demand, missed)
        report_rule(report, table, told, demand->clause, FAULTS[demand->kind]);
    for (int i = 0; i < LENGTH(table->deployment.objectives); i++) {
        const Objective *asked = &g_array_index(ground->task->deployment->objectives, Objective, i),
                        *objective = table_objective(table, i);
        if (asked->centred || (!asked->laid && !asked->host)) /* the author has the last word on the others */
            report_rule(report, table, told, objective_breaks(ground, objective, objective->at),
                        "an objective is out of place");
    }
}
