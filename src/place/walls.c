/* A force's lengths of sangar are joined end to end, a few at a time, with their wings swept back:
 *
 *              enemy
 *            ____ ____
 *          /           \
 *            the hill
 *
 * Each such wall stands before something worth holding, if it can. It stays in its owner's zone while there is room
 * there, then as close by as it can, and otherwise in its owner's half. */
#include "place/passes.h"

#include "place/spot.h"

enum { MOST_IN_WALL = 6, COVERING_TRIES = 80, WALL_TRIES = 150 };

#define WING radians(30) /* as far as a length can turn and still face the enemy */
#define JOINT_MM 0.5     /* between the ends of two lengths */

typedef struct {
    Ground *ground;
    int owner;
    const Terrain *terrain;
    const GPtrArray *lengths;  /* one force's requests */
    int built;                 /* how many of them */
    Front front, whole;        /* its own part of its edge, and all of that edge */
    GPtrArray *worth_covering; /* claims */
    Random random;
    const Deployment *zones; /* NULL if the force has none, or they are full */
    Random zone_random;      /* apart, so that the places tried in the half are the same with or without a zone */
    bool snug;               /* the zone has no other room */
    double stray_mm;         /* how far outside the zone it may stand */
} Builder;

/* Where a wall is tried. */
typedef enum { SITE_COVERING, SITE_OPEN, SITE_ZONE } SiteKind;

static Path *wall_outline(const Builder *builder, Pose pose)
{
    Path *outline =
        ring_of_posed_box(box_around((Point){0, 0}, builder->terrain->length_mm, builder->terrain->width_mm), pose);
    path_round(outline);
    return outline;
}

/* Whether a dune within reach has any part on the enemy's side of the wall. A wary builder avoids every dune in reach.
 */
static bool is_behind_dune(const Builder *builder, const Path *outline, Point at, bool wary)
{
    const Box bounds = path_bounds(outline);
    FOR_EACH (const Claim, claim, builder->ground->claims) {
        const double reach = claim->terrain->unfortified_mm + PIN_MARGIN_MM;
        if (!claim->feature || claim->terrain->unfortified_mm == 0 ||
            !index_is_near_bounded(claim->rim, outline, bounds, reach))
            continue;
        for (int i = 0; i < claim->rim->path->count; i++)
            if (wary || point_dot(point_sub(claim->rim->path->at[i], at), builder->front.forward) > 0)
                return true;
    }
    return false;
}

static int lengths_left(const Builder *builder)
{
    return LENGTH(builder->lengths) - builder->built;
}

static bool is_by_zone(const Builder *builder, const Path *outline, Point at)
{
    return deployment_holds(builder->zones, builder->owner, outline, builder->stray_mm) &&
           (builder->stray_mm == 0 || table_nearest_force(builder->ground->table, at) == builder->owner);
}

/* A zone may reach past the half, and `in_half` says whether the wall may not. */
static bool is_legal(const Builder *builder, Pose pose, bool wary, bool in_half)
{
    effort_spend(&builder->ground->effort, WORK_SPOT);
    g_autoptr(Path) outline = wall_outline(builder, pose);
    for (int i = 0; i < outline->count; i++)
        if (box_depth(builder->ground->bounds, outline->at[i]) < 5 ||
            (in_half && front_advance(&builder->front, outline->at[i]) > 0.5 - PIN_MARGIN_MM / builder->front.depth_mm))
            return false;
    if (builder->zones && !is_by_zone(builder, outline, pose.at))
        return false;
    const Claimant claimant = {builder->lengths->pdata[builder->built], .snug = builder->snug};
    return !ground_obstacle(builder->ground, &claimant, outline) && !is_behind_dune(builder, outline, pose.at, wary);
}

static void build(Builder *builder, Pose pose)
{
    Feature *wall = feature_new(builder->terrain);
    wall->outline = wall_outline(builder, pose);
    wall->mark = pose.at;
    wall->angle_deg = angle_to_keep(pose.angle);
    wall->art_seed = shape_seed(&builder->random);
    ground_add(builder->ground, builder->lengths->pdata[builder->built++], wall);
}

static double square_to_front(const Builder *builder)
{
    return point_angle(builder->front.forward) - G_PI / 2;
}

/* Each length's place, from left to right, for a wall whose middle is at the origin. They meet at their back corners.
 */
