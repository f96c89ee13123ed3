/* A course is made long and then cut to fit:
 *
 *   1. A guide runs smoothly from beyond one end, through the stops and round the obstacles, to beyond the other.
 *   2. It winds, as widely as the room on each side allows.
 *   3. From the middle outward, each half is cut where it first leaves the table or meets water that it may join.
 *
 * So watercourses can meet but never cross, and nothing needs to be aimed exactly. Whatever comes out badly (a loop, a
 * graze along a road or an edge) is thrown away, and the caller tries again. */
#include "place/course.h"

#include "geom/curve.h"
#include "geom/offset.h"
#include "land/winding.h"
#include "table/symmetry.h"

#define LEAST_RADIUS_MM (18 * MM_PER_INCH) /* of a railway or street */

void course_clear(Course *course)
{
    g_clear_pointer(&course->feature, feature_free);
}

LineRank line_rank(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_COASTAL)    ? RANK_SEA
           : !terrain_has(terrain, TRAIT_CHANNEL) ? RANK_ROAD
           : terrain_has(terrain, TRAIT_FLOWS)    ? RANK_RIVER
           : terrain_has(terrain, TRAIT_FINITE)   ? RANK_GULLY
                                                  : RANK_DRY_BED;
}

bool course_joins(const Request *request, const Terrain *other)
{
    const LineRank own = line_rank(request->terrain), theirs = line_rank(other);
    if (theirs == RANK_SEA)
        return own != RANK_GULLY;
    /* A piece can lie elsewhere, but a line must cross the table, and no dry bed crosses a river: it runs into it. */
    return own != RANK_ROAD && (request->kind == REQUEST_LINE ? theirs <= own : theirs == own && own != RANK_GULLY);
}

Raster *course_room(const Ground *ground, const Request *request, bool pushy)
{
    const Claimant claimant = {.request = request, .pushy = pushy};
    return ground_room(ground, &claimant, ground->bounds, MAX(20, box_width(ground->bounds) / 110),
                       110 + request->terrain->width_mm, course_joins);
}

/* Where the route should aim for an end, and the point beyond it that carries the guide on. */
static void approach(const Ground *ground, const CoursePlan *plan, const End *end, Point *aim, Point *beyond)
{
    *aim = *beyond = end->at;
    if (end->kind == END_SPRING) {
        const Pose rim = path_nearest(end->feature->outline, end->at, true);
        const Point inward = point_left(point_heading(rim.angle));
        *aim = point_step(rim.at, inward, -65 - plan->width_mm);
        *beyond = point_step(rim.at, inward, 50);
    } else if (end->kind == END_EDGE && box_depth(ground->bounds, end->at) < 1) {
        const Battle *battle = &ground->table->battle;
        *beyond = point_step(end->at, battle_edge(battle, battle_nearest_edge(battle, end->at)).forward,
                             -90 - 2 * plan->width_mm);
    }
}

static Path *find_guide(const Ground *ground, const CoursePlan *plan)
{
    Point aim[2], beyond[2];
    for (int i = 0; i < 2; i++)
        approach(ground, plan, &plan->ends[i], &aim[i], &beyond[i]);
    g_autoptr(Path) knots = path_of(&beyond[0], 1);
    if (point_distance(beyond[0], aim[0]) > 1)
        path_add(knots, aim[0]);
    for (int i = 0; i <= plan->stops->count; i++)
        if (!route_extend(knots, plan->room, i < plan->stops->count ? plan->stops->at[i] : aim[1],
                          0.65 * plan->width_mm))
            return NULL;
    if (point_distance(beyond[1], path_last(knots)) > 1)
        path_add(knots, beyond[1]);
    if (path_length(knots) < 2 * plan->width_mm + 40)
        return NULL;
    Path *guide = curve_through(knots, winding_step(plan->width_mm), false);
    if (plan->anchors->count == 0)
        curve_relax(guide, terrain_has(plan->request->terrain, TRAIT_SURVEYED) ? 300 : 30, false);
    return guide;
}

/* How far the guide can be pushed to either side at a point, as a share of the reach. */
static double side_room(const Ground *ground, const CoursePlan *plan, Point at, Point normal, double reach)
{
    enum { STEPS = 5 };
    for (int step = 1; step <= STEPS; step++) {
        const double offset = reach * step / STEPS;
        const double least_depth = MIN(box_depth(ground->bounds, at) - 0.5 * offset, 1.2 * plan->width_mm);
        for (int side = -1; side <= 1; side += 2) {
            const Point pushed = point_step(at, normal, side * offset * 0.8);
            if (raster_sample(plan->room, pushed) < 0.7 * plan->width_mm ||
                box_depth(ground->bounds, pushed) < least_depth)
                return (step - 0.7) / STEPS;
        }
    }
    return 1;
}

