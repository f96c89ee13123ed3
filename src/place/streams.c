/* Laying a river, wadi, gully or railway from its token: choosing where its two ends should go. */
#include "place/spot.h"

#include "land/winding.h"
#include "place/course.h"
#include "place/owned.h"
#include "table/derive.h"

enum {
    TRIES = 70,
    SLACKENING_TRIES = 50, /* by the end of which it will settle for anything */
    DOUBLED_SPOTS = 10,    /* the best, which get two tries each */
};

#define BRANCH_SHARE 0.52 /* of a river's width */

typedef struct {
    const Ground *ground;
    const Request *request;
    const Terrain *terrain; /* the request's */
    Random *random;
    double slack; /* from 0 to 1, as tries fail */
} Choice;

static Point swerve(const Choice *choice, Point heading, double most_deg)
{
    const double most = radians(random_between(choice->random, -most_deg, most_deg) * (1 + choice->slack));
    return point_turn(heading, point_heading(most * winding_stray(choice->terrain->shape)));
}

static End end_at_edge(const Choice *choice, Point from, Point heading)
{
    const Box bounds = choice->ground->bounds;
    heading = swerve(choice, heading, 25);
    const double to_side = ((heading.x > 0 ? bounds.x1 : 0) - from.x) / heading.x,
                 to_end = ((heading.y > 0 ? bounds.y1 : 0) - from.y) / heading.y;
    const bool at_side = fabs(to_side) < fabs(to_end);
    /* Never into a corner. */
    const Box clear = at_side ? (Box){0, 100, bounds.x1, bounds.y1 - 100} : (Box){100, 0, bounds.x1 - 100, bounds.y1};
    return (End){END_EDGE, box_clamp(clear, point_step(from, heading, fabs(at_side ? to_side : to_end))), NULL};
}

/* No stream is led up to a cliff, or out of a dry hollow. */
static bool feeds_streams(const Terrain *terrain)
{
    return (terrain_has(terrain, TRAIT_SPRING) && (terrain->passable || !terrain_has(terrain, TRAIT_STACKED))) ||
           (terrain_has(terrain, TRAIT_BASIN) && terrain->water);
}

/* A hill, marsh or pond that lies ahead, for a stream to rise in; or failing that, the table's edge. */
static End end_at_spring(const Choice *choice, Point from, Point heading, double chance)
{
    const End edge = end_at_edge(choice, from, heading);
    End best = edge;
    double nearest = 1.3 * point_distance(from, edge.at);
    if (!random_chance(choice->random, chance))
        return edge;
    FOR_EACH (const Feature, feature, choice->ground->table->features) {
        if (!feeds_streams(feature->terrain) ||
            (choice->ground->preferences->hills == HILLS_LANDSCAPE && feature->stack.count))
            continue;
        const Point rim = path_nearest(feature->outline, from, true).at;
        const double distance = point_distance(from, rim);
        if (distance > 130 && distance < nearest &&
            point_dot(point_unit(point_sub(rim, from)), heading) > 0.55 - 0.5 * choice->slack) {
            nearest = distance;
            best = (End){END_SPRING, rim, feature};
        }
    }
    return best;
}

/* The nearest water that this stream should flow into, or NULL. Only water from the campaign map compels it. */
static const Feature *find_parent(const Choice *choice, Point from, bool *compelled)
{
    const Feature *parent = NULL;
    double nearest = HUGE_VAL;
    *compelled = false;
    FOR_EACH (const Claim, claim, choice->ground->claims) {
        const Feature *feature = claim->feature;
        if (!feature || !course_joins(choice->request, feature->terrain) ||
            feature->terrain->water != choice->terrain->water)
            continue;
        *compelled = *compelled || (claim->request->kind == REQUEST_LINE && choice->terrain->water);
        const double distance = index_distance(claim->centre, from, nearest) * (feature->branch ? 2.5 : 1);
        if (distance < nearest) {
            nearest = distance;
            parent = feature;
        }
    }
    return parent;
}

/* A point well past the parent's bank, so that the course is sure to meet it. */
static End end_in(const Choice *choice, const Feature *parent, Point from, Point heading)
{
    const Point lead = point_step(from, swerve(choice, heading, 30), 0.7 * path_distance(parent->path, from, false));
    const Point bank = path_nearest(parent->path, lead, false).at;
    return (End){
        END_EDGE,
        box_clamp(box_grow(choice->ground->bounds, -2), point_step(bank, point_unit(point_sub(bank, from)), 70)), NULL};
}

