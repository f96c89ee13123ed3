/* Many spots are thrown at the table. Each is scored for what the piece is good for, for the open ground round it, by
 * the rules' affinities and by luck. A score is a sum of weights, and only their sizes against each other matter. */
#include "place/spot.h"

enum { SPOTS = 90, GIVEN_ANGLES = 4 /* to try, for a token that is laid but not turned */ };

#define LUCK_WEIGHT 0.6
#define ROOM_WEIGHT 1.7
#define RANDOM_ROOM_WEIGHT 0.5 /* with `placement: random`, which should look unplanned */
#define TAKEN_PENALTY 3.0      /* outweighs all else, so that a spot on taken ground comes last */
#define ZONE_PENALTY 2.0       /* for water or impassable ground in a deployment zone */
#define SHORE_PENALTY 4.0      /* for an island on land, or a wood at sea */
#define MIDDLE_WEIGHT 0.55     /* while the middle of the table is bare */
#define FIELD_OF_FIRE_WEIGHT 0.7

#define AMPLE_ROOM_SHARE 0.36    /* of the table's depth: more room than this makes a spot no better */
#define AMPLE_OPEN_ROOM_MM 170.0 /* the same for a blank */
#define ENOUGH_ROOM_SHARE 0.75   /* of its width, for a piece by a neighbour */
#define SNUG_SHARE 0.75          /* of ample room's worth that this has: about what an ordinary good spot gets */
#define EDGE_LENIENCE 1.7        /* a table edge counts as so much further off, since features may lie by it */
#define BLANK_LENIENCE_MM 90.0   /* and a blank as this much, since features may come up to it */
#define GROWTH_SHARE 0.2         /* of its width: how far a flat feature will spread beyond its claim */
#define BUILT_REACH_MM 450.0
#define ANY_HOUR_CHANCE 0.3 /* that a piece lies at any angle, rather than across its owner's front */

/* A liking that is `weight` at `peak`, and falls to a third of that at `spread` either side. */
typedef struct {
    double weight, peak, spread;
} Liking;

/* By the share of the way across the table from its owner's front. */
static const struct {
    Liking advance;
    double home, away; /* for ground that is nearest its owner, or nearest another force */
    double beyond;     /* for ground past the middle, which the enemy would reach first */
} AIMS[] = {
    [TACTIC_OPEN] = {{0.6, 0.4, 0.3}, 0, 0, 0},
    [TACTIC_HOLD] = {{1.2, 0.31, 0.17}, 0.3, 0, -0.6},
    [TACTIC_HINDER] = {{1.1, 0.64, 0.2}, 0, 0.2, 0},
};

/* A force digs in further back than it would hold a hill, and sets what hinders the enemy before its own line. */
static const Liking DUG_IN = {3, 0.21, 0.11}, BEFORE_THE_LINE = {1.6, 0.36, 0.12};

#define MIDDLE_SHARE 0.48 /* of the way across, and so just short of the middle */

/* By shares of the table's width and depth. */
static const Liking MIDDLE_ACROSS = {1, 0.5, 0.22}, MIDDLE_UP = {1, 0.5, 0.3};

/* Shares of the table's depth: how far ahead of held ground its field of fire lies, and how wide that is. */
#define FIRE_AHEAD 0.3
#define FIRE_SPREAD 0.2

static double liking_at(Liking liking, double value)
{
    return liking.weight * exp(-pow((value - liking.peak) / liking.spread, 2));
}

/* A blank does most good in front of ground that its side already holds, where it keeps a field of fire. */
static double field_of_fire(const Ground *ground, const Front *front, int force, Point at)
{
    double nearest = HUGE_VAL;
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature && claim->request->kind == REQUEST_PIECE && claim->request->owner == force &&
            claim->terrain->tactic == TACTIC_HOLD)
            nearest =
                MIN(nearest,
                    point_distance(at, point_step(claim->feature->mark, front->forward, FIRE_AHEAD * front->depth_mm)));
    return liking_at((Liking){FIELD_OF_FIRE_WEIGHT, 0, FIRE_SPREAD * front->depth_mm}, nearest);
}

static double intent(const Ground *ground, const Request *request, Point at)
{
    const Tactic tactic = request->terrain->tactic;
    const Front front = battle_front(&ground->table->battle, request->owner);
    const double advance = front_advance(&front, at);
    if (terrain_has(request->terrain, TRAIT_FACES))
        return liking_at(tactic == TACTIC_HOLD ? DUG_IN : BEFORE_THE_LINE, advance);
    /* A force that shares its edge, or comes in from a flank, looks first to its own part of the table. */
    const bool home = table_nearest_force(ground->table, at) == request->owner;
    return liking_at(AIMS[tactic].advance, advance) + (home ? AIMS[tactic].home : AIMS[tactic].away) +
           (advance > MIDDLE_SHARE ? AIMS[tactic].beyond : 0) +
           (tactic == TACTIC_OPEN ? field_of_fire(ground, &front, request->owner, at) : 0);
}

