#include "table/symmetry.h"

#include "geom/curve.h"
#include "geom/index.h"

#define MOST_SHIFT_SHARE 0.15 /* of the table's depth, that a line may be bent to reach the centre */
#define BEND_SHARE 0.3        /* of that depth, over which it bends */
#define SAME_PLACE_MM 2.0

Point symmetry_image(const Battle *battle, Point point)
{
    const bool turns = battle->symmetry == SYMMETRY_TURN, mirrors = battle->symmetry == SYMMETRY_MIRROR,
               lengthwise = battle->forces[0].edge >= EDGE_WEST;
    return (Point){turns || (mirrors && lengthwise) ? battle->width_mm - point.x : point.x,
                   turns || (mirrors && !lengthwise) ? battle->depth_mm - point.y : point.y};
}

Path *symmetry_path(const Battle *battle, const Path *path)
{
    Path *image = path_copy(path);
    for (int i = 0; image && i < image->count; i++)
        image->at[i] = point_round(symmetry_image(battle, image->at[i]));
    return image;
}

Path *symmetry_ring(const Battle *battle, const Path *ring)
{
    Path *image = symmetry_path(battle, ring);
    ring_make_positive(image);
    return image;
}

/* The nearest place that is its own image. */
static Point pivot(const Battle *battle, Point point)
{
    return point_mix(point, symmetry_image(battle, point), 0.5);
}

Path *symmetry_fold(const Battle *battle, const Path *line)
{
    int last = 0;
    for (int i = 1; i < line->count; i++)
        if (point_distance(line->at[i], pivot(battle, line->at[i])) <
            point_distance(line->at[last], pivot(battle, line->at[last])))
            last = i;
    const Point joint = pivot(battle, line->at[last]), shift = point_sub(joint, line->at[last]);
    const double step = path_length(line) / (line->count - 1),
                 most = battle->symmetry == SYMMETRY_TURN ? MOST_SHIFT_SHARE * battle->depth_mm : step;
    if (last < 2 || point_length(shift) > most)
        return NULL;
    g_autoptr(Path) half = path_of(line->at, last + 1);
    for (int i = 0; i <= last; i++) {
        /* The second term brings it square up to a mirror. It is nothing under a turn, which needs no such help. */
        const Point pull = point_add(shift, point_sub(joint, pivot(battle, line->at[i])));
        half->at[i] = point_step(line->at[i], pull, 1 - ease(0, BEND_SHARE * battle->depth_mm, (last - i) * step));
    }
    Path *whole = curve_resample(half, step, false);
    for (int i = whole->count - 2; i >= 0; i--)
        path_add(whole, symmetry_image(battle, whole->at[i]));
    return whole;
}

int symmetry_owner(const Battle *battle, int force)
{
    for (int other = 0; other < battle->force_count && force >= 0; other++)
        if (battle->forces[other].edge == edge_opposite(battle->forces[force].edge))
            return other;
    return force;
}

Feature *symmetry_twin(const Battle *battle, const Feature *feature)
{
    Feature *twin = feature_new(feature->terrain);
    twin->outline = symmetry_ring(battle, feature->outline);
    twin->uncut = feature->uncut ? symmetry_ring(battle, feature->uncut) : NULL;
    twin->path = symmetry_path(battle, feature->path);
    for (; twin->stack.count < feature->stack.count; twin->stack.count++)
        twin->stack.layers[twin->stack.count] = symmetry_ring(battle, feature->stack.layers[twin->stack.count]);
    twin->mark = point_round(symmetry_image(battle, feature->mark));
    /* It faces the image of the way that the feature faces, so in a mirror its arrow points back. */
    const Point face = point_add(feature->mark, point_left(point_heading(radians(feature->angle_deg))));
    twin->angle_deg = angle_to_keep(
        point_angle(point_sub(symmetry_image(battle, face), symmetry_image(battle, feature->mark))) - G_PI / 2);
    twin->owner = symmetry_owner(battle, feature->owner);
    twin->style = feature->style;
    twin->line = feature->line;
    twin->entry = feature->entry;
    twin->fixed = feature->fixed;
    twin->span = feature->span;
    twin->along = feature->along;
    twin->width_mm = feature->width_mm;
    twin->art_seed = feature->art_seed;
    twin->branch = feature->branch;
    twin->shrunk = feature->shrunk;
    return twin;
}

int symmetry_twin_objective(const Table *table, int index)
{
    const Point image = symmetry_image(&table->battle, table_objective(table, index)->at);
    for (int i = 0; i < LENGTH(table->deployment.objectives) && table->battle.symmetry != SYMMETRY_NONE; i++)
        if (point_distance(table_objective(table, i)->at, image) < SAME_PLACE_MM)
            return i;
    return -1;
}

int symmetry_twin_zone(const Table *table, int index)
{
    const GArray *zones = table->deployment.zones;
    g_autoptr(Path) image = symmetry_path(&table->battle, g_array_index(zones, Zone, index).outline);
    /* Two that both cover the table are each other's twins, and not their own. */
    int twin = -1;
    for (int i = 0; i < LENGTH(zones) && table->battle.symmetry != SYMMETRY_NONE; i++)
        if ((twin < 0 || twin == index) &&
            paths_match(image, g_array_index(zones, Zone, i).outline, true, SAME_PLACE_MM))
            twin = i;
    return twin;
}

bool symmetry_is_whole(const Table *table)
{
    const Battle *battle = &table->battle;
    const GArray *zones = table->deployment.zones;
    bool whole = battle->symmetry != SYMMETRY_NONE && battle->force_count == 2 &&
                 point_dot(battle_edge(battle, battle->forces[0].edge).forward,
                           battle_edge(battle, battle->forces[1].edge).forward) < -0.5;
    FOR_EACH (const Feature, feature, table->features)
        whole = whole && feature->twin;
    for (int i = 0; whole && i < LENGTH(zones); i++) {
        const int twin = symmetry_twin_zone(table, i);
        whole = twin >= 0 && g_array_index(zones, Zone, twin).force != g_array_index(zones, Zone, i).force;
    }
    return whole;
}
