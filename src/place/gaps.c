#include "place/gaps.h"

bool claim_as_party(const Claim *claim, Party *party)
{
    const Request *request = claim->request;
    if (claim->feature)
        *party = (Party){claim->terrain, claim->feature->owner, claim->feature->mark,
                         request->siting ? request->siting->across
                                         : request->line || terrain_has(claim->terrain, TRAIT_TRAFFIC)};
    else if (request->siting)
        *party = (Party){claim->terrain, request->owner, box_centre(claim->bounds), false};
    return claim->feature || request->siting;
}

static bool is_among(const Task *task, const Kinds *kinds, Party party)
{
    return kinds_have(kinds, task->rules, party.terrain) && !(party.across && kinds->unnamed);
}

static bool binds(const Task *task, const Demand *demand, Party one, Party other)
{
    return demand->kind == DEMAND_GAP &&
           !(demand->enemy && (one.owner == other.owner || one.owner < 0 || other.owner < 0)) &&
           ((is_among(task, &demand->of, one) && is_among(task, &demand->from, other)) ||
            (is_among(task, &demand->of, other) && is_among(task, &demand->from, one)));
}

double gap_between(const Task *task, Party one, Party other, bool middle)
{
    double gap = -1;
    FOR_EACH_IN (const Demand, demand, task->demands)
        if (demand->middle == middle && binds(task, demand, one, other))
            gap = MAX(gap, demand->amount);
    return gap;
}

const Clause *gap_broken(const Task *task, Party own, const Path *outline, Box bounds, Party other,
                         const PathIndex *rim, bool touching)
{
    FOR_EACH_IN (const Demand, demand, task->demands) {
        if ((touching && demand->touch) || !box_meets(box_grow(bounds, demand->amount), rim->bounds) ||
            !binds(task, demand, own, other))
            continue;
        if (demand->middle ? point_distance(own.middle, other.middle) < demand->amount
                           : index_is_near(rim, outline, MAX(0, demand->amount - ROUNDING_MM)))
            return demand->clause;
    }
    return NULL;
}

const Clause *gap_broken_on(const Ground *ground, Party own, const Path *outline, bool alone_only)
{
    const Box bounds = path_bounds(outline);
    FOR_EACH (const Claim, claim, ground->claims) {
        Party other;
        if (!claim_as_party(claim, &other) || (alone_only && (!claim->feature || claim->feature->twin)))
            continue;
        const Clause *broken = gap_broken(ground->task, own, outline, bounds, other, claim->rim, false);
        if (broken)
            return broken;
    }
    return NULL;
}