static Path *wind(const Ground *ground, const CoursePlan *plan, const Path *guide, guint32 seed)
{
    const Shape shape = plan->request->terrain->shape;
    const double reach = winding_reach(shape, plan->width_mm), slope = winding_step(plan->width_mm) / (1.7 * reach);
    g_autoptr(Path) limits = path_new(); /* x is the freedom; a path, so that curve_relax can smooth it */
    for (int i = 0; i < guide->count; i++)
        path_add(limits,
                 (Point){side_room(ground, plan, guide->at[i], point_left(path_tangent(guide, i, false)), reach), 0});
    for (int i = 1; i < guide->count; i++)
        limits->at[i].x = MIN(limits->at[i].x, limits->at[i - 1].x + slope);
    for (int i = guide->count - 2; i >= 0; i--)
        limits->at[i].x = MIN(limits->at[i].x, limits->at[i + 1].x + slope);
    curve_relax(limits, 25, false);

    g_autofree double *freedom = g_new(double, (gsize)guide->count);
    for (int i = 0; i < guide->count; i++)
        freedom[i] = limits->at[i].x;
    /* It settles on to its guide near each anchor. */
    const double settle = 1.6 * reach;
    g_autoptr(PathIndex) index = index_new(guide, false);
    for (int j = 0; j < plan->anchors->count; j++) {
        const Point anchor = plan->anchors->at[j];
        for (int i = 0; (i = index_next(index, box_around(anchor, 2 * settle, 2 * settle), i)) < index->sides; i++)
            freedom[i] *= ease(0, settle, point_distance(guide->at[i], anchor));
        freedom[guide->count - 1] *= ease(0, settle, point_distance(path_last(guide), anchor)); /* it starts no side */
    }
    return winding_path(guide, freedom, shape, plan->width_mm, seed);
}

/* Where one half of a course stops. */
typedef struct {
    int index; /* of the last point kept; −1 if it does not end as it should */
    Tip tip;
    const Claim *meets; /* or NULL */
    bool off_table;
} Cut;

/* How deep into a feature the course must get, or how far short of it to stop (negative), to end there. */
static double meeting_depth(const CoursePlan *plan, const Feature *other)
{
    if (other->stack.count)
        return PIN_MARGIN_MM / 2 - COURSE_TOUCH_MM;
    if (terrain_has(plan->request->terrain, TRAIT_TRAFFIC))
        return -0.25 * plan->width_mm - 10;
    return other->width_mm > 0 ? 0.2 * other->width_mm : 15;
}

/* The sea that a course is in as it leaves the table, since a narrow one may be too shallow to stop it. Or NULL. */
static const Claim *sea_at_edge(const Ground *ground, const CoursePlan *plan, Point beyond)
{
    FOR_EACH (const Claim, sea, ground->claims)
        if (terrain_has(sea->terrain, TRAIT_COASTAL) && terrain_has(plan->request->terrain, TRAIT_CHANNEL) &&
            course_joins(plan->request, sea->terrain) &&
            index_contains(sea->rim, box_clamp(box_grow(ground->bounds, -0.5), beyond)))
            return sea;
    return NULL;
}

static Cut find_cut(const Ground *ground, const CoursePlan *plan, const Path *path, int middle, int side)
{
    const End *end = &plan->ends[side];
    const int step = side ? 1 : -1, last = side ? path->count - 1 : 0;
    const Box bounds = box_grow(path_bounds(path), COURSE_TOUCH_MM + plan->width_mm);
    g_autoptr(GPtrArray) goals = g_ptr_array_new(); /* the claims that it could end in */
    FOR_EACH (Claim, claim, ground->claims)
        if (claim->feature && box_meets(bounds, claim->bounds) &&
            (claim->feature == end->feature || course_joins(plan->request, claim->terrain)))
            g_ptr_array_add(goals, claim);
    effort_spend(&ground->effort, LENGTH(goals) * path->count / CLAIMS_FOR_UNIT_WORK);
    for (int i = middle; i != last + step; i += step) {
        if (box_depth(ground->bounds, path->at[i]) < 0)
            return (Cut){end->kind == END_SPRING || i == middle ? -1 : i, TIP_SQUARE,
                         sea_at_edge(ground, plan, path->at[i]), true};
        FOR_EACH (const Claim, goal, goals)
            if (index_is_deeper(goal->rim, path->at[i], meeting_depth(plan, goal->feature)))
                return (Cut){i == middle ? -1 : i,
                             goal->feature == end->feature && !goal->terrain->water ? TIP_SPRING : TIP_MOUTH, goal,
                             false};
    }
    return (Cut){end->kind == END_DRY ? last : -1, TIP_SPRING, NULL, false};
}