static End end_dry(const Choice *choice, Point from, Point heading, double length)
{
    const double most_cut = terrain_has(choice->terrain, TRAIT_FACES) ? 0.84 : 0.72; /* a short trench will serve */
    const double reach = length * random_between(choice->random, 0.8, 1.2) * (1 - most_cut * choice->slack);
    const Point at = point_step(from, swerve(choice, heading, 14), reach);
    return (End){END_DRY, box_clamp(choice->ground->bounds, at), NULL};
}

/* Sets the plan's ends, source first. Returns whether it is meant as a branch of other water. */
static bool choose_ends(const Choice *choice, Pose token, bool turned, CoursePlan *plan)
{
    const Terrain *terrain = choice->terrain;
    Point heading = point_heading(token.angle);
    bool compelled = false;
    const Feature *parent = find_parent(choice, token.at, &compelled);
    if (parent && !compelled && !random_chance(choice->random, 0.7 - 0.3 * choice->slack))
        parent = NULL;
    if (parent) {
        const Point towards = point_unit(point_sub(path_nearest(parent->path, token.at, false).at, token.at));
        heading = !turned                           ? swerve(choice, towards, 42)
                  : point_dot(heading, towards) < 0 ? point_scale(heading, -1)
                                                    : heading;
    } else if (random_chance(choice->random, 0.5)) {
        heading = point_scale(heading, -1);
    }

    const Point back = point_scale(heading, -1);
    const double half = terrain_has(terrain, TRAIT_FINITE) ? terrain->length_mm * choice->ground->scale / 2
                                                           : 0.4 * box_height(choice->ground->bounds);
    if (terrain_has(terrain, TRAIT_FLOWS))
        plan->ends[0] = end_at_spring(choice, token.at, back, parent ? 0.75 : 0.25 + 0.5 * choice->slack);
    else if (terrain_has(terrain, TRAIT_FINITE) ||
             (terrain_has(terrain, TRAIT_CHANNEL) && random_chance(choice->random, 0.6)))
        plan->ends[0] = end_dry(choice, token.at, back, half);
    else
        plan->ends[0] = end_at_edge(choice, token.at, back);
    plan->ends[1] = terrain_has(terrain, TRAIT_FINITE) ? end_dry(choice, token.at, heading, half)
                    : parent                           ? end_in(choice, parent, token.at, heading)
                                                       : end_at_edge(choice, token.at, heading);
    return parent != NULL;
}

/* A token whose direction is given holds the course straight along its own length. */
static void add_stops(const CoursePlan *plan, Pose token, bool turned, Path *stops)
{
    Point along = point_heading(token.angle);
    if (point_dot(along, point_sub(plan->ends[1].at, plan->ends[0].at)) < 0)
        along = point_scale(along, -1);
    for (int i = -turned; i <= turned; i++) {
        const double reach = MIN(0.6 * TOKEN_LENGTH_MM, 0.4 * point_distance(token.at, plan->ends[i > 0].at));
        path_add(stops, point_step(token.at, along, i * reach));
    }
}

static bool joins_other(const CoursePlan *plan, const Course *course, int side)
{
    return course->meets[side] && course_joins(plan->request, course->meets[side]->terrain);
}

static bool is_worth_laying(const Choice *choice, const CoursePlan *plan, const Course *course, bool branch, Pose token)
{
    const Feature *feature = course->feature;
    const int joins = joins_other(plan, course, 0) + joins_other(plan, course, 1);
    if (plan->request->turned && fabs(remainder(radians(feature->angle_deg) - token.angle, G_PI)) > radians(20))
        return false;
    if (plan->request->description && box_depth(plan->request->description->region, feature->mark) < 0)
        return false;
    if (plan->request->laid)
        return (joins > 0) == branch || terrain_has(choice->terrain, TRAIT_TRAFFIC);
    const double across = MIN(box_height(choice->ground->bounds), 1250 * choice->ground->scale);
    const double least = across * (terrain_has(plan->request->terrain, TRAIT_FINITE) || branch ? 0.42 : 0.7);
    /* On an island, it may have to run from water to water. */
    return (joins == branch || terrain_has(choice->terrain, TRAIT_TRAFFIC) ||
            (branch && joins == 2 && choice->slack > 0.7)) &&
           path_length(feature->path) > least * (1 - 0.75 * choice->slack) &&
           box_depth(choice->ground->bounds, feature->mark) > TOKEN_WIDTH_MM / 2;
}

