/* The rivers, coasts, roads and trails of the campaign map, placed by where the forces stand. */
#include "place/passes.h"

#include "land/winding.h"
#include "place/course.h"
#include "place/movable.h"
#include "place/owned.h"
#include "place/reports.h"
#include "place/twins.h"
#include "table/symmetry.h"

enum { TRIES = 60, STRICT_TRIES = 45, FUSSY_TABLES = 8 };

#define BESIDE_SHARE 0.42 /* of the way across the table: a line that stays within it runs along the edge */

/* The edge of a force that arrives by water and has no sea yet, or EDGE_NONE. */
static Edge landing_edge(const Ground *ground)
{
    const Battle *battle = &ground->table->battle;
    for (int i = 0; i < battle->force_count; i++)
        if (battle->forces[i].afloat && !ground_has_sea(ground, battle->forces[i].edge))
            return battle->forces[i].edge;
    return EDGE_NONE;
}

/* How far in from an edge the lines that run along it reach; 0 if there are none. A sea counts however deep. */
static double taken_along(const Ground *ground, Edge edge)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    double taken = 0;
    FOR_EACH (const Claim, claim, ground->claims) {
        const Box box = claim->bounds;
        const double reach =
            fmax(front_advance(&front, (Point){box.x0, box.y0}), front_advance(&front, (Point){box.x1, box.y1}));
        if (claim->request->kind == REQUEST_LINE &&
            reach < (terrain_has(claim->terrain, TRAIT_COASTAL) ? 0.99 : BESIDE_SHARE))
            taken = MAX(taken, reach);
    }
    return taken * front.depth_mm;
}

/* How much other lines want an edge, where a force counts 1. One that names it as its `edge` wants it whole; one that
 * only ends there, or chose it freely, merely settles a tie. */
static double lines_on(const Ground *ground, Edge edge)
{
    double want = taken_along(ground, edge) > 0 ? 0.5 : 0;
    FOR_EACH_IN (const Request, request, ground->task->requests) {
        const Line *line = request->line;
        if (line)
            want = MAX(want, line->edge == edge ? 3 : line->from == edge || line->to == edge ? 0.5 : 0);
    }
    return want;
}

/* The dry edge that forces and other lines need least; or, once many tables have failed, nearly any. */
static Edge free_edge(const Ground *ground, Random *random)
{
    Edge best = EDGE_SOUTH;
    double least = HUGE_VAL;
    const double chance = ground->effort.try < 2 * FUSSY_TABLES ? 0.45 : 2.5;
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT; edge++) {
        const double use = 10 * ground_has_sea(ground, edge) + battle_forces_on(&ground->table->battle, edge) +
                           lines_on(ground, edge) + random_between(random, 0, chance);
        if (use < least) {
            least = use;
            best = edge;
        }
    }
    return best;
}

static End end_on(const Ground *ground, Edge edge, double least, double most, Random *random)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    return (End){END_EDGE, front_point(&front, random_between(random, least, most), 0), NULL};
}

static void plan_along(const Ground *ground, Edge edge, CoursePlan *plan, Path *stops, double slack, Random *random)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    const double in = 1.5 * plan->width_mm + 0.075 * box_height(ground->bounds);
    /* Side by side with any other, unless that has failed so often that they had better share the ground. */
    const double taken = plan->lenient ? 0 : 0.85 * taken_along(ground, edge);
    for (int i = 0; i <= 2; i++) {
        const Point at = front_point(&front, i / 2.0, taken + in * random_between(random, 0.85, 1.35 + 2 * slack));
        if (i == 1)
            path_add(stops, at);
        else
            plan->ends[i / 2] = (End){END_EDGE, at, NULL};
    }
}

