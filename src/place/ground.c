#include "place/ground.h"

#include "geom/curve.h"
#include "geom/region.h"
#include "table/spacing.h"
#include "table/symmetry.h"

/* The terrains' own sizes suit this table with this many features on it. */
#define TYPICAL_TABLE_MM2 (8 * MM_PER_FOOT * 4 * MM_PER_FOOT)
#define TYPICAL_FEATURES 5.5

#define MOST_UNDER_ROAD_SHARE 0.5

/* With a power of 0.5, features would cover the same share of every table. These are less, so that a small or crowded
 * table still has hills to stand on. */
#define TABLE_POWER 0.4
#define CROWD_POWER 0.42

#define MOST_SWELL 1.12 /* of the few features on an empty table */
#define MOST_SWERVE radians(22)
#define LEAST_SCALE 0.3
#define MOST_SCALE 2.2
#define LINE_WEIGHT 0.5
#define SMALL_WEIGHT 0.2
#define SQUEEZE_SHARE 0.93 /* of its size that a feature keeps after each try that ran out of room */
enum { MOST_SQUEEZES = 12 };

/* Gaps that depend on more than the two terrains. */
#define OPEN_GAP_MM 1.5     /* from ground that is kept open, which is already as wide as it need be */
#define JOINT_MM 0.5        /* between pieces that abut */
#define RANK_MM MM_PER_INCH /* between a force's sangars, for a figure to stand */
#define ALLEY_MM 8.0        /* between plots and buildings on one host */

#define STEERING_MM 100.0 /* a line that is sent this near a place cannot be expected to miss it */

static void claim_free(void *data)
{
    Claim *claim = data;
    index_free(claim->rim);
    index_free(claim->centre);
    g_free(claim);
}

/* How much it crowds the table, where a piece counts 1. */
static double crowding(const Request *request)
{
    if (terrain_is_contour(request->terrain))
        return 0;
    if (request->kind != REQUEST_PIECE && request->kind != REQUEST_SITED)
        return request->kind == REQUEST_LINE ? LINE_WEIGHT : 0;
    return terrain_has(request->terrain, TRAIT_RIGID | TRAIT_ENCLOSES) ? SMALL_WEIGHT
                                                                       : !terrain_is_blank(request->terrain);
}

static double feature_scale(const Task *task, int squeeze)
{
    double features = 0;
    FOR_EACH_IN (const Request, request, task->requests)
        features += crowding(request) * (task->battle->symmetry == SYMMETRY_NONE ? 1 : 2);
    const double size = pow(task->battle->width_mm * task->battle->depth_mm / TYPICAL_TABLE_MM2, TABLE_POWER);
    const double crowd = MIN(MOST_SWELL, pow(TYPICAL_FEATURES / MAX(1, features), CROWD_POWER));
    const Landscape *landscape = battle_shared_landscape(task->battle);
    return clamp(size * crowd, LEAST_SCALE, MOST_SCALE) * (landscape ? landscape->spread : 1) *
           pow(SQUEEZE_SHARE, MIN(squeeze, MOST_SQUEEZES));
}

Ground *ground_new(const Task *task, Effort effort)
{
    const GArray *collection = task->preferences->collection;
    Ground *ground = g_new(Ground, 1);
    *ground = (Ground){
        .task = task,
        .preferences = task->preferences,
        .table = table_new(task->rules, task->battle),
        .outcomes = g_new(Outcome, task->requests->len),
        .bounds = battle_bounds(task->battle),
        .claims = g_ptr_array_new_with_free_func(claim_free),
        .contours = features_new(),
        .levels = levels_new(),
        .movables = g_ptr_array_new_with_free_func(g_free),
        .fallbacks = g_ptr_array_new(),
        .owned_used = g_new0(int, collection ? collection->len : 0),
        .scale = feature_scale(task, effort.squeeze),
        .effort = effort,
    };
    deployment_clear(&ground->table->deployment);
    ground->table->deployment = deployment_copy(task->deployment);
    FOR_EACH_IN (const Request, request, task->requests)
        *ground_outcome(ground, request) =
            (Outcome){.reason = request->left_out, request->taken_off, request->at, request->angle_deg};
    return ground;
}

