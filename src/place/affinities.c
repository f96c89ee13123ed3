/* Where the rules' affinities would have a piece lie: by water, on a road, at the end of a range. */
#include "place/spot.h"

enum { SPOTS_EACH = 24 };

#define FLANK_MM (3 * MM_PER_INCH) /* a piece this near a road flanks it */
#define PASS_MM (10 * MM_PER_INCH) /* and two that do, this far apart along it, make no pass */
#define STAGGER_MM 70.0            /* along the road, from one side of a pass to the other */
#define MOST_TILT radians(15)      /* of a piece from the line that it lies by */
#define MOST_FORK radians(50)      /* of a range, from one piece to the next */
#define LEAN_FROM (-0.2) /* shares of the table's depth, by which a place is nearer the landscape's own forces */
#define LEAN_TO 0.25

bool affinity_applies(const Ground *ground, const Affinity *affinity, const Terrain *terrain)
{
    const Battle *battle = ground->task->battle;
    bool stood_in = false;
    for (int i = 0; i < battle->force_count; i++)
        stood_in = stood_in || affinity->landscapes & landscape_bit(ground->task->rules, battle->forces[i].landscape);
    return stood_in && affinity->weight > 0 && affinity->of[rules_index(ground->task->rules, terrain)];
}

GPtrArray *affinity_targets(const Ground *ground, const Affinity *affinity)
{
    GPtrArray *targets = g_ptr_array_new();
    FOR_EACH (Claim, claim, ground->claims)
        if (claim->feature && affinity->to[rules_index(ground->task->rules, claim->terrain)])
            g_ptr_array_add(targets, claim);
    return targets;
}

/* A spot that lies along a stretch of a neighbour's rim. The neighbour is on the stretch's right. */
static Spot spot_by(const Ground *ground, const Terrain *terrain, const Claim *neighbour, Point from, Point to)
{
    const Point along = point_unit(point_sub(to, from));
    const double aside = ground->preferences->spacing_mm + terrain->width_mm * ground->scale / 2;
    return (Spot){{point_step(point_mix(from, to, 0.5), point_left(along), aside), point_angle(along)},
                  .neighbour = neighbour,
                  .stretch = {from, to}};
}

/* `side` is 1 for the left of the line, and −1 for its right. */
static Spot spot_by_line(const Ground *ground, const Terrain *terrain, const Claim *line, Pose place, double side)
{
    const double half = terrain->length_mm * ground->scale, bank = side * line->feature->width_mm / 2;
    return spot_by(ground, terrain, line, pose_apply(place, (Point){-side * half, bank}),
                   pose_apply(place, (Point){side * half, bank}));
}

/* With the heading of a good length of the line, and not of one small bend. */
static Pose place_on(const Path *line, double distance)
{
    const Point run = point_sub(path_pose_at(line, distance + 100).at, path_pose_at(line, distance - 100).at);
    return (Pose){path_pose_at(line, distance).at, point_angle(run)};
}

/* Off either end of an area, and running on from it. */
static Spot spot_beyond(const Ground *ground, const Terrain *terrain, const Claim *area, Random *random)
{
    const double fork = random_between(random, -1, 1), end = G_PI * random_below(random, 2);
    /* Now and then it branches from the side instead. */
    const Point out = point_heading(radians(area->feature->angle_deg) + end +
                                    fork * (random_chance(random, 0.7) ? MOST_FORK : G_PI / 2));
    const Point far = point_step(area->feature->mark, out, box_width(area->bounds) + box_height(area->bounds)),
                rim = path_nearest(area->rim->path, far, true).at;
    Spot spot = spot_by(ground, terrain, area, point_add(rim, point_left(out)), point_sub(rim, point_left(out)));
    spot.pose = (Pose){point_step(spot.pose.at, out, (terrain->length_mm - terrain->width_mm) * ground->scale / 2),
                       point_angle(out)};
    return spot;
}

static Spot spot_against(const Ground *ground, const Terrain *terrain, const Claim *plot, Random *random)
{
    const Path *rim = plot->rim->path;
    const int side = random_below(random, rim->count);
    const Point from = rim->at[(side + 1) % rim->count], to = rim->at[side];
    Spot spot = spot_by(ground, terrain, plot, from, to);
    /* Whichever of its own sides is the nearer in length meets that one. */
    if (point_distance(from, to) < (terrain->length_mm + terrain->width_mm) * ground->scale / 2)
        spot.pose.angle += G_PI / 2;
    spot.abuts = terrain_has(terrain, TRAIT_BUILT);
    return spot;
}

/* How far the making of a pass has got. */
typedef struct {
    const Claim *line, *flanker; /* the first piece that flanks a line; or NULL */
    bool made;                   /* another faces it */
} Pass;