/* The spare end of a river's last length hangs off the table or lies under the next. A gully that one piece would make
 * has no such hiding place, so it is laid as that piece is. */
static bool is_one_piece(const Ground *ground, const Request *request, const Feature *course, int entry)
{
    enum { SPARE_MM = 13 };
    if (!terrain_has(request->terrain, TRAIT_FINITE) || entry < 0 || owned_spare(ground, request, entry) < 1)
        return false;
    const double each = owned_at(ground, entry)->length_mm, length = path_length(course->path);
    return length < each - SPARE_MM ||
           (request->description && request->description->owned && length > each * owned_left(ground, entry));
}

/* Puts that piece in the course's place. False if it has no room there. */
static bool use_one_piece(Ground *ground, const Request *request, Course *course, int entry)
{
    g_autoptr(Description) piece = description_new(request->terrain);
    piece->owned = owned_at(ground, entry);
    g_autoptr(Feature) form = derive_form(piece, ground->task->battle, course->feature->art_seed);
    if (!form)
        return false;
    feature_move(form, feature_pose(course->feature));
    if (!ground_is_free(ground, &(Claimant){.request = request}, form->outline))
        return false;
    course_clear(course);
    *course = (Course){.feature = g_steal_pointer(&form)};
    owned_take(ground, course->feature, entry, 1);
    return true;
}

bool lay_stream(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random)
{
    const Terrain *terrain = request->terrain;
    g_assert(terrain);
    const Description *description = request->description;
    const double described_mm =
        description && (description->width_mm > 0 || description->owned) ? description_size(description).y : 0;
    const int entry = owned_lengths(ground, request);
    g_autoptr(Raster) room = course_room(ground, request, false);
    const int first = cramped ? SLACKENING_TRIES : 0;
    for (int try = first; try < TRIES; try = effort_next(&ground->effort, try, TRIES)) {
        const Choice choice = {ground, request, terrain, random, MIN(1, (double)try / SLACKENING_TRIES)};
        const int turn = try - first;
        const Pose spot = g_array_index(spots, Spot, MAX(turn / 2, turn - DOUBLED_SPOTS) % LENGTH(spots)).pose;
        g_autoptr(Path) stops = path_new(), anchors = path_of(&spot.at, request->laid || request->turned);
        CoursePlan plan = {
            request, 0, room, {{0}}, stops, anchors, .lenient = request->laid && try >= SLACKENING_TRIES};
        const bool branch = choose_ends(&choice, spot, request->turned, &plan);
        plan.width_mm = described_mm > 0 ? described_mm
                        : entry >= 0     ? owned_at(ground, entry)->width_mm
                                         : terrain->width_mm * clamp(ground->scale, 0.55, 1) *
                                           (!branch          ? 1
                                            : terrain->water ? BRANCH_SHARE
                                                             : 0.8) *
                                           (1 - 0.25 * choice.slack);
        if (raster_sample(room, spot.at) < 0.5 * plan.width_mm)
            continue;
        add_stops(&plan, spot, request->turned, stops);
        plan.folded = terrain_has(terrain, TRAIT_SURVEYED) && ground->table->battle.symmetry == SYMMETRY_MIRROR &&
                      course_ends_are_twins(ground, &plan);
        g_auto(Course) course = course_try(ground, &plan, random);
        if (!course.feature || !is_worth_laying(&choice, &plan, &course, branch, spot))
            continue;
        const bool whole = is_one_piece(ground, request, course.feature, entry);
        if (!whole || !use_one_piece(ground, request, &course, entry))
            owned_take_lengths(ground, request, course.feature, whole ? -1 : entry);
        if (course.feature->to_make && (request->owned_only || (whole && choice.slack < 1)))
            continue;
        course.feature->branch = branch && terrain->water;
        ground_move_token(ground, request, feature_pose(course.feature));
        course_lay(ground, request, &course);
        return true;
    }
    return false;
}
