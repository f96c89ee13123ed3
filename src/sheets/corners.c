/* Each figure is rounded, so the side that they give is a little askew, and that swings the far corners further than
 * the rounding itself. So every side is tried, and if need be every way of rounding its ends, for one that keeps all
 * the corners close. */
#include "sheets/corners.h"

enum { MOST_CORNERS = 24, ROUNDINGS = 4 };

#define STRAIGHT_MM 0.3    /* by which a side may bend, or miss being square */
#define LEAST_SIDE_MM 12.0 /* of the longest; the points of a curve are closer */
#define ENOUGH 0.96        /* of a step, that a corner may be astray */

static Point corner_at(const Path *ring, int index)
{
    return ring->at[(index + ring->count) % ring->count];
}

static Point side_from(const Path *ring, int index)
{
    return point_sub(corner_at(ring, index + 1), corner_at(ring, index));
}

/* Anticlockwise; or the two ends of a wall or hedge. NULL unless it is a straight-sided piece. */
static Path *find_corners(const Feature *feature)
{
    if (!feature_is_piece(feature) || feature_has_stencil(feature) || feature->built_in || feature_is_wall(feature))
        return NULL;
    if (feature->path)
        return feature_has(feature, TRAIT_ENCLOSES)
                   ? path_of((Point[]){feature->path->at[0], path_last(feature->path)}, 2)
                   : NULL;
    const Path *ring = feature_whole_outline(feature);
    const Pose pose = feature_pose(feature);
    if (feature->owned) /* its outline only stands in for its true shape */
        return feature_has(feature, TRAIT_BUILT) ? ring_of_posed_box(path_extent(ring, pose), pose) : NULL;
    g_autoptr(Path) corners = path_new();
    for (int i = 0; i < ring->count && ring->count <= 2 * MOST_CORNERS; i++) {
        const Point at = ring->at[i], before = corners->count ? path_last(corners) : corner_at(ring, i - 1);
        if (point_distance(at, segment_nearest(before, corner_at(ring, i + 1), at)) > STRAIGHT_MM)
            path_add(corners, at);
    }
    if (corners->count < 3 || corners->count > MOST_CORNERS || point_length(ring_longest_side(corners)) < LEAST_SIDE_MM)
        return NULL;
    ring_make_positive(corners);
    return g_steal_pointer(&corners);
}

static bool lies_square(Point side)
{
    return MIN(fabs(side.x), fabs(side.y)) < STRAIGHT_MM;
}

/* `way` has a bit for each axis along which it is rounded to the further mark on the tape. */
static Point on_tape(const Battle *battle, const Edge edges[2], Point at, int way)
{
    const double step = length_close_step(battle->units);
    for (int axis = 0; axis < 2; axis++) {
        const Front edge = battle_edge(battle, edges[axis]);
        const double mm = point_dot(point_sub(at, edge.from), edge.forward), nearest = round(mm / step) * step;
        at = point_step(at, edge.forward, nearest - mm + (way >> axis & 1 ? copysign(step, mm - nearest) : 0));
    }
    return at;
}

/* The furthest that any corner is astray, whichever end of the side the player holds to its place. */
static double worst_error(const Path *ring, const TapeCorners *corners, Point first)
{
    const Point given = point_sub(corners->at[1], corners->at[0]),
                turn = point_heading(point_angle(given) - point_angle(corners->side));
    double worst = 0;
    for (int held = 0; held < 2; held++) {
        const Point pivot = point_step(first, corners->side, held);
        for (int i = 0; i < ring->count; i++)
            worst = MAX(worst, point_distance(ring->at[i], point_add(corners->at[held],
                                                                     point_turn(point_sub(ring->at[i], pivot), turn))));
    }
    return worst;
}

/* By the side from a corner, either to the next or for a `way` of −1 to the one before. */
static TapeCorners start_at(const Battle *battle, const Path *ring, int index, int way)
{
    const Point at = ring->at[index], side = point_sub(corner_at(ring, index + way), at);
    return (TapeCorners){.edges = {at.x <= battle->width_mm / 2 ? EDGE_WEST : EDGE_EAST,
                                   at.y <= battle->depth_mm / 2 ? EDGE_SOUTH : EDGE_NORTH},
                         .side = side,
                         .inward = point_scale(point_left(point_unit(side)), ring->count > 2 ? way : 0)};
}

