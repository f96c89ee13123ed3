/* Placement is propose and check, at every level. A piece tries likely spots, then smaller sizes; a river tries many
 * courses; and if the finished table still falls short, the whole of it is laid again with smaller features. The
 * requests never change between attempts. */
#include "place/place.h"

#include "place/failure.h"
#include "place/shortfalls.h"
#include "table/balance.h"

enum {
    FEW_PIECES = 10,  /* an ordinary fight, where every piece should find room */
    MANY_PIECES = 40, /* past this, some will be left over however they are laid */
    GIVEN_TRIES = 4,  /* for a few pieces, when those left over lie where the players put them */
    CROWDED_TRIES = 2,
    ROOMY_LINE_TRIES = 4, /* after these, a lost line is taken to need smaller pieces too */
    CUT_OFF_TRIES = 3,    /* even when time has run out, since closed ground is mostly bad luck */
    FAIR_ROUNDS = 24,
    FAIR_TRIES = 3, /* the rounds take turns at this many levels of fussiness */
};

#define FAIR_ENOUGH 0.5 /* an imbalance that is not worth bettering */

/* Below 0 if `a` is the better table, and 0 if they are as good. */
static int compare(const Attempt *a, const Attempt *b)
{
    return attempt_ruin(a) != attempt_ruin(b) ? attempt_ruin(a) - attempt_ruin(b) : a->unplaced - b->unplaced;
}

/* Keeps one of the two in `best`, and frees the other. */
static void keep(Attempt *best, Attempt other, bool other_is_better)
{
    placement_clear(other_is_better ? &best->placement : &other.placement);
    if (other_is_better)
        *best = other;
}

/* How many tries a table deserves, going by the best so far. */
static int tries_deserved(const Task *task, const Attempt *best)
{
    if (attempt_ruin(best))
        return MOST_TRIES;
    int pieces = 0;
    bool could_move = false;
    FOR_EACH_IN (const Request, request, task->requests) {
        pieces += request->kind == REQUEST_PIECE;
        could_move = could_move || (placement_outcome(&best->placement, task, request)->reason && !request->laid);
    }
    if (best->unplaced == 0 || pieces > MANY_PIECES)
        return 1;
    return pieces > FEW_PIECES ? CROWDED_TRIES : could_move ? MOST_TRIES : GIVEN_TRIES;
}

static Attempt lay_best_table(const Task *task, const GPtrArray *standard_hills, Effort effort)
{
    Attempt best = attempt_table(task, standard_hills, effort);
    effort.squeeze = !best.lost_line;
    while (++effort.try < tries_deserved(task, &best)) {
        /* With time short, a ruined table still gets its last and least fussy try. */
        if (!effort_can_afford(&effort, best.work)) {
            if (!attempt_ruin(&best))
                break;
            effort.try = MAX(effort.try, MOST_TRIES - (best.cut_off ? CUT_OFF_TRIES : 1));
        }
        const Attempt other = attempt_table(task, standard_hills, effort);
        effort.squeeze += !other.lost_line || effort.try > ROOMY_LINE_TRIES;
        keep(&best, other, compare(&other, &best) < 0);
    }
    return best;
}

static void make_fair(const Task *task, const GPtrArray *standard_hills, Effort effort, Attempt *best)
{
    double least = balance_measure(best->placement.table).imbalance;
    while (++effort.round < FAIR_ROUNDS && least > FAIR_ENOUGH && effort_can_afford(&effort, best->work)) {
        effort.try = effort.round % FAIR_TRIES;
        const Attempt other = attempt_table(task, standard_hills, effort);
        const double imbalance =
            compare(&other, best) <= 0 ? balance_measure(other.placement.table).imbalance : HUGE_VAL;
        effort_spend(&effort, (gint64)WORK_BALANCE * task->battle->force_count);
        keep(best, other, imbalance < least);
        least = MIN(least, imbalance);
    }
}

Placement place_requests(Report *report, const Task *task)
{
    g_autoptr(GPtrArray) standard_hills = standard_hills_load();
    const Effort effort = {.work = &(gint64){0}};
    Attempt best = lay_best_table(task, standard_hills, effort);
    if (task->preferences->fair && !attempt_ruin(&best))
        make_fair(task, standard_hills, effort, &best);
    if (region_report_failure(report)) {
        placement_clear(&best.placement);
    } else if (attempt_ruin(&best)) {
        report_failure(report, task, &best, effort);
        placement_clear(&best.placement);
    } else {
        report_shortfalls(report, task, &best.placement);
    }
    return best.placement;
}