/* Ends that put the first force on one bank and its enemy on the other. */
static void plan_between(const Ground *ground, CoursePlan *plan, double slack, Random *random)
{
    const Battle *battle = &ground->table->battle;
    const Edge own = battle->forces[0].edge, enemy = battle_enemy_edge(battle);
    const Edge flank = edge_flank(own);
    if (enemy == own || enemy == edge_opposite(own)) {
        const Edge from = enemy == own ? own : flank;
        const double spread = 0.14 + 0.15 * slack;
        plan->ends[0] = end_on(ground, from, 0.5 - spread, 0.5 + spread, random);
        plan->ends[1] = end_on(ground, edge_opposite(from), 0.5 - spread, 0.5 + spread, random);
        return;
    }
    /* Neighbouring edges: it runs from their shared corner to the far one. */
    const bool corner_is_low = own == EDGE_SOUTH || own == EDGE_WEST;
    plan->ends[0] = end_on(ground, enemy, corner_is_low ? 0.1 : 0.8, corner_is_low ? 0.2 : 0.9, random);
    plan->ends[1] =
        end_on(ground, edge_opposite(enemy), corner_is_low ? 0.55 : 0.2, corner_is_low ? 0.8 : 0.45, random);
}

/* The end on an edge, straight out from a `via` point if there is one. */
static End end_near(const Ground *ground, Edge edge, const Point *via, double slack, Random *random)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    const double length = point_distance(front.from, front.to);
    const double along =
        via ? clamp(point_distance(front.from, segment_nearest(front.from, front.to, *via)) / length, 0.06, 0.94) : 0.5;
    const double spread = (via ? 0.1 : 0.24) + 0.2 * slack;
    return end_on(ground, edge, MAX(0.06, along - spread), MIN(0.94, along + spread), random);
}

static void plan_across(const Ground *ground, const Line *line, Edge from, Edge to, CoursePlan *plan, double slack,
                        Random *random)
{
    const Path *via = line->via;
    from = line->from != EDGE_NONE ? line->from : line->to != EDGE_NONE ? edge_opposite(line->to) : from;
    to = line->to != EDGE_NONE ? line->to : line->from != EDGE_NONE ? edge_opposite(from) : to;
    plan->ends[0] = from == to && !via->count ? end_on(ground, from, 0.1, 0.3, random)
                                              : end_near(ground, from, via->count ? via->at : NULL, slack, random);
    plan->ends[1] = from == to && !via->count
                        ? end_on(ground, to, 0.7, 0.9, random)
                        : end_near(ground, to, via->count ? &via->at[via->count - 1] : NULL, slack, random);
}

/* Whether a watercourse runs between the forces already. */
static bool is_parted(const Ground *ground)
{
    const Front flank = battle_edge(&ground->table->battle, edge_flank(ground->table->battle.forces[0].edge));
    FOR_EACH (const Feature, feature, ground->table->features)
        if (feature->line >= 0 && feature_has(feature, TRAIT_CHANNEL) &&
            fabs(front_advance(&flank, feature->path->at[0]) - front_advance(&flank, path_last(feature->path))) > 0.6)
            return true;
    return false;
}

/* For a line with a position at one end or both. An end that has none is on its edge, or else the farthest. */
static void plan_between_points(const Ground *ground, const Line *line, CoursePlan *plan, Path *stops, double slack,
                                Random *random)
{
    const Path *via = line->via;
    for (int side = 0; side < 2; side++) {
        const Point at = path_end(via, side);
        const Edge edge = side ? line->to : line->from;
        if (side ? line->ends_at_via : line->starts_at_via)
            plan->ends[side] = (End){box_depth(ground->bounds, at) < 1 ? END_EDGE : END_DRY, at, NULL};
        else
            plan->ends[side] = end_near(
                ground,
                edge != EDGE_NONE ? edge
                                  : edge_opposite(battle_nearest_edge(&ground->table->battle, path_end(via, !side))),
                &at, slack, random);
    }
    for (int i = line->starts_at_via; i < via->count - line->ends_at_via; i++)
        path_add(stops, via->at[i]);
    if (stops->count > 0)
        return;
    const Point run = point_sub(plan->ends[1].at, plan->ends[0].at);
    const Point middle = point_step(
        plan->ends[0].at, point_turn((Point){0.5, random_between(random, -1, 1) * (0.06 + 0.3 * slack)}, run), 1);
    path_add(stops, box_clamp(box_grow(ground->bounds, -2 * plan->width_mm), middle));
}

