/* The gaps that a method's rules ask for. */
#pragma once

#include "place/ground.h"

#define ROUNDING_MM 0.03 /* so that a gap which is right to the inch is not lost to a saved table's rounding */

/* A piece as the gap rules see it. */
typedef struct {
    const Terrain *terrain;
    int owner;
    Point middle;
    bool across; /* it is a line from edge to edge, which keeps only the gaps that name it */
} GapPiece;

/* For a method's request. */
static inline GapPiece request_gap_piece(const Request *request, Point middle)
{
    return (GapPiece){request->terrain, request->owner, middle, request->siting->across};
}

/* False for ground that is merely held. */
bool claim_gap_piece(const Claim *claim, GapPiece *piece);

/* The widest gap that any rule asks between their edges, or with `middle` their middles; −1 if none does. */
double gap_between(const Task *task, GapPiece one, GapPiece other, bool middle);

/* A rule that an outline with these bounds breaks, by being too near the other's `rim`; or NULL. With `touching`, one
 * that lets two touch is passed over. */
const Clause *gap_broken(const Task *task, GapPiece own, const Path *outline, Box bounds, GapPiece other,
                         const PathIndex *rim, bool touching);

/* The same against all that is on the table; or with `alone_only`, against what has no twin. */
const Clause *gap_broken_on(const Ground *ground, GapPiece own, const Path *outline, bool alone_only);