static void plan_wall(const Builder *builder, int count, Pose places[MOST_IN_WALL])
{
    const double half = (builder->terrain->length_mm + JOINT_MM) / 2;
    Point joint = {0, 0}, sum = {0, 0};
    for (int i = 0; i < count; i++) {
        const int from_end = MIN(i, count - 1 - i);
        const double sweep = 2 * i + 1 == count ? 0 : count == 2 || (from_end == 1 && count > 4) ? 0.5 : from_end == 0;
        const Pose start = {joint, square_to_front(builder) + (from_end == i ? WING : -WING) * sweep};
        places[i] = (Pose){pose_apply(start, (Point){half, builder->terrain->width_mm / 2}), start.angle};
        joint = pose_apply(start, (Point){2 * half, 0});
        sum = point_add(sum, places[i].at);
    }
    for (int i = 0; i < count; i++)
        places[i].at = point_step(places[i].at, sum, -1.0 / count);
}

/* Square on the enemy's side of an area, or beside a road or wadi, which it then commands. */
static Point covering_place(Builder *builder, int count, double slack)
{
    const Claim *claim =
        builder->worth_covering->pdata[random_below(&builder->random, LENGTH(builder->worth_covering))];
    const Point forward = builder->front.forward, left = point_left(forward);
    const double half = count * builder->terrain->length_mm / 2, spacing = builder->ground->preferences->spacing_mm;
    if (claim->centre) {
        const Path *line = claim->centre->path;
        const Point at = path_pose_at(line, random_between(&builder->random, 0, path_length(line))).at;
        return point_step(at, left, random_sign(&builder->random) * (half + claim->feature->width_mm + spacing));
    }
    const Point middle = box_centre(claim->bounds);
    const double depth = fabs(point_dot((Point){box_width(claim->bounds), box_height(claim->bounds)}, forward)) / 2;
    const double ahead = depth + spacing + random_between(&builder->random, 0, 30 + 40 * slack);
    return point_step(point_step(middle, forward, ahead), left, random_between(&builder->random, -1, 1) * half * slack);
}

static Point open_place(Builder *builder, double slack)
{
    const double spread = 0.2 + 0.28 * slack, along = random_between(&builder->random, 0.5 - spread, 0.5 + spread);
    return front_point(&builder->front, along,
                       builder->front.depth_mm * random_between(&builder->random, 0.42 - 0.7 * spread, 0.42));
}

/* Of a few places in the force's zones, the nearest to the enemy; and of fewer, as the tries run out. */
static Point zone_place(Builder *builder, double slack)
{
    enum { MOST_CHOICES = 12 };
    Box bounds = BOX_EMPTY;
    FOR_EACH_IN (const Zone, zone, builder->zones->zones)
        if (zone->force == builder->owner)
            bounds = box_union(bounds, box_grow(path_bounds(zone->outline), builder->stray_mm));
    Point best = box_centre(bounds);
    double most = -HUGE_VAL;
    for (int i = 0; i < MOST_CHOICES * (1 - slack); i++) {
        Point at;
        at.x = random_between(&builder->zone_random, bounds.x0, bounds.x1);
        at.y = random_between(&builder->zone_random, bounds.y0, bounds.y1);
        const double advance = front_advance(&builder->front, at);
        if (advance > most && deployment_depth(builder->zones, builder->owner, at) > -builder->stray_mm) {
            most = advance;
            best = at;
        }
    }
    return best;
}

static bool build_wall(Builder *builder, int count, SiteKind site)
{
    Pose plan[MOST_IN_WALL], places[MOST_IN_WALL];
    plan_wall(builder, count, plan);
    const int tries = site == SITE_COVERING                 ? (builder->worth_covering->len ? COVERING_TRIES : 0)
                      : site == SITE_OPEN || builder->zones ? WALL_TRIES
                                                            : 0;
    for (int try = 0; try < tries; try = effort_next(&builder->ground->effort, try, tries)) {
        const double slack = (double)try / tries;
        const Point middle = site == SITE_COVERING ? covering_place(builder, count, slack)
                             : site == SITE_OPEN   ? open_place(builder, slack)
                                                   : zone_place(builder, slack);
        bool legal = true;
        for (int i = 0; i < count && legal; i++) {
            places[i] = (Pose){point_round(point_add(middle, plan[i].at)), plan[i].angle};
            legal = is_legal(builder, places[i], true, site != SITE_ZONE);
        }
        for (int i = 0; i < count && legal; i++)
            build(builder, places[i]);
        if (legal)
            return true;
    }
    return false;
}

