/* Scaling a flat feature up to fill the ground round its token. A full-size blob is pressed against the room that its
 * neighbours leave, so that a wood follows a river's bend or wraps the foot of a hill, and runs off the table's edge.
 */
#include "place/passes.h"

#include "geom/curve.h"
#include "place/twins.h"
#include "table/check.h"

enum { TRIES = 8, ENOUGH_GOOD = 3 };

typedef struct {
    const Ground *ground;
    const Claim *claim;
    Claimant claimant;
    Point token;
    Raster *room;
} Growth;

static Path *press(const Growth *growth, const Blob *blob, Pose pose)
{
    const Raster *room = growth->room;
    const Box reach = box_around((Point){0, 0}, 2 * blob->half_length + 1.4 * blob->half_width, 3.2 * blob->half_width);
    const double blend = 0.22 * blob->half_width, wobble = 0.045 * blob->half_width;
    const Point back = point_heading(-pose.angle);
    g_autoptr(Raster) depth = raster_like(room, -room->cell);
    double own = 0;
    for (int i = 0; i < raster_size(room); i++) {
        const Point at = raster_point(room, i), local = point_turn(point_sub(at, pose.at), back);
        const bool wanted = room->values[i] >= -room->cell && box_depth(reach, local) >= 0;
        own = wanted ? blob_depth_next(blob, local, i % room->columns ? own : 0, room->cell,
                                       own > 0 ? blend : 1.6 * room->cell)
                     : 0;
        if (!wanted)
            continue;
        /* Without the wobble, an edge that follows a neighbour would look drawn with compasses. */
        const double spare =
            room->values[i] - 2 -
            (room->values[i] < 2 * blend ? wobble * (1.2 + noise(blob->seed + 7, at.x / wobble / 9, at.y / wobble / 9))
                                         : wobble);
        depth->values[i] = smooth_min(own, spare * (1 + MAX(0, spare) / blend), blend);
    }
    g_autoptr(Path) traced = raster_outline(depth, growth->token);
    if (!traced)
        return NULL;
    g_autoptr(Path) knots = curve_resample(traced, room->cell * 1.1, true);
    curve_relax(knots, 1, true);
    g_autoptr(Path) smooth = curve_through(knots, room->cell * 0.7, true);
    Path *outline = ring_clip(smooth, growth->ground->bounds);
    if (outline)
        path_round(outline);
    return outline;
}

static bool is_sound(const Growth *growth, const Path *outline)
{
    const Feature *feature = growth->claim->feature;
    if (!ring_contains(outline, growth->token) || ring_depth(outline, ring_centroid(outline)) < 5 ||
        !lies_along_token(outline, radians(feature->angle_deg)))
        return false;
    /* A stream that rose in it must still do so. */
    FOR_EACH (const Claim, other, growth->ground->claims)
        for (int end = 0; end < 2; end++)
            if (other->meets[end] == feature && ring_depth(outline, path_end(other->feature->path, end)) < 3)
                return false;
    return ring_is_valid(outline) && ground_is_free(growth->ground, &growth->claimant, outline);
}

static void grow(Ground *ground, Claim *claim)
{
    Feature *feature = claim->feature;
    const Terrain *terrain = claim->terrain;
    Random random = ground_random(ground, "growth", claim->request->number);
    const double size = ground->scale * random_between(&random, 0.88, 1.15),
                 stretch = random_between(&random, 0.92, 1.15);
    const double length = terrain->length_mm * size * stretch, width = terrain->width_mm * size / stretch,
                 cell = sqrt(length * width) / 46;

    Growth growth = {
        ground, claim, {.request = claim->request, .self = feature}, ground_outcome(ground, claim->request)->at, NULL};
    const Box box =
        box_overlap(box_around(feature->mark, 1.7 * length, 1.7 * length), box_grow(ground->bounds, 4 * cell));
    g_autoptr(Raster) room = growth.room = ground_room(ground, &growth.claimant, box, cell, 0.2 * width, NULL);
    twin_keep_off(ground, feature, room);
    /* A pond stops short of the table's edge, along a line that wanders so as not to look ruled. */
    for (int i = 0; i < raster_size(room) && !terrain->passable; i++) {
        const Point at = raster_point(room, i);
        const double spare = box_depth(ground->bounds, at) - EDGE_MARGIN_MM;
        if (spare < 0.4 * width)
            room->values[i] =
                MIN(room->values[i],
                    spare - 0.1 * width *
                                MAX(0, 1 + 1.5 * noise(feature->art_seed, 2.2 * at.x / width, 2.2 * at.y / width)));
    }

    g_autoptr(Path) best = NULL;
    for (int try = 0, good = 0; try < TRIES && good < ENOUGH_GOOD; try = effort_next(&ground->effort, try, TRIES)) {
        effort_spend(&ground->effort, WORK_GROWTH);
        /* The blob is tried a little off the token each time, and so finds the side with more room. */
        const double share = try < 4 ? 1 : 1.2 - 0.08 * try, along = random_between(&random, -0.16, 0.16) * length;
        const Point shift = {along * share, random_between(&random, -0.14, 0.14) * width * share};
        const Blob blob = blob_new(terrain->shape, length * share, width * share, random_next(&random));
        g_autoptr(Path) outline =
            press(&growth, &blob, (Pose){pose_apply(feature_pose(feature), shift), radians(feature->angle_deg)});
        if (!outline || !is_sound(&growth, outline))
            continue;
        good += ring_area(outline) > 0.55 * length * width ? ENOUGH_GOOD : 1;
        if (ring_area(outline) > ring_area(best ? best : feature->outline)) {
            path_free(best);
            best = g_steal_pointer(&outline);
        }
    }
    const Box extent = path_extent(best ? best : feature->outline, feature_pose(feature));
    if (best && box_height(extent) < MOST_BREADTH * box_width(extent)) /* an arm may have reached out sideways */
        claim_reshape(claim, g_steal_pointer(&best));
    /* A bought piece has no marked point, so a flat one is measured to its middle. */
    feature->mark = point_round(ring_centroid(feature->outline));
    ground_move_token(ground, claim->request, feature_pose(feature));
    feature->shrunk = ring_area(feature->outline) < 0.12 * length * width;
    claim->settled = true;
    twin_follow(ground, feature);
}

void grow_areas(Ground *ground)
{
    FOR_EACH (Claim, claim, ground->claims)
        if (!claim->settled)
            grow(ground, claim);
}