/* How much further off a claim counts than it is. */
static double allowance(const Ground *ground, const Claim *claim)
{
    return terrain_is_blank(claim->terrain) ? BLANK_LENIENCE_MM
           : claim->settled                 ? 0
                                            : -GROWTH_SHARE * claim->terrain->width_mm * ground->scale;
}

/* The distance to the nearest of the claims that are in the way, but for `neighbour`, up to `ample`. */
static double elbow_room(const Ground *ground, const GPtrArray *in_the_way, const Claim *neighbour, Point at,
                         double ample)
{
    double room = MIN(ample, EDGE_LENIENCE * box_depth(ground->bounds, at));
    /* One point of each is enough to rule out most of a crowded table. */
    FOR_EACH (const Claim, claim, in_the_way) {
        const Point rim = claim->rim->path->at[0];
        if (claim != neighbour && fabs(rim.x - at.x) < room)
            room = fmin(room, point_distance(at, rim) + allowance(ground, claim));
    }
    FOR_EACH (const Claim, claim, in_the_way) {
        const double extra = allowance(ground, claim), reach = MAX(room - extra, 0);
        if (claim == neighbour || box_depth(claim->bounds, at) < -reach)
            continue;
        const bool inside = index_contains(claim->rim, at);
        room = fmin(room, extra + (inside ? -1 : 1) * index_distance(claim->rim, at, inside ? ample : reach));
    }
    return room;
}

static bool middle_is_bare(const Ground *ground)
{
    const Box middle =
        box_around(box_centre(ground->bounds), box_width(ground->bounds) / 3, box_height(ground->bounds) / 3);
    g_autoptr(Path) ring = ring_of_box(middle);
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature && !terrain_has(claim->terrain, TRAIT_TRAFFIC) && box_meets(middle, claim->bounds) &&
            index_is_near(claim->rim, ring, 0))
            return false;
    return true;
}

/* With `placement: random`, or for a piece that is nobody's, there is no intent. */
static bool has_intent(const Ground *ground, const Request *request)
{
    return ground->preferences->tactical && request->owner >= 0;
}

/* Fields and houses lie square to the nearest road, river or neighbour, or else to the table. */
static double built_angle(const Ground *ground, Point at, Random *random)
{
    double nearest = BUILT_REACH_MM, angle = 0;
    FOR_EACH (const Claim, claim, ground->claims) {
        if (box_depth(claim->bounds, at) < -nearest || !claim->feature ||
            !terrain_has(claim->terrain, TRAIT_LINEAR | TRAIT_BUILT))
            continue;
        const double distance = index_distance(claim->rim, at, nearest);
        if (distance < nearest) {
            nearest = distance;
            angle = terrain_has(claim->terrain, TRAIT_TRAFFIC) ? path_nearest(claim->feature->path, at, false).angle
                    : claim->feature->path                     ? point_angle(path_chord(claim->feature->path))
                                                               : radians(claim->feature->angle_deg);
        }
    }
    return HOUR / 2 * round(angle / HOUR * 2) + G_PI / 2 * random_below(random, 4);
}

/* Square to the table. The first runs from front to front, and each one after it crosses the last. But all keep along
 * the front of a force that is at sea, and so to the land. */
static double surveyed_angle(const Ground *ground)
{
    const Battle *battle = &ground->table->battle;
    double angle = point_angle(battle_front(battle, 0).forward);
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature && claim->feature->path && terrain_has(claim->terrain, TRAIT_TRAFFIC))
            angle = point_angle(path_chord(claim->feature->path)) + G_PI / 2;
    for (int i = 0; i < battle->force_count; i++)
        if (landscape_is_sea(battle->forces[i].landscape))
            angle = point_angle(battle_front(battle, i).forward) + G_PI / 2;
    return G_PI / 2 * round(angle / G_PI * 2);
}

/* Pieces point at a whole or half hour, so that the setup sheet's clock direction is exact. */
static double choose_angle(const Ground *ground, const Request *request, const Spot *spot, Random *random)
{
    if (request->turned)
        return radians(request->angle_deg);
    if (terrain_has(request->terrain, TRAIT_WINDWARD))
        return radians(ground->table->wind_deg - 90);
    if (terrain_has(request->terrain, TRAIT_SURVEYED))
        return surveyed_angle(ground);
    if (spot->neighbour)
        return HOUR / 2 * round(spot->pose.angle / HOUR * 2);
    if (terrain_has(request->terrain, TRAIT_FACES))
        return point_angle(table_way_to_enemy(ground->table, request->owner, spot->pose.at)) - G_PI / 2 +
               HOUR / 2 * trunc(random_between(random, -1.5, 1.5));
    if (terrain_has(request->terrain, TRAIT_BUILT))
        return built_angle(ground, spot->pose.at, random);
    if (!has_intent(ground, request) || random_chance(random, ANY_HOUR_CHANCE))
        return HOUR * random_below(random, 12);
    const double across = point_angle(point_left(battle_front(&ground->table->battle, request->owner).forward));
    const int hours = random_below(random, 3) - 1;
    return across + HOUR * (hours + 6 * random_below(random, 2));
}