void ground_free(Ground *ground)
{
    table_free(ground->table);
    g_free(ground->outcomes);
    g_ptr_array_unref(ground->claims);
    g_ptr_array_unref(ground->contours);
    g_ptr_array_unref(ground->levels);
    g_clear_pointer(&ground->to_levels, g_ptr_array_unref);
    g_ptr_array_unref(ground->movables);
    g_ptr_array_unref(ground->fallbacks);
    g_free(ground->owned_used);
    g_free(ground);
}

Random ground_random(const Ground *ground, const char *stage, int index)
{
    enum { TRIES_APART = 100, STREAMS_APART = 1000 }; /* more than there are of each, so that no two share a stream */
    return random_stream(ground->table->battle.seed, stage,
                         (ground->effort.round * TRIES_APART + ground->effort.try) * STREAMS_APART + index);
}

Point ground_on_tape(const Ground *ground, Point at)
{
    const Units units = ground->task->battle->units;
    return point_round((Point){length_to_tape(at.x, units), length_to_tape(at.y, units)});
}

void ground_move_token(Ground *ground, const Request *request, Pose pose)
{
    Outcome *outcome = ground_outcome(ground, request);
    if (!request->laid)
        outcome->at = pose.at;
    if (!request->turned)
        outcome->angle_deg = angle_to_keep(pose.angle);
}

bool lies_along_token(const Path *outline, double angle)
{
    return fabs(remainder(ring_axis(outline) - angle, G_PI)) <= MOST_SWERVE;
}

static bool is_met(const Feature *feature, const Feature *const meets[2])
{
    return feature && (feature == meets[0] || feature == meets[1]);
}

/* Whether the players have ended a line inside a piece that it can enter, as a road does a village. */
static bool leads_into(const Line *line, const Claim *claim)
{
    return !spacing_bars(line->terrain, claim->terrain) &&
           ((line->starts_at_via && index_contains(claim->rim, line->via->at[0])) ||
            (line->ends_at_via && index_contains(claim->rim, path_last(line->via))));
}

/* From a piece that is to stand upon or along another; or NAN where the usual gap holds. */
static double hosted_gap(const Claimant *claimant, const Claim *claim)
{
    const Feature *host = claimant->host, *other = claim->feature;
    if (other == host || feature_rests_on(host, other))
        return other == host && claimant->request->description->along ? PIN_MARGIN_MM / 2 : MAY_OVERLAP;
    return other && other->host == host && spacing_abuts(claim->terrain, claimant->request->terrain) ? ALLEY_MM : NAN;
}

/* A place that is kept clear gives way to what the players themselves put there. Troops may arrive by sea. */
static bool gives_way(const Ground *ground, const Claimant *claimant, const Claim *kept)
{
    const Request *request = claimant->request;
    for (int i = 0; request->line && i < request->line->via->count; i++)
        if (point_distance(request->line->via->at[i], kept->request->at) < STEERING_MM)
            return true;
    return request->laid || (terrain_has(request->terrain, TRAIT_COASTAL) && kept->request->owner >= 0) ||
           (request->line && claimant->pushy && ground->effort.trespass);
}

/* For a piece that has no other room; or NAN where the usual gap holds. */
static double snug_gap(const Ground *ground, const Request *request, const Claim *claim)
{
    const Terrain *a = request->terrain, *b = claim->terrain;
    if (terrain_has(a, TRAIT_AREA) && !terrain_is_closed(a) &&
        (terrain_has(b, TRAIT_FLOWS) || (terrain_has(b, TRAIT_TRAFFIC) && spacing_from_road(a, false) > 0)))
        return LEAST_GAP_MM + PIN_MARGIN_MM / 2;
    if (terrain_has(a, TRAIT_BOUGHT) && terrain_is_blank(b))
        return MAY_OVERLAP;
    if (terrain_has(a, TRAIT_BOUGHT) && a == b && claim->request->owner == request->owner)
        return MIN(spacing_between(a, b, ground->preferences->spacing_mm), RANK_MM);
    return NAN;
}

