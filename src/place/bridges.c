/* Choosing where a method's ford or bridge lies. lay_crossings then builds it there. */
#include "place/crossings.h"

#include "geom/offset.h"
#include "place/movable.h"

#define SITE_STEP_MM 12.0
#define LUCK 0.6
#define DRY_PENALTY 3.0 /* for a gully or wadi, which can be crossed anyway */
#define ROAD_MERIT 10.0 /* for carrying a road that it is to lie beside */

typedef struct {
    Ground *ground;
    const Request *request;
    const GArray *bounds;
    Random random;
    Path *outline; /* of the best site so far, owned; NULL if there is none yet */
    Pose pose;     /* its way of travel */
    double merit;
    const Clause *blame; /* a rule that has refused a site, or NULL */
} SiteSearch;

static bool is_its_company(const SiteSearch *search, const Claim *claim)
{
    FOR_EACH_IN (const Company, company, search->request->siting->company) {
        g_autoptr(GPtrArray) rims = company_rims(search->ground, search->request, company);
        if (g_ptr_array_find(rims, claim->rim, NULL))
            return true;
    }
    return false;
}

/* It may lie on its watercourse, and on a road only if it carries that. It need not keep off an objective. */
static bool is_clear(const SiteSearch *search, const Path *outline, const Claim *course, const Claim *road)
{
    const Box bounds = path_bounds(outline);
    FOR_EACH (const Claim, claim, search->ground->claims) {
        const double gap = claim->feature && !terrain_has(claim->terrain, TRAIT_TRAFFIC) ? 0 : MM_PER_INCH;
        if (claim != course && claim != road && (claim->feature || claim->request->kind == REQUEST_CROSSING) &&
            index_is_near_bounded(claim->rim, outline, bounds, gap))
            return false;
    }
    return box_holds(search->ground->bounds, bounds);
}

/* `road` is the one that it would carry, or NULL. */
static void weigh_site(SiteSearch *search, const Claim *course, Point at, double angle, const Claim *road)
{
    const Request *request = search->request;
    const Description *piece = request->siting->piece;
    const Point out = point_heading(angle);
    const Point ends[2] = {crossing_landing(course->feature, at, point_scale(out, -1)),
                           crossing_landing(course->feature, at, out)};
    const Pose pose = {point_round(road ? at : point_mix(ends[0], ends[1], 0.5)), angle};
    const double length = piece->length_mm > 0 ? piece->length_mm : point_distance(ends[0], ends[1]);
    const Path way = {(Point[]){point_step(pose.at, out, -length / 2), point_step(pose.at, out, length / 2)}, 2, 0};
    g_autoptr(Path) outline = path_band(&way, crossing_width(piece));
    effort_spend(&search->ground->effort, WORK_SITE);
    if (!outline || index_contains(course->rim, way.at[0]) || index_contains(course->rim, way.at[1]) ||
        !is_clear(search, outline, course, road))
        return;
    const Clause *broken = position_breaks(search->ground, request, search->bounds, outline, pose);
    search->blame = broken ? broken : search->blame;
    if (broken)
        return;
    /* Towards the middle of the table, and where the water is narrow and runs straight. */
    const Box table = search->ground->bounds;
    const double appeal = request->siting->aimed
                              ? -point_distance(pose.at, request->siting->aim)
                              : random_between(&search->random, 0, LUCK) -
                                    2 * point_distance(pose.at, box_centre(table)) / box_width(table) -
                                    point_distance(ends[0], ends[1]) / (course->feature->width_mm + MM_PER_INCH);
    const double merit = appeal + (road ? ROAD_MERIT : 0) - (course->terrain->water ? 0 : DRY_PENALTY) -
                         position_shortfall(search->ground, request, outline, pose, &(Outcome){0});
    if (search->outline && merit <= search->merit)
        return;
    path_free(search->outline);
    search->outline = g_steal_pointer(&outline);
    search->pose = pose;
    search->merit = merit;
}

/* Where a road that it is to lie beside goes over the watercourse. */
static void survey_roads(SiteSearch *search, const Claim *course)
{
    FOR_EACH (const Claim, road, search->ground->claims) {
        if (!road->feature || !terrain_has(road->terrain, TRAIT_TRAFFIC) || !is_its_company(search, road))
            continue;
        const Path *path = road->feature->path;
        for (int i = 0, first = -1; i < path->count; i++) {
            const bool wet = index_contains(course->rim, path->at[i]);
            if (!wet && first > 0)
                weigh_site(search, course, point_mix(path->at[first - 1], path->at[i], 0.5),
                           point_angle(point_sub(path->at[i], path->at[first - 1])), road);
            first = !wet ? -1 : first < 0 ? i : first;
        }
    }
}

static void survey_course(SiteSearch *search, const Claim *course)
{
    const Siting *siting = search->request->siting;
    const Path *path = course->feature->path;
    const int steps = (int)(path_length(path) / SITE_STEP_MM);
    for (int i = 1; i < steps; i++) {
        const Pose place = path_pose_at(path, i * SITE_STEP_MM);
        const double square = place.angle + G_PI / 2;
        /* A stream dwindles towards its spring, where it needs no crossing. */
        if (index_depth(course->rim, place.at, course->feature->width_mm) < 0.3 * course->feature->width_mm)
            continue;
        const bool skewed = siting->piece->turned && siting_swerve(siting, square) < radians(30);
        weigh_site(search, course, place.at, skewed ? radians(siting->piece->angle_deg) : square, NULL);
    }
    survey_roads(search, course);
}

void site_crossing(Ground *ground, const Request *request)
{
    const Siting *siting = request->siting;
    Outcome *outcome = ground_outcome(ground, request);
    SiteSearch search = {ground, request, .random = ground_random(ground, "crossing", request->number)};
    bool any_course = false;
    *outcome = (Outcome){0};
    for (int i = 0; i < LENGTH(siting->fallbacks) && !search.outline; i++) {
        search.bounds = g_array_index(siting->fallbacks, Fallback, i).bounds;
        outcome->elsewhere = g_array_index(siting->fallbacks, Fallback, i).words;
        FOR_EACH (const Claim, claim, ground->claims) {
            const bool course = claim->feature && terrain_has(claim->terrain, TRAIT_CHANNEL);
            any_course = any_course || course;
            if (course && effort_can_afford(&ground->effort, 0))
                survey_course(&search, claim);
        }
    }
    g_autoptr(Path) outline = search.outline;
    if (!outline) {
        ground_drop(ground, request, search.blame);
        outcome->reason = any_course ? outcome->reason : "there is no water for it to cross";
        return;
    }
    position_shortfall(ground, request, outline, search.pose, outcome);
    outcome->at = search.pose.at;
    outcome->angle_deg = angle_to_keep(search.pose.angle);
    ground_hold_ring(ground, request, outline);
}