/* The last resort: every place in the owner's zone or half, from the front line back. */
static void build_anywhere(Builder *builder)
{
    const Front whole = builder->whole;
    const double step = MAX(12, whole.depth_mm / 150);
    const int ranks = (int)(whole.depth_mm / (builder->zones ? 1 : 2) / step),
              files = (int)(point_distance(whole.from, whole.to) / step);
    for (int rank = ranks; rank > 0; rank--) {
        for (int file = 1; file < files && lengths_left(builder) > 0; file++) {
            const Pose pose = {point_round(front_point(&whole, (double)file / files, rank * step)),
                               square_to_front(builder)};
            if (is_legal(builder, pose, false, !builder->zones))
                build(builder, pose);
        }
    }
}

static void build_all(Builder *builder)
{
    for (int most = MOST_IN_WALL; most > 0 && lengths_left(builder) > 0;) {
        /* Walls of like size: seven lengths make four and three, not six and a stub. */
        const int walls = (lengths_left(builder) + most - 1) / most,
                  count = (lengths_left(builder) + walls - 1) / walls;
        if (!build_wall(builder, count, SITE_COVERING) && !build_wall(builder, count, SITE_OPEN) &&
            !build_wall(builder, count, SITE_ZONE))
            most = count - 1;
    }
    build_anywhere(builder);
}

/* Those that the zone has no ordinary room for. */
static void build_overflow(Builder *builder)
{
    static const double STRAYS_IN[] = {0, 6, 24};
    builder->snug = true;
    for (int i = 0; i < COUNT_OF(STRAYS_IN) && lengths_left(builder) > 0; i++) {
        builder->stray_mm = STRAYS_IN[i] * MM_PER_INCH;
        build_all(builder);
    }
    if (builder->stray_mm > 0)
        table_note(builder->ground->table, "The zone of %s has too little open ground for all its sangars.",
                   builder->ground->table->battle.forces[builder->owner].name);
    builder->zones = NULL;
    builder->snug = false;
    build_all(builder);
}

/* What the affinities name, and the objectives that have their places. */
static GPtrArray *list_worth_covering(const Ground *ground, const Terrain *terrain)
{
    GPtrArray *claims = g_ptr_array_new();
    FOR_EACH_IN (const Affinity, affinity, ground->task->rules->affinities) {
        if (affinity->bond != BOND_BEFORE || !affinity_applies(ground, affinity, terrain))
            continue;
        g_ptr_array_extend_and_steal(claims, affinity_targets(ground, affinity));
        FOR_EACH (Claim, claim, ground->claims)
            if (claim->request->kind == REQUEST_KEEP && claim->request->owner < 0)
                g_ptr_array_add(claims, claim);
    }
    return claims;
}

const Request *lay_walls(Ground *ground)
{
    const Battle *battle = &ground->table->battle;
    for (int force = 0; force < battle->force_count; force++) {
        g_autoptr(GPtrArray) lengths = g_ptr_array_new();
        FOR_EACH_IN (Request, request, ground->task->requests)
            if (request_is_to_lay(request, REQUEST_WALL) && request->owner == force)
                g_ptr_array_add(lengths, request);
        if (lengths->len == 0)
            continue;
        const Terrain *terrain = ((const Request *)lengths->pdata[0])->terrain;
        g_autoptr(GPtrArray) worth_covering = list_worth_covering(ground, terrain);
        Builder builder = {ground, force, terrain, lengths, .worth_covering = worth_covering};
        builder.random = ground_random(ground, "walls", force);
        builder.zone_random = ground_random(ground, "zone walls", force);
        builder.zones = deployment_has_zone(&ground->table->deployment, force) ? &ground->table->deployment : NULL;
        builder.front = deployment_front(&ground->table->deployment, battle, force);
        builder.whole = battle_edge(battle, battle_nearest_edge(battle, front_point(&builder.front, 0.5, 0)));
        build_all(&builder);
        if (builder.zones)
            build_overflow(&builder);
        if (lengths_left(&builder) > 0)
            return lengths->pdata[builder.built];
    }
    return NULL;
}
