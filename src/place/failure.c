/* Saying why no table could be laid. */
#include "place/reports.h"

/* Whether a line finds its way on a table that is bare but for one `other`, which may be NULL. */
static bool runs_with(const Task *task, const Request *line, const Request *other, Effort effort)
{
    enum { TRIES = 4 };
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Request));
    FOR_EACH_IN (const Request, each, task->requests)
        if (each == line || each == other)
            g_array_append_vals(lines, each, 1);
    const Preferences plain = {.spacing_mm = task->preferences->spacing_mm};
    const Task bare = {task->rules, task->battle,  task->deployment,      &plain,
                       lines,       task->demands, task->objective_bounds};
    bool runs = false;
    /* The last tries are the least fussy. */
    for (effort.try = MOST_TRIES - TRIES; effort.try < MOST_TRIES && !runs;
         effort.try = effort_next(&effort, effort.try, MOST_TRIES)) {
        Attempt attempt = attempt_table(&bare, effort);
        runs = !attempt.lost_line;
        ground_free(attempt.ground);
    }
    return runs;
}

static void report_lost_line(Report *report, const Task *task, const Request *lost, Effort effort)
{
    const Request *rival = NULL;
    effort_allow(&effort, WORK_ALLOWANCE);
    const bool alone = runs_with(task, lost, NULL, effort);
    effort_allow(&effort, WORK_ALLOWANCE);
    FOR_EACH_IN (const Request, other, task->requests)
        if (alone && !rival && other->line && other != lost && effort_can_afford(&effort, 0) &&
            !runs_with(task, lost, other, effort))
            rival = other;
    const char *kind = lost->terrain->id;
    if (!rival) {
        diagnostic_hint(report_error(report, lost->span, "this `%s` finds no way across the table", kind),
                        alone ? "the other terrain leaves it no room: move some, or use fewer"
                              : "make it narrower, or ease its `via` points");
        return;
    }
    const bool both_flow = terrain_has(lost->terrain, TRAIT_CHANNEL) && terrain_has(rival->terrain, TRAIT_CHANNEL);
    diagnostic_hint(
        report_error(report, lost->span, "this `%s` finds no way across the table: %s `%s`, entry %d of `%s`", kind,
                     terrain_has(rival->terrain, TRAIT_COASTAL) ? "it needs ground that lies under the"
                     : both_flow ? "watercourses cannot cross, and it would have to cross the"
                                 : "it needs the same ground as the",
                     rival->terrain->id, 1 + (rival->description ? rival->description->index : rival->number),
                     rival->description ? "features" : "lines"),
        "give one of them another edge, other `via` points or less width");
}

void report_failure(Report *report, const Attempt *attempt, Effort effort)
{
    const Task *task = attempt->ground->task;
    if (attempt->lost_line)
        report_lost_line(report, task, attempt->lost_line, effort);
    if (attempt->lost_wall)
        diagnostic_hint(report_error(report, attempt->lost_wall->span,
                                     "there is no legal ground for all the sangars of `%s`",
                                     task->battle->forces[attempt->lost_wall->owner].name),
                        "they stand in their owner's half, clear of other features and not behind dunes: buy fewer, or "
                        "lower `spacing`");
    if (attempt->cut_off)
        diagnostic_hint(
            report_error(report, NOWHERE,
                         "water or impassable ground closes off part of this table, and no ford would open it"),
            "use fewer `lines`, or move what blocks the way");
}
