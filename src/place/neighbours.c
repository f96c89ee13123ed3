/* Bringing a piece right up to the neighbour that its spot names. */
#include "place/spot.h"

#include "geom/curve.h"

#define SPARE_MM 2.5                    /* since the gap is measured only at points */
#define BEND_MM 6.0                     /* that a road may bulge towards a straight side */
#define COMMAND_MM (7.75 * MM_PER_INCH) /* at most, from a pass to the top of each of its sides */
#define SNAP_MM 70.0                    /* a corner this near its neighbour's goes to meet it */

static Point way_out(const Spot *spot)
{
    return point_left(point_unit(point_sub(spot->stretch[1], spot->stretch[0])));
}

Point neighbour_approach(const Spot *spot, const Path *turned, double gap)
{
    enum { ROUNDS = 3, REACH_MM = 100 };
    const Point out = way_out(spot);
    g_autoptr(Path) rim = curve_resample(turned, 15, true);
    double behind = 0;
    for (int i = 0; i < turned->count; i++) {
        behind = MAX(behind, -point_dot(turned->at[i], out));
        if (turned->count < rim->count)
            path_add(rim, turned->at[i]);
    }
    Point at = point_step(point_mix(spot->stretch[0], spot->stretch[1], 0.5), out,
                          behind + gap + (spot->abuts ? 0.5 : SPARE_MM));
    for (int round = 0; round < ROUNDS && !spot->abuts; round++) {
        double least = gap + REACH_MM;
        for (int i = 0; i < rim->count; i++)
            least = fmin(least, -index_depth(spot->neighbour->rim, point_add(at, rim->at[i]), MAX(least, 1)));
        at = point_step(at, out, gap + SPARE_MM - least);
    }
    return at;
}

bool neighbour_square_up(const Spot *spot, Path *plot, Pose *pose, double gap, Box bounds)
{
    gap += spot->abuts ? 0.5 : BEND_MM;
    const Point out = way_out(spot),
                ends[] = {point_step(spot->stretch[0], out, gap), point_step(spot->stretch[1], out, gap)};
    const Point middle = ring_centroid(plot);
    for (int i = 0; i < plot->count; i++) {
        Point *corner = &plot->at[i];
        if (point_dot(point_sub(*corner, middle), out) > 0)
            continue;
        *corner = point_step(*corner, out, point_dot(point_sub(ends[0], *corner), out));
        for (int end = 0; end < 2; end++)
            if (point_distance(*corner, ends[end]) < MIN(SNAP_MM, 0.3 * point_distance(ends[0], ends[1])))
                *corner = ends[end];
    }
    pose->at = point_round(ring_centroid(plot));
    return box_holds(bounds, path_bounds(plot)) && lies_along_token(plot, pose->angle);
}

bool neighbour_is_close(const Spot *spot, const Path *outline, Point mark)
{
    return spot->flanks ? index_distance(spot->neighbour->centre, mark, 2 * COMMAND_MM) <= COMMAND_MM
                        : !spot->abuts || index_is_near(spot->neighbour->rim, outline, ABUTTING_MM - PIN_MARGIN_MM);
}
