#include "editor/handles.h"

#include "geom/curve.h"
#include "table/symmetry.h"

enum { FEW_POINTS = 12 };

#define CONTOUR_GRAIN_MM 1.5 /* any coarser, and to move one point would spoil the ledge all the way round */

static bool is_line(const Feature *feature)
{
    /* A sea that is all shore is a lake. */
    return feature->path && (!feature_has(feature, TRAIT_COASTAL) ||
                             point_distance(feature->path->at[0], path_last(feature->path)) > MM_PER_INCH);
}

static Path *pick_points(const Feature *feature)
{
    const Box bounds = path_bounds(feature_whole_outline(feature));
    const double size = hypot(box_width(bounds), box_height(bounds)),
                 tolerance = feature_has(feature, TRAIT_ANGULAR) ? 1.5
                             : feature_is_contour(feature)       ? CONTOUR_GRAIN_MM
                                                                 : clamp(0.02 * size, 2, 12);
    if (is_line(feature))
        return curve_simplify(feature->path, tolerance);
    /* The ring is opened at the point furthest from its middle, which would be kept in any case. */
    const Path *ring = feature_whole_outline(feature);
    int first = 0;
    for (int i = 1; i < ring->count; i++)
        if (point_distance(ring->at[i], box_centre(bounds)) > point_distance(ring->at[first], box_centre(bounds)))
            first = i;
    g_autoptr(Path) opened = path_new();
    for (int i = 0; i <= ring->count; i++)
        path_add(opened, ring->at[(first + i) % ring->count]);
    Path *points = curve_simplify(opened, tolerance);
    points->count--;
    return points;
}

Handles handles_of(const Feature *feature, const Description *description)
{
    const Handles picked = {pick_points(feature), !is_line(feature), false};
    if (!description || feature_is_copy(feature) || (description->outline && description->owned && !feature->path))
        return picked;
    const bool by_outline = !description->path;
    const Path *own = by_outline ? description->outline : description->path;
    if (!own ||
        (by_outline && (description->length_mm > 0 || (feature_has(feature, TRAIT_COASTAL) && is_line(feature)))))
        return picked;
    /* Points picked from one part of a contour would lose its other parts. */
    if (description->curve == CURVE_USUAL && description->features->len == 1 &&
        own->count > MAX(FEW_POINTS, 1.3 * picked.points->count))
        return picked;
    path_free(picked.points);
    const Pose pose = description_pose(description);
    return (Handles){description->laid ? path_moved(own, pose) : path_copy(own), by_outline, true};
}

void handles_clear(Handles *handles)
{
    g_clear_pointer(&handles->points, path_free);
}

void handles_write(const Handles *handles, Description *description, const Feature *feature, const Battle *battle)
{
    const Terrain *terrain = feature->terrain;
    if (!handles->own) {
        /* They become table positions, which are easier to read; and a plain curve keeps closest to the old line. */
        description->laid = false;
        description->turned = !terrain_has(terrain, TRAIT_LINEAR | TRAIT_COASTAL);
        description->angle_deg = description->turned ? feature->angle_deg : 0;
        description->curve = terrain_has(terrain, TRAIT_ANGULAR | TRAIT_TRAFFIC) ? description->curve : CURVE_YES;
        description->shaped = true;
        description->shape = feature->art_seed;
        description->length_mm = 0;
        description->hill = NULL;
        if (!terrain_has(terrain, TRAIT_LINEAR)) {
            description->width_mm = 0;
            description->owned = NULL;
        }
    }
    Path *points = description->laid ? path_moved(handles->points, pose_invert(description_pose(description)))
                                     : path_copy(handles->points);
    for (int i = 0; i < points->count; i++)
        points->at[i] = tidy_point(battle, points->at[i]);
    stack_clear(&description->upper);
    path_free(description->outline);
    path_free(description->path);
    description->outline = handles->closed ? points : NULL;
    description->path = handles->closed ? NULL : points;
}

Point motion_apply(const Motion *motion, Point point)
{
    const Point local = pose_apply(pose_invert(motion->about), point);
    return pose_apply((Pose){point_add(motion->about.at, motion->shift), motion->about.angle + motion->turn},
                      (Point){local.x * motion->stretch.x, local.y * motion->stretch.y});
}

Path *motion_apply_all(const Motion *motion, const Path *path)
{
    Path *moved = path_copy(path);
    for (int i = 0; i < moved->count; i++)
        moved->at[i] = motion_apply(motion, moved->at[i]);
    return moved;
}

Motion motion_image(const Motion *motion, const Battle *battle)
{
    const Point at = symmetry_image(battle, motion->about.at),
                ahead = symmetry_image(battle, pose_apply(motion->about, (Point){1, 0}));
    return (Motion){{at, point_angle(point_sub(ahead, at))},
                    motion->stretch,
                    battle->symmetry == SYMMETRY_MIRROR ? -motion->turn : motion->turn,
                    point_sub(symmetry_image(battle, point_add(motion->about.at, motion->shift)), at)};
}