static bool may_overlap(const Ground *ground, const Claimant *claimant, const Claim *claim)
{
    const Request *request = claimant->request;
    if (claim->request == request || is_met(claim->feature, claimant->meets) || is_met(claimant->self, claim->meets))
        return true;
    if (request->line && claim->feature && claim->feature->fixed &&
        ((claimant->pushy && ground->effort.trespass) || leads_into(request->line, claim)))
        return true;
    return spacing_merges(request->terrain, claim->terrain) ||
           (claimant->pushy && !claim->feature && !terrain_is_blank(claim->terrain)) ||
           (claim->request->kind == REQUEST_KEEP && gives_way(ground, claimant, claim)) ||
           (claimant->astride && terrain_has(claim->terrain, TRAIT_TRAFFIC));
}

static bool wants_valley_side(const Ground *ground, const Claimant *claimant, const Terrain *other)
{
    const Terrain *own = claimant->request->terrain;
    return ground->preferences->hills == HILLS_LANDSCAPE && !claimant->pushy && !claimant->snug &&
           claimant->request->kind != REQUEST_SITED &&
           ((terrain_joins_ridges(own) && terrain_makes_valley(other)) ||
            (terrain_joins_ridges(other) && terrain_makes_valley(own)));
}

double ground_gap(const Ground *ground, const Claimant *claimant, const Claim *claim)
{
    const Request *request = claimant->request;
    const Terrain *a = request->terrain, *b = claim->terrain;
    const bool is_road = terrain_has(a, TRAIT_TRAFFIC), by_road = terrain_has(b, TRAIT_TRAFFIC);
    if (may_overlap(ground, claimant, claim))
        return MAY_OVERLAP;
    if (claim == claimant->abuts)
        return JOINT_MM;
    const double hosted = claimant->host ? hosted_gap(claimant, claim) : NAN;
    if (!isnan(hosted))
        return hosted;
    if (by_road && request->description && terrain_has(a, TRAIT_AREA | TRAIT_ENCLOSES))
        return WIDE_VERGE_MM;
    if (by_road && terrain_has(a, TRAIT_ENCLOSES) && (terrain_has(a, TRAIT_FACES) || terrain_has(b, TRAIT_SURVEYED)))
        return VERGE_MM; /* or it might lie along it, and be lost under that */
    if (request->kind == REQUEST_SITED && claim->feature && (is_road || (by_road && terrain_has(a, TRAIT_FLOWS))))
        return VERGE_MM; /* one length of road or river is a piece, which crosses nothing */
    const double snug = claimant->snug ? snug_gap(ground, request, claim) : NAN;
    if (!isnan(snug))
        return snug;
    if (is_road || by_road)
        return spacing_from_road(is_road ? b : a, claimant->pushy);
    if (terrain_is_blank(a) || terrain_is_blank(b))
        return OPEN_GAP_MM;
    if (terrain_has(a, TRAIT_ENCLOSES) || terrain_has(b, TRAIT_ENCLOSES))
        return claimant->pushy && request->line ? MAY_OVERLAP : WIDE_VERGE_MM;
    const double usual = spacing_between(a, b, ground->preferences->spacing_mm);
    return wants_valley_side(ground, claimant, b) ? MAX(usual, VALLEY_SIDE_MM) : usual;
}

/* A small wood could be lost under a broad street, and a trench under a road that it runs along. Either of the two may
 * be the claim. */
static bool hides_or_is_hidden(const Claim *claim, const Terrain *terrain, const Path *ring)
{
    const bool is_road = terrain_has(terrain, TRAIT_TRAFFIC);
    const Terrain *road = is_road ? terrain : claim->terrain, *piece = is_road ? claim->terrain : terrain;
    if (!claim->feature || (is_road && claim->feature->fixed) || !terrain_has(road, TRAIT_TRAFFIC) ||
        terrain_has(piece, TRAIT_TRAFFIC) || !(terrain_has(road, TRAIT_SURVEYED) || terrain_has(piece, TRAIT_FACES)) ||
        !index_is_near(claim->rim, ring, 0) || !ring_is_valid(ring))
        return false;
    g_autoptr(Region) own = region_new(ring), other = region_new(claim->feature->outline),
                      shared = region_intersect(own, other);
    return region_area(shared) > MOST_UNDER_ROAD_SHARE * region_area(is_road ? other : own);
}

