#include "table/feature.h"

#include "geom/region.h"

Feature *feature_new(const Terrain *terrain)
{
    Feature *feature = g_new(Feature, 1);
    *feature = (Feature){.terrain = terrain, .card = -1, .line = -1, .owner = -1, .entry = -1};
    return feature;
}

Feature *feature_copy(const Feature *feature)
{
    Feature *copy = g_memdup2(feature, sizeof *feature);
    copy->outline = path_copy(feature->outline);
    copy->path = path_copy(feature->path);
    copy->uncut = path_copy(feature->uncut);
    copy->stack = stack_moved(&feature->stack, (Pose){{0, 0}, 0});
    return copy;
}

void feature_free(Feature *feature)
{
    if (!feature)
        return;
    path_free(feature->outline);
    path_free(feature->path);
    path_free(feature->uncut);
    stack_clear(&feature->stack);
    g_free(feature);
}

static void move_path(Path *path, Pose pose)
{
    if (!path)
        return;
    path_move(path, pose);
    path_round(path);
}

void feature_move(Feature *feature, Pose pose)
{
    move_path(feature->outline, pose);
    move_path(feature->path, pose);
    move_path(feature->uncut, pose);
    for (int i = 0; i < feature->stack.count; i++)
        move_path(feature->stack.layers[i], pose);
    feature->mark = point_round(pose_apply(pose, feature->mark));
    feature->angle_deg = angle_to_keep(radians(feature->angle_deg) + pose.angle);
}

GPtrArray *features_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)feature_free);
}

bool features_have(const GPtrArray *features, Traits traits)
{
    FOR_EACH (const Feature, feature, features)
        if (feature_has(feature, traits))
            return true;
    return false;
}

const Feature *features_channel_at(const GPtrArray *features, Point at)
{
    const Feature *channel = NULL;
    double deepest = -MM_PER_INCH;
    FOR_EACH (const Feature, feature, features) {
        const double depth = feature_has(feature, TRAIT_CHANNEL) ? ring_depth(feature->outline, at) : -HUGE_VAL;
        channel = depth > deepest ? feature : channel;
        deepest = MAX(deepest, depth);
    }
    return channel;
}

double angle_to_keep(double angle)
{
    return (double)((lround(degrees(angle) * 100) % 36000 + 36000) % 36000) / 100;
}

const char *feature_name(const Feature *feature, const Battle *battle)
{
    return feature->branch ? feature->terrain->branch.name
                           : terrain_name(feature_look(feature), battle_is_desert(battle));
}

const char *feature_word(const Feature *feature, const Battle *battle)
{
    const Terrain *terrain = feature_look(feature);
    return feature->branch                                                ? terrain->branch.word
           : terrain_uses_desert_rules(terrain, battle_is_desert(battle)) ? terrain->desert.word
                                                                          : terrain->text.word;
}

char *feature_mention(const Feature *feature, const Battle *battle)
{
    return feature->name                 ? prose("`%s`", feature->name)
           : feature_is_contour(feature) ? prose("a %s", feature_word(feature, battle))
                                         : prose("%s %d", feature_word(feature, battle), feature->id);
}

bool feature_joins(const Feature *feature, const Feature *before)
{
    return feature_is_wall(feature) && feature_is_wall(before) && feature->owner == before->owner &&
           point_distance(feature->mark, before->mark) < feature->terrain->length_mm + ABUTTING_MM;
}

bool feature_is_piece(const Feature *feature)
{
    enum { LONGEST_MM = 320, STRAY_MM = 15 };
    if (!feature->path || feature_has(feature, TRAIT_FLOWS | TRAIT_TRAFFIC | TRAIT_COASTAL))
        return !feature->path || feature->path->count < 2; /* a sea that covers the table has no shore to lay */
    const Box extent = path_extent(feature->path, feature_pose(feature));
    return !feature_is_border(feature) && !feature_overhangs(feature) && box_width(extent) < LONGEST_MM &&
           point_length(box_centre(extent)) < STRAY_MM &&
           box_height(extent) < (feature_has(feature, TRAIT_ENCLOSES) ? 1 : 3 * STRAY_MM);
}

/* Its mark will do if it is near enough the middle by either reckoning, so that an author's round figures stay. An
 * older table's mark may be far from it. The middle of a horseshoe is no part of it, so there the thickest place must
 * do. */
Point feature_tape_point(const Feature *feature)
{
    if (feature_has_stencil(feature) || feature->path)
        return feature->mark;
    if (feature_overhangs(feature))
        return pose_apply(feature_pose(feature), box_centre(path_extent(feature->uncut, feature_pose(feature))));
    const Point middle = ring_centroid(feature->outline);
    const bool marked = point_distance(middle, feature->mark) < MM_PER_INCH / 2 ||
                        point_length(box_centre(feature_extent(feature))) < MM_PER_INCH / 2;
    return marked && ring_contains(feature->outline, feature->mark) ? feature->mark
           : ring_contains(feature->outline, middle)                ? middle
                                                                    : ring_pole(feature->outline);
}

bool feature_is_standard(const Feature *feature)
{
    return !feature->built_in && feature->piece[0] >= 'A' && feature->piece[0] <= 'H' && !feature->piece[1];
}

bool feature_is_cut(const Feature *feature, const Battle *battle)
{
    return !box_holds(box_grow(battle_bounds(battle), -0.02), path_bounds(feature->outline));
}

Box feature_extent(const Feature *feature)
{
    return path_extent(feature->outline, feature_pose(feature));
}

bool feature_rests_on(const Feature *feature, const Feature *other)
{
    return feature->host && (feature->host == other || feature_rests_on(feature->host, other));
}

bool feature_lies_over(const Feature *feature, const Feature *other)
{
    if (feature_is_island_in(feature, other) || feature_is_island_in(other, feature))
        return other->terrain->water;
    if (feature_is_contour(feature) || feature_is_contour(other))
        return feature_is_contour(other) &&
               (!feature_is_contour(feature) || ring_area(feature->outline) < ring_area(other->outline));
    const int higher = painter_rank(feature_look(feature)->painter) - painter_rank(feature_look(other)->painter);
    return higher ? higher > 0 : feature->id > other->id;
}

bool feature_is_island_in(const Feature *feature, const Feature *water)
{
    if (!feature_is_raised(feature) || !water->terrain->water || feature == water || feature_rests_on(water, feature))
        return false;
    if (feature_has(water, TRAIT_COASTAL) || (!feature->along && feature_rests_on(feature, water)))
        return box_meets(path_bounds(feature->outline), path_bounds(water->outline));
    return feature_has(water, TRAIT_AREA) && ring_contains(water->outline, feature->mark) &&
           ring_area(feature->outline) < ring_area(water->outline);
}

bool feature_runs_into(const Feature *feature, const Feature *other)
{
    const double touch_mm = feature_has(feature, TRAIT_CHANNEL) ? COURSE_TOUCH_MM : feature->width_mm;
    return feature != other && feature_has(feature, TRAIT_CHANNEL | TRAIT_TRAFFIC) &&
           !feature_has(other, TRAIT_TRAFFIC | TRAIT_ENCLOSES | TRAITS_OF_CONTOURS) &&
           MAX(ring_depth(other->outline, feature->path->at[0]), ring_depth(other->outline, path_last(feature->path))) >
               -touch_mm;
}