/* Draws a line between opposite edges square to them, and its one stop on to it, but for a share of their `stray`. */
static void straighten(const Ground *ground, CoursePlan *plan, Path *stops, double stray)
{
    const Battle *battle = &ground->table->battle;
    const Edge to = battle_nearest_edge(battle, plan->ends[1].at);
    const Front far = battle_edge(battle, to);
    const Point from = plan->ends[0].at;
    if (battle_nearest_edge(battle, from) != edge_opposite(to))
        return;
    plan->ends[1].at = point_mix(segment_nearest(far.from, far.to, from), plan->ends[1].at, stray);
    stops->at[0] = point_mix(point_mix(from, plan->ends[1].at, 0.5), stops->at[0], stray);
}

/* `slack`, from 0 to 1, widens the choices as tries fail. */
static void plan_line(const Ground *ground, const Line *line, CoursePlan *plan, Path *stops, double slack,
                      Random *random)
{
    const Battle *battle = &ground->table->battle;
    const Edge own = battle->forces[0].edge, enemy = battle_enemy_edge(battle),
               landing = line->terrain->water ? landing_edge(ground) : EDGE_NONE;
    const Path *via = line->via;
    const bool aimed = line->from != EDGE_NONE || line->to != EDGE_NONE;
    if (line->starts_at_via || line->ends_at_via) {
        plan_between_points(ground, line, plan, stops, slack, random);
        return;
    }
    if (line->edge != EDGE_NONE) {
        plan_along(ground, line->edge, plan, stops, slack, random);
    } else if (line->banks == BANKS_OPPOSITE && !aimed) {
        plan_between(ground, plan, slack, random);
    } else if (via->count > 1 && !aimed) {
        const Point run = path_chord(via);
        const Edge from =
            fabs(run.x) > fabs(run.y) ? (run.x > 0 ? EDGE_WEST : EDGE_EAST) : (run.y > 0 ? EDGE_SOUTH : EDGE_NORTH);
        plan_across(ground, line, from, edge_opposite(from), plan, slack, random);
    } else if (landing != EDGE_NONE) {
        plan_across(ground, line, landing, edge_opposite(landing), plan, slack, random);
    } else if (terrain_has(line->terrain, TRAIT_TRAFFIC) || aimed || via->count) {
        plan_across(ground, line, own, enemy == own ? edge_opposite(own) : enemy, plan, slack, random);
    } else if (line->terrain->water || line->banks == BANKS_SAME) {
        plan_along(ground, free_edge(ground, random), plan, stops, slack, random);
    } else if (is_parted(ground)) { /* then it comes down from one side to join what is there */
        plan_across(ground, line, own, edge_opposite(own), plan, slack, random);
    } else {
        plan_between(ground, plan, 1, random);
    }

    /* Listed against the line's direction, the points would make it double back. */
    for (int i = 0; i < via->count; i++)
        path_add(stops, via->at[i]);
    if (via->count > 1 && !aimed && point_dot(path_chord(via), point_sub(plan->ends[1].at, plan->ends[0].at)) < 0)
        path_reverse(stops);
    if (stops->count == 0) {
        const Point middle = point_mix(point_mix(plan->ends[0].at, plan->ends[1].at, 0.5), box_centre(ground->bounds),
                                       0.4 * (1 - slack) + 0.1);
        const double stray = (0.07 + 0.2 * slack) * box_height(ground->bounds),
                     angle = random_between(random, 0, 2 * G_PI);
        path_add(stops, point_step(middle, point_heading(angle), random_between(random, 0, stray)));
    }
    if (terrain_has(line->terrain, TRAIT_SURVEYED) && via->count == 0)
        straighten(ground, plan, stops, mix(winding_stray(line->terrain->shape), 1, slack * slack));
}

/* A method's line while its course is sought. For any other line, only the request is set. */
typedef struct {
    const Request *request;
    const GArray *bounds; /* its siting's, or those of another fallback */
    Course best;          /* of those that will do; it has no feature until there is one */
    double shortfall;     /* of that, from the method's orders */
} LineSearch;

/* Half way along it, and turned as from end to end. */
static Pose middle_of(const Feature *line)
{
    return (Pose){path_middle(line->path).at, point_angle(path_chord(line->path))};
}