/* Whether it keeps its distance from the table's edges and from what it joins, except just at its ends. */
static bool ends_cleanly(const Ground *ground, const CoursePlan *plan, const Path *path, const Cut cuts[2])
{
    const double width = plan->width_mm, step = winding_step(width), slack = plan->lenient ? 3 : 1;
    for (int i = 0; i < path->count; i++) {
        const double from_end[2] = {i * step / slack, (path->count - 1 - i) * step / slack};
        const bool leaving = (cuts[0].off_table && from_end[0] < 1.5 * width + 15) ||
                             (cuts[1].off_table && from_end[1] < 1.5 * width + 15);
        if (!leaving && box_depth(ground->bounds, path->at[i]) < 0.7 * width + 8 &&
            !ground_has_sea(ground, battle_nearest_edge(&ground->table->battle, path->at[i])))
            return false;
        for (int side = 0; side < 2 && i % 2 == 0; side++) {
            const Claim *other = cuts[side].meets;
            const double mouth = 1.25 * width + 55, clear = 0.7 * width + 15;
            if (other && from_end[side] > mouth && (other != cuts[!side].meets || from_end[!side] > mouth) &&
                index_depth(other->rim, path->at[i], clear) > -clear)
                return false;
        }
    }
    return true;
}

/* Whether a mouth lies hidden in the watercourse that it joins: not by its spring, and with no corner jutting out. */
static bool joins_cleanly(const CoursePlan *plan, const Path *path, const Cut *cut, int side)
{
    const Feature *other = cut->meets ? cut->meets->feature : NULL;
    if (!other || !terrain_has(other->terrain, TRAIT_CHANNEL) || plan->lenient || plan->anchors->count > 0)
        return true;
    const int end = side ? path->count - 1 : 0;
    const Point tip = path->at[end], across = point_left(path_tangent(path, end, false));
    const double leeway = other->terrain->water ? 1 : 0.25 * plan->width_mm; /* ragged banks hide more */
    for (int bank = -1; bank <= 1; bank += 2)
        if (ring_depth(other->outline, point_step(tip, across, bank * MOUTH_SHARE * plan->width_mm / 2)) < -leeway)
            return false;
    return ring_depth(other->outline, path_nearest(other->path, tip, false).at) > 0.36 * other->width_mm;
}

/* Whether it crosses another line squarely wherever it comes near, so that a short bridge will do. */
static bool crosses_cleanly(const CoursePlan *plan, const Path *path, const Claim *other)
{
    const double near = 0.65 * (plan->width_mm + other->feature->width_mm) + 12, step = winding_step(plan->width_mm);
    const Box bounds = box_grow(other->centre->bounds, near);
    double nearest = HUGE_VAL;
    for (int i = 0, run = 0; i <= path->count; i++) {
        const double distance = i < path->count && box_depth(bounds, path->at[i]) > 0
                                    ? index_distance(other->centre, path->at[i], near)
                                    : HUGE_VAL;
        if (distance < near) {
            nearest = MIN(nearest, distance);
            if (++run * step > 2.35 * near + step || i == 0 || i == path->count - 1)
                return false;
        } else if (run > 0) {
            if (nearest > step)
                return false;
            run = 0;
            nearest = HUGE_VAL;
        }
    }
    return true;
}

static bool suits_its_neighbours(const Ground *ground, const CoursePlan *plan, const Path *path)
{
    const Traits crossed = TRAIT_TRAFFIC | (terrain_has(plan->request->terrain, TRAIT_TRAFFIC) ? TRAIT_CHANNEL : 0);
    FOR_EACH (const Claim, other, ground->claims)
        if (other->feature && terrain_has(other->terrain, crossed) && !crosses_cleanly(plan, path, other))
            return false;
    return true;
}

