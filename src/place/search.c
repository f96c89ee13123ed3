/* Branch and bound. The places where the piece's origin might lie are cut into ever smaller boxes, and it is tried in
 * the middle of each. If it is further astray there than the box is wide, no place in the box can do, and the box is
 * given up. So only the ground where it very nearly fits is looked at closely. */
#include "place/movable.h"

#include "geom/curve.h"
#include "table/symmetry.h"

enum { RIM_PROBES = 20, PROBES_FOR_UNIT_WORK = 16 };

#define FINEST_MM 0.7 /* from the middle of a box to its corner */

/* Something to keep off. */
typedef struct {
    const PathIndex *rim;
    Point middle;
    double gap_mm, middles_mm; /* from edge to edge, and from middle to middle; each below 0 for none */
} Obstacle;

/* Places that are still to be looked at. */
typedef struct {
    Box origins;
    double angle;
} Candidates;

typedef struct {
    const Ground *ground;
    const Movable *movable;
    GArray *obstacles;
    Path *probes; /* points of the piece, about its own origin */
} Sweep;

static void add_obstacle(const Sweep *sweep, const PathIndex *rim, GapPiece other, double least_mm)
{
    const Task *task = sweep->ground->task;
    const GapPiece own = movable_gap_piece(sweep->ground, sweep->movable, (Pose){{0, 0}, 0}, false);
    const Obstacle obstacle = {rim, other.middle, fmax(least_mm, gap_between(task, own, other, false)),
                               gap_between(task, own, other, true)};
    g_array_append_val(sweep->obstacles, obstacle);
}

static void list_obstacles(const Sweep *sweep)
{
    const Ground *ground = sweep->ground;
    const Movable *movable = sweep->movable;
    FOR_EACH (const Movable, other, ground->movables)
        for (int twin = 0; twin < 2 && other != movable && other->rims[twin]; twin++)
            add_obstacle(sweep, other->rims[twin], movable_gap_piece(ground, other, other->pose, twin),
                         movable_spacing_mm(ground, movable, other));
    FOR_EACH (const Claim, claim, ground->claims) {
        const Obstacle held = {claim->rim, .middles_mm = -1,
                               .gap_mm =
                                   ground_gap(ground, &(Claimant){movable->request, .snug = movable->snug}, claim)};
        GapPiece other;
        if (claim_gap_piece(claim, &other))
            add_obstacle(sweep, claim->rim, other, held.gap_mm);
        else
            g_array_append_val(sweep->obstacles, held);
    }
}

/* Its corners, points along its sides, and some within, where a small obstacle could hide. */
static Path *list_probes(const Movable *movable)
{
    const Path *outline = movable->form->outline;
    const double step = path_length(outline) / RIM_PROBES;
    g_autoptr(Path) sides = curve_resample(outline, step, true);
    Path *probes = curve_simplify(outline, step / 10);
    for (int i = 0; i < sides->count; i++) {
        const Point within = point_mix(movable->middle, sides->at[i], i % 3 / 3.0);
        path_add(probes, sides->at[i]);
        if ((i == 0 || i % 3) && index_contains(movable->shape, within))
            path_add(probes, within);
    }
    return probes;
}

static bool any_is_deeper(const PathIndex *rim, const Path *points, double depth)
{
    for (int i = 0; i < points->count; i++)
        if (index_is_deeper(rim, points->at[i], depth))
            return true;
    return false;
}

static bool any_is_outside(const PathIndex *rim, const Path *points, double slack)
{
    for (int i = 0; i < points->count; i++)
        if (index_depth(rim, points->at[i], slack + 1) < -slack)
            return true;
    return false;
}

/* Whether it is still broken after any move of up to `slack`. */
static bool is_far_broken(const Bound *bound, const Path *outline, const Path *probes, Point middle, double slack)
{
    const Stance stance = bound->stance;
    const bool avoids = stance == STANCE_CLEAR || stance == STANCE_MIDDLE_OUT;
    const Path *points = stance == STANCE_MIDDLE_IN || stance == STANCE_MIDDLE_OUT ? &(Path){&middle, 1, 0} : probes;
    FOR_EACH (const PathIndex, rim, bound->rims) {
        if (avoids                   ? any_is_deeper(rim, points, slack)
            : stance == STANCE_MEETS ? index_is_near(rim, outline, slack)
                                     : !any_is_outside(rim, points, slack))
            return avoids;
    }
    return !avoids;
}

