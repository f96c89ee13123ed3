#include "table/feature.h"

#include "geom/region.h"

enum { MOST_POINTS = 20000 };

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
    return feature->branch ? feature->terrain->branch.name : terrain_name(feature->terrain, battle_is_desert(battle));
}

const char *feature_word(const Feature *feature, const Battle *battle)
{
    const Terrain *terrain = feature->terrain;
    return feature->branch                                                ? terrain->branch.word
           : terrain_uses_desert_rules(terrain, battle_is_desert(battle)) ? terrain->desert.word
                                                                          : terrain->text.word;
}

char *feature_mention(const Feature *feature, const Battle *battle)
{
    return feature->name ? prose("`%s`", feature->name) : prose("%s %d", feature_word(feature, battle), feature->id);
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
    if (feature_overhangs(feature)) {
        return pose_apply(feature_pose(feature), box_centre(path_extent(feature->uncut, feature_pose(feature))));
    }
    const Point middle = ring_centroid(feature->outline);
    const bool marked = point_distance(middle, feature->mark) < MM_PER_INCH / 2 ||
                        point_length(box_centre(feature_extent(feature))) < MM_PER_INCH / 2;
    return marked && ring_contains(feature->outline, feature->mark) ? feature->mark
           : ring_contains(feature->outline, middle)                ? middle
                                                                    : ring_pole(feature->outline);
}