static Pass find_pass(const Ground *ground, const Affinity *affinity, const GPtrArray *lines)
{
    Pass pass = {0};
    Point first_place = {0, 0};
    FOR_EACH (const Claim, line, lines) {
        FOR_EACH (const Claim, claim, ground->claims) {
            if (pass.made || (pass.line && pass.line != line) || !claim->feature || claim == line ||
                !affinity->of[rules_index(ground->task->rules, claim->terrain)] ||
                !index_is_near(line->rim, claim->rim->path, FLANK_MM))
                continue;
            const Point mark = claim->feature->mark, place = path_nearest(line->feature->path, mark, false).at;
            if (pass.flanker) {
                pass.made = point_distance(place, first_place) < PASS_MM &&
                            point_dot(point_sub(mark, place), point_sub(pass.flanker->feature->mark, first_place)) < 0;
            } else {
                pass = (Pass){line, claim, false};
                first_place = place;
            }
        }
    }
    return pass;
}

/* Across the line from a flanker, and `stagger` further along it. */
static Spot spot_facing(const Ground *ground, const Terrain *terrain, const Claim *line, const Claim *flanker,
                        double stagger)
{
    const Path *path = line->feature->path;
    const Pose place = place_on(path, path_distance_along(path, flanker->feature->mark) + stagger);
    const double side = point_cross(point_heading(place.angle), point_sub(flanker->feature->mark, place.at));
    return spot_by_line(ground, terrain, line, place, side > 0 ? -1 : 1);
}

static Spot spot_for(const Ground *ground, const Terrain *terrain, Bond bond, const Claim *target, Random *random)
{
    const Path *path = target->feature->path;
    if (bond == BOND_ASTRIDE)
        return (Spot){place_on(path, random_between(random, 0.1, 0.9) * path_length(path)), .neighbour = target,
                      .astride = true};
    if (path) {
        const Pose place = place_on(path, random_between(random, 0.05, 0.95) * path_length(path));
        const Point enemy = table_way_to_enemy(ground->table, target->feature->owner, place.at);
        /* What is there to hinder the enemy lies in front of a line that faces them. */
        const bool before = terrain_has(target->terrain, TRAIT_FACES) && terrain->tactic == TACTIC_HINDER;
        return spot_by_line(ground, terrain, target, place,
                            before ? copysign(1, point_cross(point_heading(place.angle), enemy)) : random_sign(random));
    }
    return (bond == BOND_AGAINST && terrain_has(target->terrain, TRAIT_BUILT) ? spot_against : spot_beyond)(
        ground, terrain, target, random);
}

static void add_spots(const Ground *ground, const Terrain *terrain, const Affinity *affinity, GArray *spots,
                      Random *random)
{
    g_autoptr(GPtrArray) targets = affinity_targets(ground, affinity);
    const Pass pass = affinity->bond == BOND_FLANK ? find_pass(ground, affinity, targets) : (Pass){0};
    for (int i = 0; i < SPOTS_EACH && targets->len && !pass.made; i++) {
        const Claim *target = targets->pdata[random_below(random, LENGTH(targets))];
        Spot spot = pass.flanker ? spot_facing(ground, terrain, pass.line, pass.flanker,
                                               STAGGER_MM * random_between(random, -1, 1))
                                 : spot_for(ground, terrain, affinity->bond, target, random);
        if (!terrain_has(terrain, TRAIT_BUILT))
            spot.pose.angle += MOST_TILT * random_between(random, -1, 1);
        spot.pose.angle += G_PI * random_below(random, 2);
        spot.score = affinity->weight;
        spot.flanks = affinity->bond == BOND_FLANK;
        g_array_append_val(spots, spot);
    }
}

void affinity_spots(const Ground *ground, const Request *request, GArray *spots, Random *random)
{
    FOR_EACH_IN (const Affinity, affinity, ground->task->rules->affinities)
        if (affinity->bond != BOND_TOWARD && affinity->bond != BOND_BEFORE &&
            affinity_applies(ground, affinity, request->terrain))
            add_spots(ground, request->terrain, affinity, spots, random);
}

double affinity_lean(const Ground *ground, const Request *request, Point at)
{
    const Rules *rules = ground->task->rules;
    const Battle *battle = ground->task->battle;
    double weight = 0;
    double nearest[2] = {HUGE_VAL, HUGE_VAL}; /* of the forces whose landscapes do not bring it in, and do */
    FOR_EACH_IN (const Affinity, affinity, rules->affinities)
        if (affinity->bond == BOND_TOWARD && affinity_applies(ground, affinity, request->terrain))
            weight += affinity->weight;
    if (weight == 0 || request->description || battle_shared_landscape(battle))
        return 0;
    for (int i = 0; i < battle->force_count; i++) {
        const bool brings = landscape_brings(rules, battle->forces[i].landscape, request->terrain);
        nearest[brings] = MIN(nearest[brings], front_distance(battle_front(battle, i), at));
    }
    return weight * ease(LEAN_FROM, LEAN_TO, (nearest[0] - nearest[1]) / battle->depth_mm);
}

bool affinity_wants_pass(const Ground *ground, const Terrain *terrain)
{
    bool wanted = false;
    FOR_EACH_IN (const Affinity, affinity, ground->task->rules->affinities) {
        g_autoptr(GPtrArray) lines = affinity->bond == BOND_FLANK && affinity_applies(ground, affinity, terrain)
                                         ? affinity_targets(ground, affinity)
                                         : NULL;
        wanted = wanted || (lines && lines->len && !find_pass(ground, affinity, lines).made);
    }
    return wanted;
}