/* Draws an end that lies off the table back to the edge. */
static void end_on_edge(Box bounds, Point *end, Point inside)
{
    /* By a corner it may be past two edges, and the one that it crossed first counts. */
    const Point clamped = box_clamp(bounds, *end), run = point_sub(*end, inside);
    const double across = clamped.x == end->x ? 1 : (clamped.x - inside.x) / run.x,
                 up = clamped.y == end->y ? 1 : (clamped.y - inside.y) / run.y;
    *end = box_clamp(bounds, point_step(inside, run, MIN(across, up)));
}

/* A stream that is to end in a lake ends at its shore. */
static bool lies_in_what_it_meets(const Course *course, Point anchor)
{
    return (course->meets[0] && ring_contains(course->meets[0]->outline, anchor)) ||
           (course->meets[1] && ring_contains(course->meets[1]->outline, anchor));
}

/* It may touch what it runs into only if that is water or marsh. */
static bool is_clear(const Ground *ground, const CoursePlan *plan, const Course *course)
{
    const Claimant claimant = {plan->request, .meets = {course->meets[0], course->meets[1]}, .pushy = plan->lenient};
    FOR_EACH (const Claim, claim, ground->claims) {
        const bool met = claim->feature && (claim->feature == course->meets[0] || claim->feature == course->meets[1]);
        if (met && (claim->feature->stack.count || terrain_has(plan->request->terrain, TRAIT_TRAFFIC)) &&
            index_is_near(claim->rim, course->feature->outline, PIN_MARGIN_MM / 2))
            return false;
    }
    for (int i = 0; i < plan->anchors->count; i++)
        if (ring_depth(course->feature->outline, plan->anchors->at[i]) < -1 &&
            !lies_in_what_it_meets(course, plan->anchors->at[i]))
            return false;
    /* A line may lie across its own image if it is that image, if the players steer it, or if it must. */
    const Line *line = plan->request->line;
    return plan->folded || (line && (line->via->count || plan->lenient))
               ? !ground_obstacle(ground, &claimant, course->feature->outline)
               : ground_is_free(ground, &claimant, course->feature->outline);
}

/* Whether it turns right round within its own width. */
static bool has_hairpin(const Path *path, double width)
{
    const int stride = (int)ceil(width / winding_step(width));
    for (int i = stride; i < path->count; i++)
        if (point_dot(path_tangent(path, i - stride, false), path_tangent(path, i, false)) < -0.5)
            return true;
    return false;
}

/* Whether it bends more tightly than a model railway can. */
static bool has_tight_curve(const Path *path, double width)
{
    const int stride = (int)ceil(LEAST_RADIUS_MM / 6 / winding_step(width));
    const double most_turn = stride * winding_step(width) / LEAST_RADIUS_MM;
    for (int i = stride; i < path->count; i++)
        if (point_dot(path_tangent(path, i - stride, false), path_tangent(path, i, false)) < cos(most_turn))
            return true;
    return false;
}

static bool bends_well(const CoursePlan *plan, const Path *path)
{
    const bool surveyed = terrain_has(plan->request->terrain, TRAIT_SURVEYED) && !plan->lenient;
    return plan->anchors->count > 0 || !(surveyed ? has_tight_curve : has_hairpin)(path, plan->width_mm);
}

static int nearest_index(const Path *path, Point point)
{
    int nearest = 0;
    for (int i = 1; i < path->count; i++)
        if (point_distance(path->at[i], point) < point_distance(path->at[nearest], point))
            nearest = i;
    return nearest;
}

/* Banks wander apart from their course, so a folded one takes in the image of its own. */
static void even_banks(const Ground *ground, Feature *feature)
{
    g_autoptr(Path) own = feature->outline, image = symmetry_ring(ground->task->battle, own);
    g_autoptr(Region) both = region_new(own);
    region_add_ring(both, image);
    g_autoptr(GPtrArray) parts = region_parts(both);
    feature->outline = parts->len ? ring_cut_to_keep(parts->pdata[0], ground->bounds) : NULL;
}

