#include "place/compliance.h"

#include "place/movable.h"

#define MOST_SWERVE radians(10) /* since a line winds */
#define LAPSE_COST 1e4          /* of a key that is missed, against each millimetre or degree that it is missed by */

Lie lie_of_line(const Feature *line)
{
    const Path *path = line->path;
    return (Lie){line->outline, path_pose_at(path, path_length(path) / 2).at,
                 point_angle(point_sub(path_last(path), path->at[0]))};
}

const Clause *lie_breaks(const Ground *ground, const Request *request, const GArray *bounds, Lie lie)
{
    const Bound *broken = bounds_broken(bounds, lie.outline, lie.middle);
    const Party own = {request->terrain, request->owner, lie.middle, request->siting->across};
    return broken ? broken->clause : gap_broken_on(ground, own, lie.outline, false);
}

double lie_shortfall(Ground *ground, const Request *request, Lie lie, Outcome *outcome)
{
    const Siting *siting = request->siting;
    const Movables none = {.ground = ground};
    const double astray = siting->aimed ? -ring_depth(lie.outline, siting->aim) : 0,
                 swerve = siting_swerve(siting, lie.angle);
    outcome->displaced = astray > MM_PER_INCH;
    outcome->askew = swerve > MOST_SWERVE;
    outcome->parted = company_lacked(&none, request, lie.outline);
    return outcome->displaced * (LAPSE_COST + astray) + outcome->askew * (LAPSE_COST + degrees(swerve)) +
           (company_missed(&none, request, lie.outline, 0) ? LAPSE_COST : 0);
}
