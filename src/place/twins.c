#include "place/twins.h"

#include "place/owned.h"
#include "table/describe.h"
#include "table/spacing.h"
#include "table/symmetry.h"

static bool wants_twin(const Claim *claim)
{
    const Feature *feature = claim->feature, *host = feature->host;
    for (int end = 0; end < 2; end++)
        if (claim->meets[end] && !claim->meets[end]->twin)
            return false; /* its twin would have nothing to run into */
    /* Along a road that is its own twin, a hedge has run the whole way already. */
    return !request_is_alone(claim->request) &&
           (!host || (host->twin && !(host->twin == host && feature_is_border(feature))));
}

/* The feature that lies there already, as when an author has written both. It may be the original itself. */
static Feature *find_match(const Ground *ground, const Feature *twin)
{
    const Box bounds = box_grow(path_bounds(twin->outline), PIN_MARGIN_MM);
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature && !claim->feature->twin && claim->terrain == twin->terrain &&
            box_holds(bounds, claim->bounds) && outlines_match(claim->feature, twin))
            return claim->feature;
    return NULL;
}

static void lay_twin(Ground *ground, const Claim *claim)
{
    Feature *feature = claim->feature;
    g_autoptr(Feature) twin = symmetry_twin(ground->task->battle, feature);
    Feature *match = find_match(ground, twin);
    if (!match && index_is_near(claim->rim, twin->outline, 0))
        return;
    if (!match) {
        twin->host = feature->host ? feature->host->twin : NULL;
        twin->owned = feature->owned;
        twin->owned_count = feature->owned_count;
        owned_take_named(ground, twin);
        match = twin;
        Claim *added = ground_add_twin(ground, claim, g_steal_pointer(&twin));
        added->mirrored = true;
        for (int end = 0; end < 2; end++)
            added->meets[end] = claim->meets[end] ? claim->meets[end]->twin : NULL;
    }
    feature->twin = match;
    match->twin = feature;
}

/* A twin has no name of its own, so what is written to stand on it is `upon` its original. */
static void choose_host(Feature *feature)
{
    const Feature *host = feature->host;
    if (host && host->twin && !host->twin->name && !feature->along && !ring_contains(host->outline, feature->mark) &&
        ring_contains(host->twin->outline, feature->mark) && !feature_rests_on(host->twin, feature))
        feature->host = host->twin;
}

void lay_twins(Ground *ground)
{
    /* Hosts go first, since what stands upon one has its twin upon the host's. */
    for (bool more = ground->task->battle->symmetry != SYMMETRY_NONE; more;) {
        more = false;
        FOR_EACH (Claim, claim, ground->claims) {
            if (!claim->feature || claim->mirrored || claim->feature->twin)
                continue;
            choose_host(claim->feature);
            if (!wants_twin(claim))
                continue;
            claim->mirrored = more = true;
            lay_twin(ground, claim);
        }
    }
}

void twin_follow(Ground *ground, const Feature *feature)
{
    FOR_EACH (Claim, claim, ground->claims) {
        if (!feature->twin || feature->twin == feature || claim->feature != feature->twin)
            continue;
        claim_reshape(claim, symmetry_ring(ground->task->battle, feature->outline));
        claim->feature->mark = point_round(symmetry_image(ground->task->battle, feature->mark));
        claim->feature->shrunk = feature->shrunk;
    }
}

void twin_keep_off(const Ground *ground, const Feature *feature, Raster *room)
{
    if (!feature->twin)
        return;
    const Point between = point_mix(feature->mark, feature->twin->mark, 0.5),
                away = point_unit(point_sub(feature->mark, between));
    const double gap = spacing_between(feature->terrain, feature->terrain, ground->preferences->spacing_mm);
    for (int i = 0; i < raster_size(room); i++)
        room->values[i] = fmin(room->values[i], point_dot(point_sub(raster_point(room, i), between), away) - gap / 2);
}