/* Troops must have room to deploy. */
static double zone_penalty(const Ground *ground, const Terrain *terrain, Point at)
{
    const double reach = 0.4 * terrain->width_mm * ground->scale;
    return terrain_is_closed(terrain)
               ? ZONE_PENALTY * ease(-reach, reach, deployment_depth(ground->task->deployment, -1, at))
               : 0;
}

/* Where some forces are at sea and some on land, each sort of piece keeps to its own side of the shore. */
static double shore_penalty(const Ground *ground, const Terrain *terrain, Point at)
{
    const Battle *battle = ground->task->battle;
    const bool afloat = painter_row(terrain->painter)->afloat;
    double nearest[2] = {HUGE_VAL, HUGE_VAL}; /* of the forces on its own side, and on the other */
    for (int i = 0; i < battle->force_count; i++) {
        const bool other = landscape_is_sea(battle->forces[i].landscape) != afloat;
        nearest[other] = fmin(nearest[other], front_distance(battle_front(battle, i), at));
    }
    return terrain_is_blank(terrain) || isinf(nearest[0] + nearest[1])
               ? 0
               : SHORE_PENALTY * ease(-0.45, 0.1, (nearest[0] - nearest[1]) / battle->depth_mm);
}

GArray *tactics_spots(const Ground *ground, const Request *request, Random *random)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    if (request->laid) {
        for (int i = 0; i < (request->turned ? 1 : GIVEN_ANGLES); i++) {
            Spot spot = {.pose.at = request->at};
            spot.pose.angle = choose_angle(ground, request, &spot, random);
            g_array_append_val(spots, spot);
        }
        return spots;
    }

    const Box inner = request->description ? box_grow(request->description->region, -EDGE_MARGIN_MM)
                                           : box_grow(ground->bounds, -hypot(TOKEN_LENGTH_MM, TOKEN_WIDTH_MM) / 2);
    for (int i = 0; i < SPOTS; i++) {
        Spot spot = {0};
        spot.pose.at.x = random_between(random, inner.x0, inner.x1);
        spot.pose.at.y = random_between(random, inner.y0, inner.y1);
        g_array_append_val(spots, spot);
    }
    affinity_spots(ground, request, spots, random);
    effort_spend(&ground->effort, (gint64)LENGTH(spots) * (WORK_SPOT + LENGTH(ground->claims) / CLAIMS_FOR_UNIT_WORK));
    g_autoptr(GPtrArray) in_the_way = g_ptr_array_new();
    FOR_EACH (Claim, claim, ground->claims)
        if (!terrain_has(claim->terrain, TRAIT_TRAFFIC) || terrain_has(request->terrain, TRAIT_SURVEYED) ||
            ground_gap(ground, &(Claimant){.request = request}, claim) >= 0)
            g_ptr_array_add(in_the_way, claim);
    const bool tactical = has_intent(ground, request), blank = terrain_is_blank(request->terrain);
    const double pull = tactical && !blank && middle_is_bare(ground) ? MIDDLE_WEIGHT : 0;
    const double ample = blank ? AMPLE_OPEN_ROOM_MM : AMPLE_ROOM_SHARE * box_height(ground->bounds);
    /* A piece that is drawn to a neighbour wants no more room than it fills. */
    const double enough = MIN(ample, ENOUGH_ROOM_SHARE * request->terrain->width_mm * ground->scale);
    FOR_EACH_IN (Spot, spot, spots) {
        const double outside = MAX(0, -box_depth(inner, spot->pose.at));
        const Point within = box_clamp(inner, spot->pose.at), at = {round(within.x), round(within.y)};
        spot->pose = (Pose){at, choose_angle(ground, request, spot, random)};
        const double wanted = spot->neighbour ? enough : ample,
                     room = elbow_room(ground, in_the_way, spot->neighbour, at, wanted) - outside;
        spot->score +=
            random_between(random, 0, LUCK_WEIGHT) +
            (tactical ? ROOM_WEIGHT : RANDOM_ROOM_WEIGHT) * room / wanted * (spot->neighbour ? SNUG_SHARE : 1) -
            (room < 0 ? TAKEN_PENALTY : 0) - zone_penalty(ground, request->terrain, at) -
            shore_penalty(ground, request->terrain, at) + affinity_lean(ground, request, at);
        if (tactical)
            spot->score += intent(ground, request, at) + pull * liking_at(MIDDLE_ACROSS, at.x / ground->bounds.x1) *
                                                             liking_at(MIDDLE_UP, at.y / ground->bounds.y1);
    }
    return spots;
}
