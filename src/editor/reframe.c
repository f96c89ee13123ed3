#include "editor/reframe.h"

#include "editor/change.h"
#include "land/controls.h"
#include "scenario/positions.h"

typedef struct {
    const Battle *from, *to;
    double angle;  /* of the entry, if its points are measured from its `at`; else 0 */
    bool on_table; /* the position may not be off it */
    bool rigid;    /* the points are a piece's, which keeps its size */
    Point shift;   /* and moves by this */
} Reframing;

static bool length_of(const Reframing *reframing, const Node *node, double *mm)
{
    Measure measure;
    const bool sound = node->text && measure_parse(node->text, &measure);
    *mm = sound ? measure_mm(measure, units_mm(reframing->from->units)) : 0;
    return sound;
}

static bool position_of(const Reframing *reframing, const Node *node, Point *at)
{
    return node->kind == NODE_LIST && node_count(node) == 2 && length_of(reframing, node_at(node, 0), &at->x) &&
           length_of(reframing, node_at(node, 1), &at->y);
}

static Point stretched(const Reframing *reframing, Point at)
{
    return (Point){at.x * reframing->to->width_mm / reframing->from->width_mm,
                   at.y * reframing->to->depth_mm / reframing->from->depth_mm};
}

/* A piece is a thing on the table, and keeps its size; but an outline that reaches the edge is part of the land. */
static void choose_rigid(Reframing *reframing, const Node *entry)
{
    const Node *outline = node_get(entry, "outline"), *at = node_get(entry, "at");
    Pose pose = {{0, 0}, reframing->angle};
    if (!outline || node_get(entry, "path") || (at && !position_of(reframing, at, &pose.at)))
        return;
    g_autoptr(Path) ring = path_new();
    for (int i = 0; i < node_count(outline); i++) {
        Point point;
        if (!position_of(reframing, node_at(outline, i), &point) ||
            box_depth(battle_bounds(reframing->from), pose_apply(pose, point)) < ON_EDGE_MM)
            return;
        path_add(ring, point);
    }
    const Point middle = box_centre(path_bounds(ring));
    reframing->rigid = true;
    reframing->shift = at ? (Point){0, 0} : point_sub(stretched(reframing, middle), middle);
}

/* A position, or any nest of lists of them. */
static void move_positions(const Reframing *reframing, Node *node)
{
    const Battle *to = reframing->to;
    Point old;
    if (node->kind != NODE_LIST)
        return;
    if (!position_of(reframing, node, &old)) {
        FOR_EACH (Node, child, node->items)
            move_positions(reframing, child);
        return;
    }
    const Point scaled = stretched(reframing, point_turn(old, point_heading(reframing->angle))),
                moved = tidy_point(to, reframing->rigid ? point_add(old, reframing->shift)
                                                        : point_turn(scaled, point_heading(-reframing->angle)));
    g_autoptr(Node) pair = write_position(reframing->on_table ? box_clamp(battle_bounds(to), moved) : moved, to->units);
    g_ptr_array_set_size(node->items, 0);
    FOR_EACH (const Node, length, pair->items)
        node_append(node, node_copy(length));
}

/* A bare length or size takes the unit that it was written in. */
static void name_units(const Reframing *reframing, Node *node)
{
    Measure sides[2];
    for (int i = 0; node->items && i < LENGTH(node->items); i++)
        name_units(reframing, node->items->pdata[i]);
    if (!node->text || !(measure_parse(node->text, sides) || measure_parse_size(node->text, sides)) ||
        sides[0].unit_mm > 0)
        return;
    g_autofree char *bare = node->text;
    node->text = g_strconcat(bare, choice_name(UNITS_NAMES, (int)reframing->from->units).text, NULL);
    node->literal = node->plain = false;
}

static void reframe_value(const Reframing *outer, Node *node, bool is_feature)
{
    const char *key = node->key ? node->key : "";
    Reframing reframing = *outer;
    if (g_strv_contains(NAMES("size", "width", "depth", "bowshot", "reach", "spacing", "ledge"), key)) {
        if (reframing.from->units != reframing.to->units)
            name_units(&reframing, node);
    } else if (g_strv_contains(NAMES("outline", "path", "layers"), key)) {
        move_positions(&reframing, node);
    } else if (g_strv_contains(NAMES("at", "from", "to", "via"), key) ||
               (node->kind == NODE_LIST && node_count(node) == 2 && !node_at(node, 0)->items &&
                !node_at(node, 1)->items && g_strcmp0(node->key ? node->key : node->parent->key, "objectives") == 0)) {
        move_positions(&(Reframing){outer->from, outer->to, .on_table = !is_feature || !g_str_equal(key, "at")}, node);
    } else {
        g_autoptr(Report) unheard = report_new();
        const bool entry = is_feature && node->kind == NODE_MAP;
        reframing.angle = entry && node_get(node, "at") ? radians(read_angle(unheard, node_get(node, "angle"))) : 0;
        if (entry)
            choose_rigid(&reframing, node);
        for (int i = 0; node->items && i < LENGTH(node->items); i++)
            reframe_value(&reframing, node->items->pdata[i], is_feature);
    }
}

bool reframe(Draft *draft, const Battle *from, const Battle *to)
{
    if (from->units == to->units && from->width_mm == to->width_mm && from->depth_mm == to->depth_mm)
        return true;
    g_autoptr(Node) root = node_copy(draft_get(draft, ""));
    FOR_EACH (Node, value, root->items)
        if (g_strv_contains(NAMES("features", "lines", "cards", "forces", "deployment", "objectives", "collection",
                                  "spacing", "ledge"),
                            value->key))
            reframe_value(&(Reframing){.from = from, .to = to}, value, g_str_equal(value->key, "features"));
    return draft_update(draft, "", root);
}