static Course follow_plan(const Ground *ground, const CoursePlan *plan, Random *random)
{
    const guint32 seed = shape_seed(random);
    g_autoptr(Path) guide = find_guide(ground, plan);
    effort_spend(&ground->effort, WORK_ROUTE + (guide ? guide->count * WORK_POINT : 0));
    if (!guide)
        return (Course){0};
    g_autoptr(Path) free = wind(ground, plan, guide, seed),
                    wound = plan->folded ? symmetry_fold(ground->task->battle, free) : g_steal_pointer(&free);
    if (!wound)
        return (Course){0};
    /* A stop on the very edge would leave no middle to work outward from. */
    const Point stop = box_clamp(box_grow(ground->bounds, -30), plan->stops->at[plan->stops->count / 2]);
    const int middle = nearest_index(wound, stop);
    const Cut cuts[2] = {find_cut(ground, plan, wound, middle, 0), find_cut(ground, plan, wound, middle, 1)};
    if (cuts[0].index < 0 || cuts[1].index < cuts[0].index + 6)
        return (Course){0};

    g_auto(Course) course = {.feature = feature_new(plan->request->terrain)};
    for (int side = 0; side < 2; side++)
        course.meets[side] = cuts[side].meets ? cuts[side].meets->feature : NULL;
    Feature *feature = course.feature;
    Path *path = feature->path = path_of(wound->at + cuts[0].index, cuts[1].index - cuts[0].index + 1);
    end_on_edge(ground->bounds, &path->at[0], path->at[1]);
    end_on_edge(ground->bounds, &path->at[path->count - 1], path->at[path->count - 2]);
    path_round(path);
    if (!bends_well(plan, path) || !ends_cleanly(ground, plan, path, cuts) || !joins_cleanly(plan, path, &cuts[0], 0) ||
        !joins_cleanly(plan, path, &cuts[1], 1) || (!plan->lenient && !suits_its_neighbours(ground, plan, path)))
        return (Course){0};
    if (plan->folded &&
        point_distance(symmetry_image(ground->task->battle, path->at[0]), path_last(path)) > plan->width_mm)
        return (Course){0}; /* other water has cut one half short */
    const double straight = point_distance(path->at[0], path_last(path));
    if (terrain_has(plan->request->terrain, TRAIT_FLOWS) && straight > 6 * plan->width_mm &&
        path_length(path) < 1.025 * straight)
        return (Course){0}; /* hemmed in so that it looks like a canal */
    effort_spend(&ground->effort, (gint64)WORK_POINT * path->count);
    feature->outline = winding_outline(path, plan->request->terrain->shape, plan->width_mm,
                                       (Tip[]){cuts[0].tip, cuts[1].tip}, seed, ground->bounds);
    if (feature->outline && plan->folded)
        even_banks(ground, feature);
    if (!feature->outline || !is_clear(ground, plan, &course))
        return (Course){0};

    const Pose mark = path_nearest(path, stop, false);
    feature->width_mm = round(plan->width_mm * 100) / 100;
    feature->mark = point_round(mark.at);
    feature->angle_deg = angle_to_keep(mark.angle);
    feature->art_seed = seed;
    return (Course){g_steal_pointer(&course.feature), {course.meets[0], course.meets[1]}};
}

static Course follow_low_ground(Ground *ground, const CoursePlan *plan, Random *random)
{
    CoursePlan low = *plan;
    bool must_climb = false;
    g_autoptr(Path) stops = path_copy(plan->stops);
    g_autoptr(Raster) room = course_settle(ground, &low, stops, &must_climb);
    if (!room)
        return (Course){0};
    low.room = room;
    low.stops = stops;
    Course course = follow_plan(ground, &low, random);
    const bool either_way = plan->ends[0].kind == END_EDGE && !course.meets[1];
    if (course.feature && !must_climb && course_climbs(ground, course.feature->path, either_way))
        course_clear(&course);
    return course;
}

Course course_try(Ground *ground, const CoursePlan *plan, Random *random)
{
    const LineRank rank = line_rank(plan->request->terrain);
    const bool falls = ground->levels->len && (rank == RANK_RIVER || rank == RANK_DRY_BED),
               last_resort = plan->lenient && (ground->effort.trespass || plan->anchors->count);
    const Course low = falls ? follow_low_ground(ground, plan, random) : (Course){0};
    return low.feature || (falls && !last_resort) ? low : follow_plan(ground, plan, random);
}

bool course_ends_are_twins(const Ground *ground, const CoursePlan *plan)
{
    const Battle *battle = &ground->table->battle;
    return battle->symmetry != SYMMETRY_NONE && battle_nearest_edge(battle, symmetry_image(battle, plan->ends[0].at)) ==
                                                    battle_nearest_edge(battle, plan->ends[1].at);
}

void course_lay(Ground *ground, const Request *request, Course *course)
{
    Claim *claim = ground_add(ground, request, g_steal_pointer(&course->feature));
    claim->meets[0] = course->meets[0];
    claim->meets[1] = course->meets[1];
}