/* Takes the course if it is the best so far. True once there is no need of a better. */
static bool offer_course(Ground *ground, LineSearch *search, Course *course)
{
    const Request *request = search->request;
    const Feature *line = course->feature;
    if (request->siting && position_breaks(ground, request, search->bounds, line->outline, middle_of(line)))
        return false;
    const double shortfall =
        request->siting ? position_shortfall(ground, request, line->outline, middle_of(line), &(Outcome){0}) : 0;
    if (search->best.feature && shortfall >= search->shortfall)
        return false;
    course_clear(&search->best);
    search->best = (Course){g_steal_pointer(&course->feature), {course->meets[0], course->meets[1]}};
    search->shortfall = shortfall;
    return shortfall == 0;
}

/* Some place in the ground that a method's line must pass through. All of it must keep to `whole`. */
static Point choose_stop(const Ground *ground, const LineSearch *search, Box whole, Random *random)
{
    if (search->request->siting->aimed)
        return search->request->siting->aim;
    Box region = whole;
    for (int i = LENGTH(search->bounds) - 1; i >= 0; i--) {
        const Bound *bound = &g_array_index(search->bounds, Bound, i);
        if (bound->stance == STANCE_MEETS)
            region = box_overlap(whole, ((const PathIndex *)bound->rims->pdata[0])->bounds);
    }
    /* Towards the middle; but one that must keep out of somewhere, or has no other room, may need the margins. */
    const double margin = bounds_have(search->bounds, STANCE_CLEAR) || ground->effort.reroute ? 0.07 : 0.25;
    Point at;
    at.x = mix(region.x0, region.x1, random_between(random, margin, 1 - margin));
    at.y = mix(region.y0, region.y1, random_between(random, margin, 1 - margin));
    return at;
}

/* From edge to edge, through some place in its region. */
static void plan_sited(const Ground *ground, const LineSearch *search, CoursePlan *plan, Path *stops, Random *random)
{
    const Box whole = bounds_room(search->bounds, ground->bounds, true);
    const Point at = choose_stop(ground, search, whole, random);
    const bool by_chance = random_chance(random, 0.5),
               across = box_height(whole) < box_height(ground->bounds) - 1 ||
                        (box_width(whole) > box_width(ground->bounds) - 1 && by_chance);
    for (int side = 0; side < 2; side++)
        plan->ends[side] = end_near(ground, (Edge)((across ? EDGE_WEST : EDGE_SOUTH) + side), &at, 0, random);
    path_add(stops, at);
}

/* Where a straight line from `at` leaves the table. */
static End end_ahead(const Ground *ground, Point at, Point heading)
{
    const Box box = ground->bounds;
    const double across = fabs(((heading.x > 0 ? box.x1 : box.x0) - at.x) / fmax(fabs(heading.x), 1e-9)),
                 up = fabs(((heading.y > 0 ? box.y1 : box.y0) - at.y) / fmax(fabs(heading.y), 1e-9));
    return (End){END_EDGE, box_clamp(box, point_step(at, heading, fmin(across, up))), NULL};
}

/* For a line that has strayed from its orders: right through its start, or just past what it is to lie by, and at its
 * angle. */
static void plan_steered(Ground *ground, const LineSearch *search, CoursePlan *plan, Path *stops, Random *random)
{
    const Siting *siting = search->request->siting;
    effort_spend(&ground->effort, WORK_ROOM); /* since it may have to find its way among the pieces */
    const PathIndex *rim = company_choose(ground, search->request, random_between(random, 0, 1));
    Pose pose = {choose_stop(ground, search, bounds_room(search->bounds, ground->bounds, true), random), 0};
    pose.angle = random_between(random, 0, G_PI);
    if (siting->piece->turned)
        pose.angle = radians(siting->piece->angle_deg);
    else if (siting->angle_step_deg > 0)
        pose.angle = radians(siting->angle_step_deg) * round(degrees(pose.angle) / siting->angle_step_deg);
    const Point heading = point_heading(pose.angle), out = point_scale(point_left(heading), random_sign(random));
    if (rim && !siting->aimed) {
        const double reach = company_reach_mm(ground, search->request, &g_array_index(siting->company, Company, 0));
        pose.at = rim->path->at[0];
        for (int i = 0; i < rim->path->count; i++)
            pose.at = point_dot(point_sub(rim->path->at[i], pose.at), out) > 0 ? rim->path->at[i] : pose.at;
        pose.at = point_step(pose.at, out, plan->width_mm / 2 + random_between(random, 0.5, 0.9) * reach);
    }
    pose.at = box_clamp(box_grow(ground->bounds, -plan->width_mm - EDGE_MARGIN_MM), pose.at);
    for (int side = 0; side < 2; side++)
        plan->ends[side] = end_ahead(ground, pose.at, point_scale(heading, side ? 1 : -1));
    path_add(stops, pose.at);
    plan->anchors = rim || siting->aimed ? stops : plan->anchors;
}

