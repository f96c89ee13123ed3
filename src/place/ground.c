#include "place/ground.h"

#include "geom/curve.h"

#define TYPICAL_TABLE_MM2 (8 * MM_PER_FOOT * 4 * MM_PER_FOOT)
#define TYPICAL_FEATURES 5.5

static void claim_free(void *data)
{
    Claim *claim = data;
    path_free(claim->ring);
    region_free(claim->region);
    g_free(claim);
}

/* Features grow more slowly than the table does, so that a small table still has hills to stand on. */
static double feature_scale(const Scenario *scenario, const Table *table, int squeeze)
{
    double features = 0.5 * LENGTH(scenario->lines);
    FOR_EACH_IN (const Draw, draw, table->draws)
        features += draw->card->shape != SHAPE_NONE;
    const double size = pow(table->battle.width_mm * table->battle.depth_mm / TYPICAL_TABLE_MM2, 0.4);
    const double crowd = MIN(1.12, pow(TYPICAL_FEATURES / MAX(1, features), 0.42));
    const Hex *hex = battle_shared_hex(&table->battle);
    return clamp(size * crowd, 0.3, 2.2) * (hex ? hex->spread : 1) * pow(0.93, MIN(squeeze, 12));
}

Ground *ground_new(const Scenario *scenario, const Deal *deal, const GPtrArray *standard_hills, Effort effort)
{
    Ground *ground = g_new(Ground, 1);
    *ground = (Ground){
        .scenario = scenario,
        .table = deal->table,
        .given = deal->given,
        .standard_hills = standard_hills,
        .bounds = battle_bounds(&scenario->battle),
        .claims = g_ptr_array_new_with_free_func(claim_free),
        .owned_used = g_new0(int, scenario->collection ? scenario->collection->len : 0),
        .scale = feature_scale(scenario, deal->table, effort.squeeze),
        .effort = effort,
    };
    return ground;
}

void ground_free(Ground *ground)
{
    g_ptr_array_unref(ground->claims);
    g_free(ground->owned_used);
    g_free(ground);
}

Random ground_random(const Ground *ground, const char *stage, int index)
{
    return random_stream(ground->table->battle.seed, stage,
                         (ground->effort.round * 100 + ground->effort.try) * 1000 + index);
}

static bool is_met(const Feature *feature, const Feature *const meets[2])
{
    return feature && (feature == meets[0] || feature == meets[1]);
}

static double road_gap(const Terrain *other, bool pushy)
{
    const bool soft =
        other->shape == SHAPE_SPRAWL || other->shape == SHAPE_PATCH || (pushy && other->shape != SHAPE_WALL);
    return other->shape == SHAPE_NONE || shape_is_linear(other->shape) || (other->passable && !other->water && soft)
               ? -1
               : 12;
}

double ground_gap(const Ground *ground, const Claimant *claimant, const Claim *claim)
{
    const Terrain *a = claimant->terrain, *b = claim->terrain;
    if ((claim->draw >= 0 && claim->draw == claimant->draw) || is_met(claim->feature, claimant->meets) ||
        is_met(claimant->self, claim->meets))
        return -1;
    if ((a->shape == SHAPE_SEA && b->shape == SHAPE_SEA) ||
        (claimant->pushy && !claim->feature && b->shape != SHAPE_NONE))
        return -1;
    if (a->shape == SHAPE_ROAD || b->shape == SHAPE_ROAD)
        return road_gap(a->shape == SHAPE_ROAD ? b : a, claimant->pushy);
    if (a->shape == SHAPE_NONE || b->shape == SHAPE_NONE)
        return 0.5;
    /* Woods may come down to a river's bank. */
    const double spacing = MAX(ground->scenario->spacing_mm, 3) + 0.1;
    if (a->shape == SHAPE_RIVER || b->shape == SHAPE_RIVER)
        return shape_is_area(a->shape) || shape_is_area(b->shape) ? clamp(spacing, 13, 20) : 30;
    return shape_is_course(a->shape) || shape_is_course(b->shape) ? clamp(spacing, 13, 2 * MM_PER_INCH + 0.1) : spacing;
}

