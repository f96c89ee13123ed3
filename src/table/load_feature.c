/* Reads one feature as a saved table has it, and the points and outlines of anything else there. */
#include "table/saved.h"

enum { MOST_POINTS = 20000 };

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
    const Node *layers = read_required(report, map, "layers");
    if (layers && node_count(layers) == 0)
        read_fault(report, layers, "a stacked piece needs a layer");
    feature->stack.count = read_count(report, layers, MOST_LAYERS);
    for (int i = 0; i < feature->stack.count; i++)
        if (read_map(report, node_at(layers, i), NULL))
            feature->stack.layers[i] = ring_read(report, read_required(report, node_at(layers, i), "outline"), battle);
}

static void read_letters(Report *report, const Node *piece, Feature *feature)
{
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
        double sides[2];
        if (read_size(report, node_get(owned, "size"), 1, (Range){1, LIMIT_TABLE_MAX_MM}, sides))
            feature->owned_size = (Point){sides[0], sides[1]};
        feature->owned_namesake = read_flag(report, node_get(owned, "namesake"), false);
    }
    feature->outline = ring_read(report, read_required(report, map, "outline"), battle);
    if (terrain_has(terrain, TRAIT_BOUGHT))
        feature->owner = battle_read_force(battle, report, read_required(report, map, "force"));
    if (terrain_has(terrain, TRAIT_COASTAL)) /* one that covers the table has a single point for its shore */
        feature->path = read_path_within(report, read_required(report, map, "shore"), table_bounds(battle));
    if (terrain_has(terrain, TRAIT_LINEAR)) {
        feature->path = read_path_within(report, read_required(report, map, "path"), table_bounds(battle));
        if (feature->path && path_length(feature->path) < 1)
            read_fault(report, node_get(map, "path"), "this line has no length");
        feature->width_mm = read_number(report, read_required(report, map, "width"), (Range){2, 3000}, 2);
    }
    if (terrain_has(terrain, TRAIT_STACKED))
        read_stack(report, map, battle, feature);
    if (terrain_has(terrain, TRAIT_STACKED) || (terrain_has(terrain, TRAIT_RAISES) && node_get(map, "piece")))
        read_letters(report, read_required(report, map, "piece"), feature);
    return report_error_count(report) == faults ? g_steal_pointer(&feature) : NULL;
}
