/* How well a line, a coast or a crossing keeps to a method's orders. Each is tried many ways, and the best is laid. */
#include "place/movable.h"

#define MOST_SWERVE radians(10) /* since a line winds */
#define MISS_COST 1e4           /* of a key that is missed, against each millimetre or degree that it is missed by */

const Clause *position_breaks(const Ground *ground, const Request *request, const GArray *bounds, const Path *outline,
                              Pose middle)
{
    const Bound *broken = bounds_broken(bounds, outline, middle.at);
    return broken ? broken->clause : gap_broken_on(ground, request_gap_piece(request, middle.at), outline, false);
}

double position_shortfall(Ground *ground, const Request *request, const Path *outline, Pose middle, Outcome *outcome)
{
    const Siting *siting = request->siting;
    const double astray = siting->aimed ? -ring_depth(outline, siting->aim) : 0,
                 swerve = siting_swerve(siting, middle.angle);
    outcome->displaced = astray > MM_PER_INCH;
    outcome->askew = swerve > MOST_SWERVE;
    outcome->parted = company_lacked(ground, request, outline);
    return outcome->displaced * (MISS_COST + astray) + outcome->askew * (MISS_COST + degrees(swerve)) +
           (company_missed(ground, request, outline, 0) ? MISS_COST : 0);
}