/* One that the players steer is left as they have it. */
static bool could_be_own_twin(const Ground *ground, const CoursePlan *plan)
{
    const Line *line = plan->request->line;
    return line->via->count == 0 && (line->edge == EDGE_NONE || ground->table->battle.symmetry == SYMMETRY_MIRROR) &&
           course_ends_are_twins(ground, plan);
}

/* A road may stop at the shore only where it was heading out to sea anyway. */
static bool reaches_its_edges(const Ground *ground, const CoursePlan *plan, const Course *course)
{
    for (int side = 0; side < 2 && terrain_has(plan->request->terrain, TRAIT_TRAFFIC); side++)
        if (course->meets[side] &&
            !ground_has_sea(ground, battle_nearest_edge(&ground->table->battle, plan->ends[side].at)))
            return false;
    return true;
}

/* What a line may settle for. A stub, or a line far from its edge, will do only when whole tables have failed for want
 * of better. */
static Shortfall bearable(const Ground *ground, int try)
{
    enum { WHOLE_TRIES = 20, STARTED_TRIES = 35 };
    return try < WHOLE_TRIES                   ? SHORTFALL_NONE
           : try < STARTED_TRIES               ? SHORTFALL_TO
           : ground->effort.try < FUSSY_TABLES ? SHORTFALL_FROM
           : try < STRICT_TRIES                ? SHORTFALL_EDGE
                                               : SHORTFALL_STUB;
}

/* Before a road settles for an awkward crossing, the river gets the chance of another course, if there is time. A lost
 * line is an error, so no haste passes over the lenient tries. */
static int tries_allowed(const Ground *ground, gint64 work_before)
{
    if (!effort_can_afford(&ground->effort, 0) && *ground->effort.work - work_before > WORK_ALLOWANCE)
        return 0;
    return ground->effort.try < 2 && !effort_is_hasty(&ground->effort) && !ground->effort.reroute ? STRICT_TRIES
                                                                                                  : TRIES;
}

/* One that is free to choose tries the other edges too, once many tables have failed. */
static void seek_coast(Ground *ground, LineSearch *search, Random *random)
{
    const Request *request = search->request;
    const Edge given = request->line->edge != EDGE_NONE ? request->line->edge : landing_edge(ground);
    const Edge first = given != EDGE_NONE ? given : free_edge(ground, random);
    const int edges = given == EDGE_NONE && (ground->effort.try >= FUSSY_TABLES || request->siting) ? EDGE_COUNT : 1;
    for (int i = 0; i < edges; i++) {
        const Edge edge = (Edge)((first + i) % EDGE_COUNT);
        for (int try = 0; try < COAST_TRIES && (i == 0 || !ground_has_sea(ground, edge)); try++) {
            g_auto(Course) course = {.feature = coast_try(ground, request, edge, try, random)};
            if (course.feature && offer_course(ground, search, &course))
                return;
        }
    }
}

/* Once many tables have failed, a watercourse narrows: that is better than to run over what the players have fixed. */
static double usual_width(const Ground *ground, const Terrain *terrain)
{
    const double squeeze =
        terrain_has(terrain, TRAIT_CHANNEL) ? ease(FUSSY_TABLES, 2 * FUSSY_TABLES, ground->effort.try) : 0;
    return terrain->width_mm * clamp(box_height(ground->bounds) / 1200, 0.6, 1) * mix(1, 0.6, squeeze);
}