static const Claim *find_obstacle(const Ground *ground, const Claimant *claimant, const Path *ring, bool alone_only)
{
    const Box bounds = path_bounds(ring);
    const double widest_gap = MAX(MAX(ground->preferences->spacing_mm, MAX(LINE_TO_RIVER_MM, VALLEY_SIDE_MM)),
                                  claimant->request->terrain->unfortified_mm);
    const Box reach = box_grow(bounds, widest_gap + PIN_MARGIN_MM);
    FOR_EACH (const Claim, claim, ground->claims) {
        if (alone_only && (!claim->feature || claim->feature->twin))
            continue;
        if (!box_meets(reach, claim->bounds))
            continue;
        const double gap = ground_gap(ground, claimant, claim);
        if (gap >= 0 ? index_is_near_bounded(claim->rim, ring, bounds, gap)
                     : hides_or_is_hidden(claim, claimant->request->terrain, ring))
            return claim;
    }
    return NULL;
}

/* All else on the table has its image already, so only what stands alone can be in the way of a twin. */
const Claim *ground_obstacle(const Ground *ground, const Claimant *claimant, const Path *ring)
{
    const Claim *obstacle = find_obstacle(ground, claimant, ring, false);
    if (obstacle || !request_has_twin(claimant->request, ground->task->battle))
        return obstacle;
    g_autoptr(Path) image = symmetry_ring(ground->task->battle, ring);
    return find_obstacle(ground, claimant, image, true);
}

static bool needs_level(const Claimant *claimant)
{
    const Terrain *terrain = claimant->request->terrain;
    return claimant->level || (terrain->water && terrain_has(terrain, TRAIT_AREA));
}

bool ground_slopes_suit(const Ground *ground, const Claimant *claimant, const Path *ring)
{
    const int too_high = LIMIT_LAYERS - claimant->request->terrain->most_layers;
    if (!needs_level(claimant) && LENGTH(ground->levels) <= too_high)
        return true;
    g_autoptr(PathIndex) rim = rim_within(ring, ground->bounds);
    FOR_EACH (const GPtrArray, level, ground->levels) {
        FOR_EACH (const Polygon, polygon, level) {
            const Lie lie = rim_lie(rim, polygon);
            if ((lie == LIES_ACROSS && needs_level(claimant)) || (lie != LIES_APART && (int)level_at >= too_high))
                return false;
        }
    }
    return true;
}

bool ground_is_free(const Ground *ground, const Claimant *claimant, const Path *ring)
{
    if (ground_obstacle(ground, claimant, ring) || !ground_slopes_suit(ground, claimant, ring))
        return false;
    if (!request_has_twin(claimant->request, ground->task->battle))
        return true;
    const Terrain *terrain = claimant->request->terrain;
    g_autoptr(Path) image = symmetry_ring(ground->task->battle, ring);
    g_autoptr(PathIndex) rim = index_new(image, true);
    return !index_is_near(rim, ring, spacing_between(terrain, terrain, ground->preferences->spacing_mm));
}

static void keep_off_contours(const Ground *ground, Raster *room, double reach)
{
    FOR_EACH (const Feature, contour, ground->contours) {
        g_autoptr(Path) coarse = curve_simplify(contour->outline, room->cell / 10);
        for (int i = 0, j = coarse->count - 1; i < coarse->count; j = i++)
            raster_keep_off_side(room, coarse->at[j], coarse->at[i], 1.5 * room->cell,
                                 box_grow(box_between(coarse->at[j], coarse->at[i]), reach + 1.5 * room->cell));
    }
}

Raster *ground_room(const Ground *ground, const Claimant *claimant, Box box, double cell, double reach,
                    bool (*ignore)(const Request *request, const Terrain *other))
{
    effort_spend(&ground->effort, WORK_ROOM);
    Raster *room = raster_new(box, cell, reach);
    FOR_EACH (const Claim, claim, ground->claims) {
        const double gap = ground_gap(ground, claimant, claim);
        if (gap < 0 || !box_meets(box_grow(box, gap + reach), claim->bounds) ||
            (ignore && claim->feature && ignore(claimant->request, claim->terrain)))
            continue;
        g_autoptr(Path) coarse = curve_simplify(claim->rim->path, cell / 10);
        raster_keep_off(room, coarse, gap + cell / 10, reach);
    }
    if (needs_level(claimant))
        keep_off_contours(ground, room, reach);
    return room;
}

