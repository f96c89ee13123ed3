/* The gaps that a method's rules ask for. */
#include "place/movable.h"

bool claim_gap_piece(const Claim *claim, GapPiece *piece)
{
    const Request *request = claim->request;
    if (claim->feature)
        *piece = (GapPiece){claim->terrain, claim->feature->owner, claim->feature->mark,
                            request->siting ? request->siting->across
                                            : request->line || terrain_has(claim->terrain, TRAIT_TRAFFIC)};
    else if (request->siting)
        *piece = (GapPiece){claim->terrain, request->owner, box_centre(claim->bounds), false};
    return claim->feature || request->siting;
}

static bool is_among(const Task *task, const Kinds *kinds, GapPiece piece)
{
    return kinds_have(kinds, task->rules, piece.terrain) && !(piece.across && kinds->unnamed);
}

static bool binds(const Task *task, const Demand *demand, GapPiece one, GapPiece other)
{
    return demand->kind == DEMAND_GAP &&
           !(demand->enemy && (one.owner == other.owner || one.owner < 0 || other.owner < 0)) &&
           ((is_among(task, &demand->of, one) && is_among(task, &demand->from, other)) ||
            (is_among(task, &demand->of, other) && is_among(task, &demand->from, one)));
}

double gap_between(const Task *task, GapPiece one, GapPiece other, bool middle)
{
    double gap = -1;
    FOR_EACH_IN (const Demand, demand, task->demands)
        if (demand->middle == middle && binds(task, demand, one, other))
            gap = MAX(gap, demand->amount);
    return gap;
}

const Clause *gap_broken(const Task *task, GapPiece own, const Path *outline, Box bounds, GapPiece other,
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

const Clause *gap_broken_on(const Ground *ground, GapPiece own, const Path *outline, bool alone_only)
{
    const Box bounds = path_bounds(outline);
    FOR_EACH (const Claim, claim, ground->claims) {
        GapPiece other;
        if (!claim_gap_piece(claim, &other) || (alone_only && (!claim->feature || claim->feature->twin)))
            continue;
        const Clause *broken = gap_broken(ground->task, own, outline, bounds, other, claim->rim, false);
        if (broken)
            return broken;
    }
    return NULL;
}