const Claim *ground_obstacle(const Ground *ground, const Claimant *claimant, const Path *ring)
{
    const Box bounds = path_bounds(ring);
    g_autoptr(Region) region = NULL;
    FOR_EACH (const Claim, claim, ground->claims) {
        const double gap = ground_gap(ground, claimant, claim);
        if (gap < 0 || !box_meets(box_grow(bounds, gap), claim->bounds))
            continue;
        /* Most tries fail plainly, and need not trouble GEOS. */
        for (int i = 0; i < ring->count; i += 1 + ring->count / 10)
            if (box_depth(claim->bounds, ring->at[i]) > 0 && ring_contains(claim->ring, ring->at[i]))
                return claim;
        if (!region)
            region = region_new(ring);
        if (region_is_near(claim->region, region, gap))
            return claim;
    }
    return NULL;
}

Raster *ground_room(const Ground *ground, const Claimant *claimant, Box box, double cell, double reach,
                    bool (*ignore)(const Terrain *claimant, int draw, const Terrain *other))
{
    Raster *room = raster_new(box, cell, reach);
    FOR_EACH (const Claim, claim, ground->claims) {
        const double gap = ground_gap(ground, claimant, claim);
        if (gap < 0 || !box_meets(box_grow(box, gap + reach), claim->bounds) ||
            (ignore && claim->feature && ignore(claimant->terrain, claimant->draw, claim->terrain)))
            continue;
        g_autoptr(Path) coarse = curve_simplify(claim->ring, cell / 10);
        raster_keep_off(room, coarse, gap + cell / 10, reach);
    }
    return room;
}

static void claim_set_ring(Claim *claim, Path *ring)
{
    path_free(claim->ring);
    region_free(claim->region);
    claim->ring = ring;
    claim->region = region_new(ring);
    claim->bounds = path_bounds(ring);
}

static Claim *add_claim(Ground *ground, const Terrain *terrain, int draw, Path *ring)
{
    ground_release(ground, draw);
    Claim *claim = g_new(Claim, 1);
    *claim = (Claim){.terrain = terrain, .draw = draw, .settled = true};
    claim_set_ring(claim, ring);
    g_ptr_array_add(ground->claims, claim);
    return claim;
}

void ground_hold(Ground *ground, int draw, double radius)
{
    const Draw *card = table_card(ground->table, draw);
    add_claim(ground, card->card, draw, ring_of_circle(card->at, radius, 12));
}

void ground_release(Ground *ground, int draw)
{
    for (int i = LENGTH(ground->claims) - 1; i >= 0 && draw >= 0; i--)
        if (((const Claim *)ground->claims->pdata[i])->draw == draw)
            g_ptr_array_remove_index(ground->claims, (guint)i);
}

Claim *ground_add(Ground *ground, Feature *feature)
{
    g_ptr_array_add(ground->table->features, feature);
    Claim *claim = add_claim(ground, feature->terrain, feature->draw, path_copy(feature->outline));
    claim->feature = feature;
    return claim;
}

void claim_reshape(Claim *claim, Path *outline)
{
    path_free(claim->feature->outline);
    claim->feature->outline = outline;
    claim_set_ring(claim, path_copy(outline));
}

bool ground_has_sea(const Ground *ground, Edge edge)
{
    const Front front = battle_edge(&ground->table->battle, edge);
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->terrain->shape == SHAPE_SEA && ring_contains(claim->ring, front_point(&front, 0.02, 1)) &&
            ring_contains(claim->ring, front_point(&front, 0.98, 1)))
            return true;
    return false;
}

double angle_to_keep(double angle)
{
    return (double)((lround(degrees(angle) * 100) % 36000 + 36000) % 36000) / 100;
}