/* `entry` is of the club's lengths that it is laid with, or −1. */
static void seek_course(Ground *ground, LineSearch *search, int entry, Random *random)
{
    const Request *request = search->request;
    const Line *line = request->line;
    const double width = line->width_mm > 0 ? line->width_mm
                         : entry >= 0       ? owned_at(ground, entry)->width_mm
                                            : usual_width(ground, line->terrain);
    g_autoptr(Raster) strict_room = course_room(ground, request, false), lenient_room = NULL;
    const gint64 work_before = *ground->effort.work;
    for (int try = 0; try < tries_allowed(ground, work_before);
         try = try < STRICT_TRIES ? effort_next(&ground->effort, try, STRICT_TRIES) : try + 1) {
        const bool lenient = try >= STRICT_TRIES, steered = search->best.feature || line_waits(request);
        if (lenient && !lenient_room)
            lenient_room = course_room(ground, request, true);
        g_autoptr(Path) stops = path_new();
        CoursePlan plan = {request,           width, lenient ? lenient_room : strict_room, {{0}}, stops, line->via,
                           .lenient = lenient};
        if (search->bounds && steered)
            plan_steered(ground, search, &plan, stops, random);
        else if (search->bounds && (search->bounds->len || request->siting->aimed))
            plan_sited(ground, search, &plan, stops, random);
        else
            plan_line(ground, line, &plan, stops, MIN(1, try / 25.0), random);
        plan.folded = try % 3 < 2 && could_be_own_twin(ground, &plan);
        g_auto(Course) course = course_try(ground, &plan, random);
        if (course.feature && reaches_its_edges(ground, &plan, &course) &&
            line_shortfall(ground->table, line, course.feature) <= bearable(ground, try) &&
            offer_course(ground, search, &course))
            return;
    }
}

/* `bounds` are NULL unless it is a method's. */
static bool lay_line(Ground *ground, const Request *request, const GArray *bounds, Random *random)
{
    LineSearch search = {request, .bounds = bounds};
    const bool sea = terrain_has(request->terrain, TRAIT_COASTAL);
    const int entry = sea ? -1 : owned_lengths(ground, request);
    if (sea)
        seek_coast(ground, &search, random);
    else
        seek_course(ground, &search, entry, random);
    Feature *line = search.best.feature;
    if (!line)
        return false;
    if (request->siting)
        position_shortfall(ground, request, line->outline, middle_of(line), ground_outcome(ground, request));
    if (!sea)
        owned_take_lengths(ground, request, line, entry);
    course_lay(ground, request, &search.best);
    return true;
}

void lay_method_line(Ground *ground, const Request *request)
{
    const Siting *siting = request->siting;
    Random random = ground_random(ground, "line", request->number);
    const int fallbacks = ground->effort.reroute ? LENGTH(siting->fallbacks) : 1;
    for (int i = 0; i < fallbacks && effort_can_afford(&ground->effort, 0); i++) {
        const Fallback *fallback = &g_array_index(siting->fallbacks, Fallback, i);
        if (lay_line(ground, request, fallback->bounds, &random)) {
            ground_outcome(ground, request)->elsewhere = fallback->words;
            lay_twins(ground);
            return;
        }
    }
    ground_drop(ground, request, siting->bounds->len ? g_array_index(siting->bounds, Bound, 0).clause : NULL);
}

const Request *lay_lines(Ground *ground)
{
    /* Of each rank, one that must part the forces goes first, or it would end at the others. */
    for (unsigned turn = 0; turn < 2 * RANK_COUNT; turn++) {
        FOR_EACH_IN (const Request, request, ground->task->requests) {
            if (!request_is_to_lay(request, REQUEST_LINE) || line_rank(request->terrain) != turn / 2 ||
                (request->line->banks == BANKS_OPPOSITE) != (turn % 2 == 0) || line_waits(request))
                continue;
            Random random = ground_random(ground, "line", request->number);
            if (request->siting)
                lay_method_line(ground, request);
            else if (lay_line(ground, request, NULL, &random))
                lay_twins(ground);
            else
                return request;
        }
    }
    return NULL;
}