/* Less for a corner that is nearer the edges, and so easier to reach. One that is off the table is a last resort. */
static double reach_cost(const Battle *battle, Point at)
{
    const double reach =
        point_length(battle_way_to_edge(battle, at, true)) + point_length(battle_way_to_edge(battle, at, false));
    return reach / battle->width_mm + 1e3 * (box_depth(battle_bounds(battle), at) < -STRAIGHT_MM);
}

/* It needs a right angle that points out to one corner of the table. Its `count` is 0 if there is none. */
static TapeCorners by_one_corner(const Battle *battle, const Path *ring)
{
    const Box bounds = path_bounds(ring);
    TapeCorners best = {0};
    double least = HUGE_VAL;
    for (int i = 0; i < ring->count && ring->count > 2; i++) {
        const Point at = ring->at[i], next = side_from(ring, i), last = side_from(ring, i - 1);
        const bool outermost = MIN(at.x - bounds.x0, bounds.x1 - at.x) < STRAIGHT_MM &&
                               MIN(at.y - bounds.y0, bounds.y1 - at.y) < STRAIGHT_MM;
        const double cost = reach_cost(battle, at) - (point_length(next) + point_length(last)) / MM_PER_INCH;
        if (!outermost || !lies_square(next) || !lies_square(last) || cost >= least)
            continue;
        least = cost;
        best = start_at(battle, ring, i, point_length(next) >= point_length(last) ? 1 : -1);
        best.count = 1;
        best.at[0] = on_tape(battle, best.edges, at, 0);
    }
    return best;
}

static TapeCorners by_two_corners(const Battle *battle, const Path *ring)
{
    const double step = length_close_step(battle->units), longest = point_length(ring_longest_side(ring));
    TapeCorners best = {0};
    double least = HUGE_VAL;
    for (int i = 0; i < 2 * ring->count; i++) {
        const Point first = ring->at[i / 2];
        TapeCorners corners = start_at(battle, ring, i / 2, i % 2 ? -1 : 1);
        corners.count = 2;
        const Point second = point_add(first, corners.side);
        /* A long side is the easiest to tell, and the truest. */
        const double side_cost = 10 * (1 - point_length(corners.side) / longest) + 2 * reach_cost(battle, first) +
                                 reach_cost(battle, second);
        for (int way = 0; way < ROUNDINGS * ROUNDINGS && side_cost + 20 * (way > 0) < least; way++) {
            corners.at[0] = on_tape(battle, corners.edges, first, way % ROUNDINGS);
            corners.at[1] = on_tape(battle, corners.edges, second, way / ROUNDINGS);
            const double astray = worst_error(ring, &corners, first) / step,
                         cost = side_cost + (way > 0 ? 20 + astray : 0) + (astray > ENOUGH ? 100 * astray : 0);
            if (cost < least) {
                least = cost;
                best = corners;
            }
        }
    }
    return best;
}

TapeCorners corners_choose(const Battle *battle, const Feature *feature)
{
    g_autoptr(Path) ring = find_corners(feature);
    if (!ring)
        return (TapeCorners){0};
    const TapeCorners square = by_one_corner(battle, ring);
    return square.count ? square : by_two_corners(battle, ring);
}

/* Players measure a piece along the sides of its right angles, where it has any: of several, the longest pair. */
static double measuring_angle(const Path *corners, double usual)
{
    double most = 0;
    for (int i = 0; corners && i < corners->count && corners->count > 2; i++) {
        const Point next = side_from(corners, i), last = side_from(corners, i - 1);
        const double length = point_length(next) + point_length(last);
        if (fabs(point_dot(point_unit(next), point_unit(last))) < 0.002 && length > most + STRAIGHT_MM) {
            most = length;
            usual = point_angle(next);
        }
    }
    return usual;
}

Point piece_size(const Table *table, const Feature *feature)
{
    const Battle *battle = &table->battle;
    const Landform *landform = relief_landform(table->relief, feature);
    g_autoptr(Path) corners = find_corners(feature);
    const double angle = measuring_angle(corners, radians(feature->angle_deg));
    const Box box = landform ? landform_extent(landform, angle)
                             : path_extent(feature_whole_outline(feature), (Pose){{0, 0}, angle});
    const Point size = feature->owned_size.x > 0 && feature->owned_count == 1
                           ? feature->owned_size
                           : (Point){box_width(box), box_height(box)};
    if (!corners && !feature->owned)
        return (Point){length_to_tape(size.x, battle->units), length_to_tape(size.y, battle->units)};
    const double step = length_close_step(battle->units);
    return (Point){step * MAX(1, round(MAX(size.x, size.y) / step)), step * MAX(1, round(MIN(size.x, size.y) / step))};
}
