#include "place/compliance.h"

#include "place/movable.h"

#define MOST_SWERVE radians(10) /* since a line winds */
#define LAPSE_COST 1e4          /* of a key that is missed, against each millimetre or degree that it is missed by */

Position position_of_line(const Feature *line)
{
    const Path *path = line->path;
    return (Position){line->outline, path_middle(path).at, point_angle(path_chord(path))};
}

const Clause *position_breaks(const Ground *ground, const Request *request, const GArray *bounds, Position position)
{
    const Bound *broken = bounds_broken(bounds, position.outline, position.middle);
    const GapPiece own = {request->terrain, request->owner, position.middle, request->siting->across};
    return broken ? broken->clause : gap_broken_on(ground, own, position.outline, false);
}

double position_shortfall(Ground *ground, const Request *request, Position position, Outcome *outcome)
{
    const Siting *siting = request->siting;
    const double astray = siting->aimed ? -ring_depth(position.outline, siting->aim) : 0,
                 swerve = siting_swerve(siting, position.angle);
    outcome->displaced = astray > MM_PER_INCH;
    outcome->askew = swerve > MOST_SWERVE;
    outcome->parted = company_lacked(ground, request, position.outline);
    return outcome->displaced * (LAPSE_COST + astray) + outcome->askew * (LAPSE_COST + degrees(swerve)) +
           (company_missed(ground, request, position.outline, 0) ? LAPSE_COST : 0);
}
