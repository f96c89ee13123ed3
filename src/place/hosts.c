/* Pieces that stand upon or along another feature. */
#include "place/spot.h"

#include "base/words.h"

enum { SPOTS = 120 };

GPtrArray *find_hosts(const Ground *ground, const Request *request)
{
    GPtrArray *hosts = g_ptr_array_new();
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature && claim->feature->name && claim->request->description != request->description &&
            words_match(claim->feature->name, request->description->host))
            g_ptr_array_add(hosts, claim->feature);
    FOR_EACH (Feature, contour, ground->contours)
        if (contour->name && words_match(contour->name, request->description->host))
            g_ptr_array_add(hosts, contour);
    return hosts;
}

void link_hosts(Ground *ground)
{
    FOR_EACH (const Claim, claim, ground->claims) {
        const Request *request = claim->request;
        Feature *feature = claim->feature;
        if (!feature || feature->host || !request->description || !request->description->host)
            continue;
        g_autoptr(GPtrArray) hosts = find_hosts(ground, request);
        double deepest = -HUGE_VAL;
        FOR_EACH (const Feature, host, hosts) {
            const double depth = ring_depth(host->outline, feature->mark);
            if (depth > deepest && !feature_rests_on(host, feature)) {
                deepest = depth;
                feature->host = host;
            }
        }
        if (feature->host && feature->host->twin && feature->twin && feature->twin->host == feature->host)
            feature->host = feature->host->twin;
    }
}

bool is_on_side(const Battle *battle, const Feature *host, Flank side, Point at)
{
    const Point inward = side >= FLANK_EDGE ? battle_edge(battle, (Edge)(side - FLANK_EDGE)).forward : (Point){0, 0};
    if (!feature_has(host, TRAIT_LINEAR))
        return side < FLANK_EDGE ||
               point_dot(point_unit(point_sub(path_nearest(host->outline, at, true).at, at)), inward) > 0.6;
    const Pose nearest = path_nearest(host->path, at, false);
    if (MIN(point_distance(nearest.at, host->path->at[0]), point_distance(nearest.at, path_last(host->path))) < 1e-6)
        return false;
    const bool left = point_cross(point_heading(nearest.angle), point_sub(at, nearest.at)) > 0;
    const bool left_wanted = side == FLANK_LEFT || point_cross(path_chord(host->path), inward) < 0;
    return side == FLANK_BOTH || left == left_wanted;
}

/* Whether a piece that stands on the host's rim here would be on the side that it asks for. */
static bool suits_side(const Ground *ground, const Description *description, const Spot *spot)
{
    const Point beside = point_step(spot->pose.at, point_left(point_heading(spot->pose.angle)), MM_PER_INCH / 2);
    return description->side == FLANK_BOTH || is_on_side(&ground->table->battle, spot->host, description->side, beside);
}

/* Beside a straight side or gentle bend, square to it. */
static Pose pose_along(const Feature *host, Random *random)
{
    g_autoptr(Path) rim = path_copy(host->outline);
    ring_make_positive(rim);
    path_add(rim, rim->at[0]);
    path_reverse(rim);
    return path_pose_at(rim, random_between(random, 0, path_length(rim)));
}

static Pose pose_upon(const Feature *host, Random *random)
{
    if (feature_has(host, TRAIT_LINEAR))
        return path_pose_at(host->path, random_between(random, 0.05, 0.95) * path_length(host->path));
    const Box extent = feature_extent(host);
    Point local;
    local.x = random_between(random, extent.x0, extent.x1);
    local.y = random_between(random, extent.y0, extent.y1);
    const int turns = random_below(random, 3) - 1;
    return (Pose){pose_apply(feature_pose(host), local),
                  radians(host->angle_deg) + turns * (feature_has(host, TRAIT_BUILT) ? G_PI / 2 : HOUR)};
}

/* On a hill, the higher the better. By a line, towards the middle of the table and near its fellows, as houses stand.
 */
static double merit(const Ground *ground, const Request *request, const Feature *host, Point at)
{
    if (!request->description->along && !feature_has(host, TRAIT_LINEAR))
        return MIN(1, ring_depth(host->stack.count ? stack_top(&host->stack) : host->outline, at) / 60);
    double nearest = point_distance(at, box_centre(request->description->region));
    FOR_EACH (const Feature, fellow, ground->table->features)
        if (fellow->host == host && feature_has(fellow, TRAIT_BUILT))
            nearest = MIN(nearest, point_distance(at, fellow->mark));
    return -nearest / 300;
}

GArray *host_spots(const Ground *ground, const Request *request, Random *random)
{
    g_autoptr(GPtrArray) hosts = find_hosts(ground, request);
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    effort_spend(&ground->effort, (gint64)SPOTS * WORK_FIT);
    for (int i = 0; i < SPOTS && hosts->len; i++) {
        const Feature *host = hosts->pdata[random_below(random, LENGTH(hosts))];
        Spot spot = {(request->description->along ? pose_along : pose_upon)(host, random), .host = host};
        if (request->turned && !request->description->along)
            spot.pose.angle = radians(request->angle_deg);
        spot.pose.angle = radians(angle_to_keep(spot.pose.angle));
        spot.score = random_between(random, 0, 0.6) + merit(ground, request, host, spot.pose.at);
        if (box_depth(request->description->region, spot.pose.at) > 1 &&
            (request->description->along ? suits_side(ground, request->description, &spot)
                                         : ring_contains(host->outline, spot.pose.at)))
            g_array_append_val(spots, spot);
    }
    return spots;
}