static void claim_set_ring(Claim *claim, const Path *ring)
{
    index_free(claim->rim);
    claim->rim = index_new(ring, true);
    claim->bounds = claim->rim->bounds;
}

/* `feature` is NULL for ground that is only held. */
static Claim *add_claim(Ground *ground, const Request *request, Feature *feature, const Path *ring)
{
    Claim *claim = g_new(Claim, 1);
    *claim = (Claim){request, request->terrain, feature, .settled = true};
    claim->centre = feature && feature->path ? index_new(feature->path, false) : NULL;
    claim_set_ring(claim, ring);
    g_ptr_array_add(ground->claims, claim);
    return claim;
}

void ground_hold(Ground *ground, const Request *request, double radius)
{
    g_autoptr(Path) disc = ring_of_circle(ground_outcome(ground, request)->at, radius, 12);
    ground_release(ground, request);
    ground_hold_ring(ground, request, disc);
}

void ground_hold_ring(Ground *ground, const Request *request, const Path *ring)
{
    add_claim(ground, request, NULL, ring);
    g_autoptr(Path) image =
        request_has_twin(request, ground->task->battle) ? symmetry_ring(ground->task->battle, ring) : NULL;
    if (image)
        add_claim(ground, request, NULL, image);
}

void ground_release(Ground *ground, const Request *request)
{
    for (int i = LENGTH(ground->claims) - 1; i >= 0; i--) {
        const Claim *claim = ground->claims->pdata[i];
        if (claim->request == request && !claim->feature)
            g_ptr_array_remove_index(ground->claims, (guint)i);
    }
}

Claim *ground_add(Ground *ground, const Request *request, Feature *feature)
{
    g_ptr_array_add(ground->table->features, feature);
    ground_outcome(ground, request)->feature = feature;
    const Description *description = request->description;
    feature->line = request->kind == REQUEST_LINE && !request->siting && !(description && description->route)
                        ? request->number
                        : -1;
    feature->entry = description ? description->index : -1;
    feature->name = description && description->name ? description->name : request->line ? request->line->name : NULL;
    feature->style = description ? description->style : request->siting ? request->siting->piece->style : NULL;
    feature->unlabelled = description && description->unlabelled;
    feature->along = description && description->along;
    feature->fixed = request->pinned;
    feature->owner = request->owner;
    feature->span = description && request->pinned ? description->span : request->span;
    ground_release(ground, request);
    return add_claim(ground, request, feature, feature->outline);
}

Claim *ground_add_twin(Ground *ground, const Claim *original, Feature *twin)
{
    GPtrArray *features = ground->table->features;
    guint index = 0;
    g_ptr_array_find(features, original->feature, &index);
    while (++index < features->len && feature_continues(features->pdata[index], original->feature))
        ;
    g_ptr_array_insert(features, (int)index, twin);
    return add_claim(ground, original->request, twin, twin->outline);
}

void claim_reshape(Claim *claim, Path *outline)
{
    path_free(claim->feature->outline);
    claim->feature->outline = outline;
    claim_set_ring(claim, outline);
}

void ground_drop(Ground *ground, const Request *request, const Clause *blame)
{
    Outcome *outcome = ground_outcome(ground, request);
    outcome->blame = blame;
    outcome->reason = blame ? table_text(ground->table, "no place is left that keeps to “%s”", blame->words)
                            : "no room is left for it on the table";
}

bool ground_has_sea(const Ground *ground, Edge edge)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    FOR_EACH (const Claim, claim, ground->claims)
        if (terrain_has(claim->terrain, TRAIT_COASTAL) && index_contains(claim->rim, front_point(&front, 0.02, 1)) &&
            index_contains(claim->rim, front_point(&front, 0.98, 1)))
            return true;
    return false;
}
