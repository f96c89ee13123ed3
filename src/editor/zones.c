/* Gestures on deployment zones. */
#include "editor/edits.h"

#include "scenario/positions.h"
#include "table/symmetry.h"

static Node *write_outline(const Battle *battle, const Path *outline)
{
    g_autoptr(Path) tidy = path_copy(outline);
    for (int i = 0; i < tidy->count; i++)
        tidy->at[i] = tidy_point(battle, tidy->at[i]);
    return write_positions(tidy, battle->units);
}

static void add_entry(Node *list, const Battle *battle, int force, const Path *outline)
{
    Node *entry = node_append(list, node_new_flow());
    node_set_text(entry, "force", battle->forces[force].name);
    node_set(entry, "outline", write_outline(battle, outline));
}

/* Returns how many there are. */
static int list_each(Change *change)
{
    const Battle *battle = change_battle(change);
    const GArray *zones = change->board->table->deployment.zones;
    const Node *typed = draft_get(change->draft, "deployment");
    if (typed && typed->kind == NODE_LIST)
        return LENGTH(zones);
    /* The map gave the forces their edges, and a list would not. */
    for (int i = 0; map_is_lengthwise(change->board->scenario->map.kind) && i < battle->force_count; i++)
        forces_set(change, i, "edge", node_new_text(choice_name(EDGE_NAMES, battle->forces[i].edge).text));
    Node *list = zones->len ? node_new(NODE_LIST, NOWHERE) : NULL;
    FOR_EACH_IN (const Zone, zone, zones)
        add_entry(list, battle, zone->force, zone->outline);
    draft_set(change->draft, "deployment", list);
    return LENGTH(zones);
}

void zone_add(Change *change, int force, const Path *outline)
{
    Node *added = node_new(NODE_LIST, NOWHERE);
    add_entry(added, change_battle(change), force, outline);
    const Battle *battle = change_battle(change);
    g_autoptr(Path) image = symmetry_path(battle, outline);
    if (battle->symmetry != SYMMETRY_NONE && battle->force_count == 2 && !ring_contains(image, ring_centroid(outline)))
        add_entry(added, battle, symmetry_owner(battle, force), image);
    change->focus =
        (MapPiece){PIECE_ZONE, 0, PIECE_SORT_NAMES[PIECE_ZONE], list_each(change), .pose.at = outline->at[0]};
    draft_append(change->draft, "deployment", added);
}

static void set_outline(Change *change, int index, const Path *outline)
{
    list_each(change);
    draft_set(change->draft, short_text("deployment.%d.outline", index).text,
              write_outline(change_battle(change), outline));
    draft_set(change->draft, short_text("deployment.%d.depth", index).text, NULL);
}

void zone_reshape(Change *change, int index, const Path *outline)
{
    const int twin = symmetry_twin_zone(change->board->table, index);
    g_autoptr(Path) image = symmetry_path(change_battle(change), outline);
    if (twin >= 0 && twin != index)
        set_outline(change, twin, image);
    set_outline(change, index, outline);
}

void zone_give(Change *change, int index, int force)
{
    /* A `depth` would be measured from the other force's edge. */
    set_outline(change, index, g_array_index(change->board->table->deployment.zones, Zone, index).outline);
    draft_set(change->draft, short_text("deployment.%d.force", index).text,
              node_new_text(change_battle(change)->forces[force].name));
}

void zone_remove(Change *change, int index)
{
    const int count = list_each(change), twin = symmetry_twin_zone(change->board->table, index);
    g_autofree bool *gone = g_new0(bool, (gsize)count);
    gone[index] = gone[twin < 0 ? index : twin] = true;
    change_remove(change, "deployment", gone, change->board->scenario->method ? "none" : NULL);
}

/* Where a span that ran from `low` to `high` starts, once it is `length` long. One that reaches right across the table
 * goes back to its force's edge: `inward` is that force's way forward, along this side. */
static double start_of(double low, double high, double length, double side, double inward)
{
    const bool across = low < 1 && high > side - 1;
    const bool at_start = across ? inward > 0.5 : low < 1, at_end = across ? inward < -0.5 : high > side - 1;
    return at_start ? 0 : at_end ? side - length : clamp((low + high - length) / 2, 0, side - length);
}

Motion zone_sizing(const Battle *battle, const Zone *zone, Point size)
{
    const Box box = path_bounds(zone->outline);
    const Point inward = battle_edge(battle, battle->forces[zone->force].edge).forward, corner = {box.x0, box.y0},
                fitted = {MIN(size.x, battle->width_mm), MIN(size.y, battle->depth_mm)},
                start = {start_of(box.x0, box.x1, fitted.x, battle->width_mm, inward.x),
                         start_of(box.y0, box.y1, fitted.y, battle->depth_mm, inward.y)};
    return (Motion){{corner, 0}, {fitted.x / box_width(box), fitted.y / box_height(box)}, 0, point_sub(start, corner)};
}