/* A move parts a piece from its own twin twice as fast. */
static bool is_far_into_twin(const Sweep *sweep, const Path *probes, Pose pose, double slack)
{
    const Ground *ground = sweep->ground;
    const Movable *movable = sweep->movable;
    const double gap = fmax(movable_spacing_mm(ground, movable, movable),
                            gap_between(ground->task, movable_gap_piece(ground, movable, pose, false),
                                        movable_gap_piece(ground, movable, pose, true), false));
    g_autoptr(Path) images = symmetry_path(ground->task->battle, probes);
    path_move(images, pose_invert(pose));
    return any_is_deeper(movable->shape, images, 2 * slack - gap);
}

/* Whether it surely fits nowhere within `slack` of this place. */
static bool is_hopeless(const Sweep *sweep, Pose pose, double slack)
{
    const Movable *movable = sweep->movable;
    g_autoptr(Path) probes = path_moved(sweep->probes, pose);
    const Box bounds = path_bounds(probes);
    const Point middle = pose_apply(pose, movable->middle);
    const Effort *effort = &sweep->ground->effort;
    effort_spend(effort, 1 + LENGTH(sweep->obstacles) / CLAIMS_FOR_UNIT_WORK);
    FOR_EACH_IN (const Obstacle, obstacle, sweep->obstacles) {
        const bool near = obstacle->gap_mm >= 0 && box_meets(box_grow(bounds, obstacle->gap_mm), obstacle->rim->bounds);
        effort_spend(effort, near ? probes->count / PROBES_FOR_UNIT_WORK : 0);
        if (point_distance(middle, obstacle->middle) < obstacle->middles_mm - slack ||
            (near && any_is_deeper(obstacle->rim, probes, slack - obstacle->gap_mm)))
            return true;
    }
    g_autoptr(Path) outline = path_moved(movable->form->outline, pose);
    FOR_EACH_IN (const Bound, bound, movable->bounds)
        if (is_far_broken(bound, outline, probes, middle, slack))
            return true;
    return (request_has_twin(movable->request, sweep->ground->task->battle) &&
            is_far_into_twin(sweep, probes, pose, slack)) ||
           (!movable->apart && company_missed(sweep->ground, movable->request, outline, slack));
}

static void add_halves(GArray *queue, Candidates candidates)
{
    Candidates halves[2] = {candidates, candidates};
    if (box_width(candidates.origins) > box_height(candidates.origins))
        halves[0].origins.x1 = halves[1].origins.x0 = box_centre(candidates.origins).x;
    else
        halves[0].origins.y1 = halves[1].origins.y0 = box_centre(candidates.origins).y;
    g_array_append_vals(queue, halves, 2);
}

bool search_ground(const Ground *ground, const Movable *movable, const GArray *angles, gint64 work, Pose *found)
{
    g_autoptr(GArray) obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle)),
                      queue = g_array_new(FALSE, FALSE, sizeof(Candidates));
    g_autoptr(Path) probes = list_probes(movable);
    const Sweep sweep = {ground, movable, obstacles, probes};
    list_obstacles(&sweep);
    FOR_EACH_IN (const double, angle, angles) {
        const Candidates candidates = {movable_room(ground, movable, *angle), *angle};
        if (box_width(candidates.origins) >= 0 && box_height(candidates.origins) >= 0)
            g_array_append_val(queue, candidates);
    }
    /* The large boxes come first, so that if time runs out, only the tightest places have been missed. */
    const gint64 *done = ground->effort.work, limit = *done + work;
    for (int i = 0; i < LENGTH(queue) && *done < limit; i++) {
        const Candidates candidates = g_array_index(queue, Candidates, i);
        const Pose pose = {point_round(box_centre(candidates.origins)), candidates.angle};
        const double slack = point_length((Point){box_width(candidates.origins), box_height(candidates.origins)}) / 2;
        if (is_hopeless(&sweep, pose, slack + ROUNDING_MM))
            continue;
        const Clause *blame = NULL;
        if (!is_hopeless(&sweep, pose, ROUNDING_MM) && movable_fits(ground, movable, pose, NULL, &blame)) {
            const Pose taped = {ground_on_tape(ground, pose.at), pose.angle};
            *found = movable_fits(ground, movable, taped, NULL, &blame) ? taped : pose;
            return true;
        }
        if (slack > FINEST_MM)
            add_halves(queue, candidates);
    }
    return false;
}