bool feature_is_standard(const Feature *feature)
{
    return feature->piece[0] >= 'A' && feature->piece[0] <= 'H' && !feature->piece[1];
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

int feature_base_layers(const Feature *feature)
{
    const Feature *host = feature->host;
    if (!host)
        return 0;
    int layers = 0;
    while (!feature->along && layers < host->stack.count && ring_contains(host->stack.layers[layers], feature->mark))
        layers++;
    return layers + feature_base_layers(host);
}

bool feature_runs_into(const Feature *feature, const Feature *other)
{
    const double touch_mm = feature_has(feature, TRAIT_CHANNEL) ? COURSE_TOUCH_MM : feature->width_mm;
    return feature != other && feature_has(feature, TRAIT_CHANNEL | TRAIT_TRAFFIC) &&
           !feature_has(other, TRAIT_TRAFFIC | TRAIT_ENCLOSES) &&
           MAX(ring_depth(other->outline, feature->path->at[0]), ring_depth(other->outline, path_last(feature->path))) >
               -touch_mm;
}

Node *point_write(Point point)
{
    Node *pair = node_new(NODE_LIST, NOWHERE);
    node_append(pair, node_new_number(point.x));
    node_append(pair, node_new_number(point.y));
    return pair;
}

Node *path_write(const Path *path)
{
    Node *list = node_new(NODE_LIST, NOWHERE);
    for (int i = 0; i < path->count; i++)
        node_append(list, point_write(path->at[i]));
    return list;
}

void feature_write(const Feature *feature, const Battle *battle, Node *map)
{
    node_set_text(map, "kind", feature->terrain->id);
    if (feature->line >= 0)
        node_set_number(map, "line", feature->line);
    node_set_text(map, "force", feature_is_wall(feature) ? battle->forces[feature->owner].name : NULL);
    node_set_text(map, "piece", *feature->piece ? feature->piece : NULL);
    node_set(map, "mark", point_write(feature->mark));
    node_set_number(map, "angle", feature->angle_deg);
    node_set_number(map, "art", feature->art_seed);
    node_set_flag(map, "branch", feature->branch);
    node_set_flag(map, "shrunk", feature->shrunk);
    node_set_flag(map, "make", feature->to_make);
    if (feature->owned) {
        Node *owned = node_set_map(map, "owned");
        node_set_text(owned, "name", feature->owned);
        node_set_number(owned, "count", feature->owned_count);
        node_set_number(owned, "stock", feature->owned_stock);
        if (feature->uncut)
            node_set(owned, "outline", path_write(feature->uncut));
    }
    node_set(map, "outline", path_write(feature->outline));
    if (feature_has(feature, TRAIT_LINEAR))
        node_set_number(map, "width", feature->width_mm);
    if (feature->path)
        node_set(map, feature_has(feature, TRAIT_COASTAL) ? "shore" : "path", path_write(feature->path));
    Node *layers = feature->stack.count ? node_set_list(map, "layers") : NULL;
    for (int i = 0; i < feature->stack.count; i++) {
        Node *layer = node_append_map(layers);
        node_set_text(layer, "name", stack_layer_name(&feature->stack, i));
        node_set(layer, "outline", path_write(feature->stack.layers[i]));
    }
}

static Point read_within(Report *report, const Node *node, Box bounds)
{
    if (node && node_count(node) != 2)
        read_fault(report, node, "a point is `[x, y]`");
    if (node_count(node) != 2)
        return (Point){0, 0};
    return (Point){read_number(report, node_at(node, 0), (Range){bounds.x0, bounds.x1}, 0),
                   read_number(report, node_at(node, 1), (Range){bounds.y0, bounds.y1}, 0)};
}

static Box table_bounds(const Battle *battle)
{
    return box_grow(battle_bounds(battle), 1);
}

Point point_read(Report *report, const Node *node, const Battle *battle)
{
    return read_within(report, node, table_bounds(battle));
}

Path *segment_read(Report *report, const Node *node, const Battle *battle)
{
    if (node_count(node) == 2)
        return path_of(
            (Point[]){point_read(report, node_at(node, 0), battle), point_read(report, node_at(node, 1), battle)}, 2);
    read_fault(report, node, "this line needs two points");
    return NULL;
}

static Path *read_path_within(Report *report, const Node *node, Box bounds)
{
    const int faults = report_error_count(report), count = read_count(report, node, MOST_POINTS);
    g_autoptr(Path) path = path_new();
    for (int i = 0; i < count && report_error_count(report) == faults; i++)
        path_add(path, read_within(report, node_at(node, i), bounds));
    if (!node || report_error_count(report) > faults)
        return NULL;
    path_round(path);
    if (count > 0 && path_length(path) < 20.0 * LIMIT_TABLE_MAX_MM)
        return g_steal_pointer(&path);
    read_fault(report, node, "this line has no points, or is far too long");
    return NULL;
}

Path *path_read(Report *report, const Node *node, const Battle *battle)
{
    g_autoptr(Path) path = read_path_within(report, node, table_bounds(battle));
    if (!path || path_length(path) >= 1)
        return g_steal_pointer(&path);
    read_fault(report, node, "this line has no length");
    return NULL;
}

static Path *read_ring_within(Report *report, const Node *node, Box bounds)
{
    g_autoptr(Path) ring = read_path_within(report, node, bounds);
    if (!ring)
        return NULL;
    ring_round(ring);
    ring_make_positive(ring);
    if (ring_is_valid(ring) && ring_area(ring) > 0)
        return g_steal_pointer(&ring);
    if (!region_report_failure(report))
        read_fault(report, node, "this outline crosses itself or has no area");
    return NULL;
}

Path *ring_read(Report *report, const Node *node, const Battle *battle)
{
    return read_ring_within(report, node, table_bounds(battle));
}

static void read_stack(Report *report, const Node *map, const Battle *battle, Feature *feature)
{
    const Node *layers = read_required(report, map, "layers"), *piece = read_required(report, map, "piece");
    if (layers && node_count(layers) == 0)
        read_fault(report, layers, "a stacked piece needs a layer");
    feature->stack.count = read_count(report, layers, MOST_LAYERS);
    for (int i = 0; i < feature->stack.count; i++)
        if (read_map(report, node_at(layers, i), NULL))
            feature->stack.layers[i] = ring_read(report, read_required(report, node_at(layers, i), "outline"), battle);
    const char *letters = read_text(report, piece, "A");
    if (!*letters || strlen(letters) > 3 || letters[strspn(letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")])
        read_fault(report, piece, "a piece is named by up to three capital letters");
    else
        g_strlcpy(feature->piece, letters, sizeof feature->piece);
}

Feature *feature_read(Report *report, const Node *map, const Rules *rules, const Battle *battle)
{
    const int faults = report_error_count(report);
    const Terrain *terrain = rules_read_terrain(rules, report, read_required(report, map, "kind"), WANT_ANY);
    if (terrain && terrain_is_blank(terrain))
        read_fault(report, node_get(map, "kind"), "a blank card makes no feature");
    if (!terrain)
        return NULL;
    g_autoptr(Feature) feature = feature_new(terrain);
    feature->span = node_get(map, "kind")->span;
    feature->line = read_whole(report, node_get(map, "line"), (Range){0, 1000}, -1);
    feature->mark = point_read(report, read_required(report, map, "mark"), battle);
    feature->angle_deg = read_number(report, node_get(map, "angle"), (Range){-720, 720}, 0);
    feature->art_seed = (guint32)read_number(report, node_get(map, "art"), (Range){0, G_MAXUINT32}, 0);
    feature->branch = read_flag(report, node_get(map, "branch"), false);
    feature->shrunk = read_flag(report, node_get(map, "shrunk"), false);
    feature->to_make = read_flag(report, node_get(map, "make"), false);
    const Node *owned = node_get(map, "owned");
    if (read_map(report, owned, NULL)) {
        feature->owned = read_text(report, read_required(report, owned, "name"), "");
        feature->owned_count = read_whole(report, node_get(owned, "count"), (Range){1, 10000}, 1);
        feature->owned_stock = read_whole(report, node_get(owned, "stock"), (Range){1, 1e6}, 1);
        feature->uncut =
            read_ring_within(report, node_get(owned, "outline"), box_grow(battle_bounds(battle), LIMIT_TABLE_MAX_MM));
    }
    feature->outline = ring_read(report, read_required(report, map, "outline"), battle);
    if (terrain_has(terrain, TRAIT_BOUGHT))
        feature->owner = battle_read_force(battle, report, read_required(report, map, "force"));
    if (terrain_has(terrain, TRAIT_COASTAL)) /* one that covers the table has a single point for its shore */
        feature->path = read_path_within(report, read_required(report, map, "shore"), table_bounds(battle));
    if (terrain_has(terrain, TRAIT_LINEAR)) {
        feature->path = path_read(report, read_required(report, map, "path"), battle);
        feature->width_mm = read_number(report, read_required(report, map, "width"), (Range){2, 3000}, 2);
    }
    if (terrain_has(terrain, TRAIT_STACKED))
        read_stack(report, map, battle, feature);
    return report_error_count(report) == faults ? g_steal_pointer(&feature) : NULL;
}
