/* Placement is propose and check, at every level. A piece tries likely spots, then smaller sizes; a river tries many
 * courses; and if the finished table still falls short, the whole of it is laid again with smaller features. The
 * requests never change between attempts. */
#include "place/place.h"

#include "place/reports.h"
#include "table/balance.h"
#include "table/collection.h"

enum {
    FEW_PIECES = 10,  /* an ordinary fight, where every piece should find room */
    MANY_PIECES = 40, /* past this, some will be left over however they are laid */
    GIVEN_TRIES = 4,  /* for a few pieces, when those left over are a method's or lie where the players put them */
    CROWDED_TRIES = 2,
    COUNT_TRIES = 10,     /* to meet a count in `features`, or to clear a zone */
    ROOMY_LINE_TRIES = 4, /* after these, a lost line is taken to need smaller pieces too */
    CUT_OFF_TRIES = 3,    /* even when time has run out, since closed ground is mostly bad luck */
    TRESPASS_TRIES = 2,
    FAIR_ROUNDS = 24,
    FAIR_TRIES = 3, /* the rounds take turns at this many levels of fussiness */
};

#define FAIR_ENOUGH 0.5 /* an imbalance that is not worth bettering */

/* Below 0 if `a` is the better table, and 0 if they are as good. */
static int compare(const Attempt *a, const Attempt *b)
{
    return attempt_faults(a) != attempt_faults(b) ? attempt_faults(a) - attempt_faults(b)
           : a->unplaced != b->unplaced           ? a->unplaced - b->unplaced
                                                  : a->cramped_zones - b->cramped_zones;
}

/* Keeps one of the two in `best`, and frees the other. */
static void keep(Attempt *best, Attempt other, bool other_is_better)
{
    ground_free(other_is_better ? best->ground : other.ground);
    if (other_is_better)
        *best = other;
}

/* How many tries a table deserves, going by the best so far. */
static int tries_deserved(const Task *task, const Attempt *best)
{
    int pieces = 0;
    bool could_move = false, could_shrink = false, any_choice = false;
    FOR_EACH_IN (const Request, request, task->requests) {
        const bool chosen = !request->pinned && !request->left_out &&
                            (request->kind == REQUEST_LINE || request->kind == REQUEST_PIECE ||
                             request->kind == REQUEST_WALL || request->kind == REQUEST_SITED);
        const bool missing = chosen && ground_outcome(best->ground, request)->reason && !request->laid;
        any_choice = any_choice || chosen;
        pieces += chosen && request->kind == REQUEST_PIECE && !request->description;
        could_move = could_move || (missing && !request->description && !request->siting);
        could_shrink = could_shrink || (missing && request->description);
    }
    if (best->ground->table->relief->too_high || best->ground->table->relief->too_tangled)
        return 1;
    if (attempt_faults(best))
        return any_choice ? MOST_TRIES : 1;
    if (could_shrink || (best->cramped_zones && !could_move))
        return COUNT_TRIES;
    if (best->unplaced == 0 || pieces > MANY_PIECES)
        return 1;
    return pieces > FEW_PIECES ? CROWDED_TRIES : could_move ? MOST_TRIES : GIVEN_TRIES;
}

static bool has_fixed(const Table *table, bool closed)
{
    FOR_EACH (const Feature, feature, table->features)
        if (feature->fixed && (!closed || terrain_is_closed(feature->terrain)))
            return true;
    return false;
}

static bool may_trespass(const Table *table)
{
    return has_fixed(table, false) || table->deployment.objectives->len || table->deployment.arrivals->len;
}

static Attempt lay_best_table(const Task *task, Effort effort)
{
    Attempt best = attempt_table(task, effort);
    effort.squeeze = !best.lost_line;
    while (++effort.try < tries_deserved(task, &best)) {
        /* With time short, a ruined table still gets its last and least fussy try. */
        if (!effort_can_afford(&effort, best.work)) {
            if (!attempt_faults(&best))
                break;
            effort.try = MAX(effort.try, MOST_TRIES - (best.cut_off ? CUT_OFF_TRIES : 1));
        }
        const Attempt other = attempt_table(task, effort);
        effort.squeeze += !other.lost_line || effort.try > ROOMY_LINE_TRIES;
        keep(&best, other, compare(&other, &best) < 0);
    }
    /* What the players have fixed may leave a line no way. Then it clashes with that, and a warning will say so. */
    for (int try = 0; try < TRESPASS_TRIES && best.lost_line && may_trespass(best.ground->table); try++) {
        effort.trespass = true;
        effort.try = MOST_TRIES + try;
        effort_allow(&effort, WORK_ALLOWANCE);
        const Attempt other = attempt_table(task, effort);
        keep(&best, other, compare(&other, &best) < 0);
    }
    return best;
}

static void make_fair(const Task *task, Effort effort, Attempt *best)
{
    double least = balance_measure(best->ground->table).imbalance;
    while (++effort.round < FAIR_ROUNDS && least > FAIR_ENOUGH && effort_can_afford(&effort, best->work)) {
        effort.try = effort.round % FAIR_TRIES;
        const Attempt other = attempt_table(task, effort);
        const double imbalance = compare(&other, best) <= 0 ? balance_measure(other.ground->table).imbalance : HUGE_VAL;
        effort_spend(&effort, (gint64)WORK_BALANCE * task->battle->force_count);
        keep(best, other, imbalance < least);
        least = MIN(least, imbalance);
    }
}

static bool has_dropped(const Ground *ground, RequestKind kind)
{
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request->siting && request->kind == kind && ground_outcome(ground, request)->reason)
            return true;
    return false;
}

/* A method drops a piece only if there is no room for it. Chance is quick to find room, but cannot show that there is
 * none; so the best table is laid again just as it was, and then searched. False if that made it worse. */
static bool search_for_room(const Task *task, Attempt *best, bool reroute)
{
    Effort effort = best->ground->effort;
    effort.work = &(gint64){best->work_before};
    effort.search = &(gint64){0};
    effort.reroute = reroute;
    const Attempt other = attempt_table(task, effort);
    other.ground->effort = best->ground->effort; /* it outlives the two counts above */
    const int order = compare(&other, best);
    keep(best, other, order < 0 || (order == 0 && (reroute || best->ground->wants_gate)));
    return order <= 0;
}

Table *place_requests(Report *report, const Task *task, Outcome **outcomes)
{
    const Effort effort = {.work = &(gint64){0}};
    Attempt best = lay_best_table(task, effort);
    if (task->preferences->fair && !attempt_faults(&best))
        make_fair(task, effort, &best);
    const bool rerouted =
        !attempt_faults(&best) && has_dropped(best.ground, REQUEST_LINE) && search_for_room(task, &best, true);
    if (!rerouted && !attempt_faults(&best) && (has_dropped(best.ground, REQUEST_SITED) || best.ground->wants_gate))
        search_for_room(task, &best, false);
    g_autoptr(Ground) ground = best.ground;
    /* The author has the last word on a table laid by hand, and the check will warn of the ground that is closed. */
    best.cut_off = best.cut_off && !has_fixed(ground->table, true);
    if (!attempt_faults(&best))
        lay_objectives(ground);
    if (region_report_failure(report) || relief_report_limits(ground->table->relief, report))
        return NULL;
    if (attempt_faults(&best)) {
        report_failure(report, &best, effort);
        return NULL;
    }
    report_shortfalls(report, ground);
    report_broken_rules(report, ground);
    collection_describe_pieces(task->preferences->collection, ground->table);
    note_unused_pieces(ground);
    *outcomes = g_steal_pointer(&ground->outcomes);
    return g_steal_pointer(&ground->table);
}
