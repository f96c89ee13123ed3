#include "table/brief.h"

#include "base/words.h"

const char *const EDGE_NAMES[] = {"south|s", "north|n", "west|w", "east|e", NULL};
const char *const UNITS_NAMES[] = {"in|inch|inches|imperial", "cm|centimetres|centimeters|metric", NULL};

Edge brief_enemy_edge(const Brief *brief)
{
    for (int i = 1; i < brief->force_count; i++)
        if (brief->forces[i].edge != brief->forces[0].edge)
            return brief->forces[i].edge;
    return brief->forces[0].edge;
}

Front brief_edge(const Brief *brief, Edge edge)
{
    const double east = brief->width_mm, north = brief->depth_mm;
    switch (edge) {
    case EDGE_NORTH:
        return (Front){{0, north}, {east, north}, {0, -1}, north};
    case EDGE_WEST:
        return (Front){{0, 0}, {0, north}, {1, 0}, east};
    case EDGE_EAST:
        return (Front){{east, 0}, {east, north}, {-1, 0}, east};
    default:
        return (Front){{0, 0}, {east, 0}, {0, 1}, north};
    }
}

static double front_distance(Front front, Point point)
{
    return point_distance(point, segment_nearest(front.from, front.to, point));
}

Edge brief_nearest_edge(const Brief *brief, Point point)
{
    Edge nearest = EDGE_SOUTH;
    for (Edge edge = EDGE_NORTH; edge < EDGE_COUNT; edge++)
        if (front_distance(brief_edge(brief, edge), point) < front_distance(brief_edge(brief, nearest), point))
            nearest = edge;
    return nearest;
}

Front brief_front(const Brief *brief, int force)
{
    const Front whole = brief_edge(brief, brief->forces[force].edge);
    double before = 0, sharing = 0;
    for (int i = 0; i < brief->force_count; i++) {
        const bool shares = brief->forces[i].edge == brief->forces[force].edge;
        before += shares && i < force;
        sharing += shares;
    }
    return (Front){front_point(&whole, before / sharing, 0), front_point(&whole, (before + 1) / sharing, 0),
                   whole.forward, whole.depth_mm};
}

Point front_point(const Front *front, double along, double in_mm)
{
    return point_step(point_mix(front->from, front->to, along), front->forward, in_mm);
}

double front_advance(const Front *front, Point point)
{
    return point_dot(point_sub(point, front->from), front->forward) / front->depth_mm;
}

int brief_nearest_force(const Brief *brief, Point point)
{
    int nearest = 0;
    for (int i = 1; i < brief->force_count; i++)
        if (front_distance(brief_front(brief, i), point) < front_distance(brief_front(brief, nearest), point))
            nearest = i;
    return nearest;
}

static int desert_count(const Brief *brief)
{
    int count = 0;
    for (int i = 0; i < brief->force_count; i++)
        count += brief->forces[i].hex->desert;
    return count;
}

bool brief_is_desert(const Brief *brief)
{
    return desert_count(brief) == brief->force_count;
}

bool brief_has_desert(const Brief *brief)
{
    return desert_count(brief) > 0;
}

const Hex *brief_shared_hex(const Brief *brief)
{
    for (int i = 1; i < brief->force_count; i++)
        if (brief->forces[i].hex != brief->forces[0].hex)
            return NULL;
    return brief->forces[0].hex;
}

Painter brief_ground(const Brief *brief)
{
    const Hex *hex = brief_shared_hex(brief);
    return hex ? hex->ground : brief_is_desert(brief) ? PAINTER_SAND : PAINTER_GRASS;
}

int brief_read_force(const Brief *brief, Report *report, const Node *node)
{
    if (!read_text(report, node, NULL))
        return -1;
    g_autofree char *wanted = words_fold(node->text);
    const char *names[LIMIT_FORCES + 1] = {0};
    for (int i = 0; i < brief->force_count; i++) {
        g_autofree char *name = words_fold(brief->forces[i].name);
        if (g_str_equal(name, wanted))
            return i;
        names[i] = brief->forces[i].name;
    }
    read_unknown(report, node, "force", names);
    return -1;
}

Edge edge_read(Report *report, const Node *node, Edge fallback)
{
    return (Edge)read_choice(report, node, "edge", EDGE_NAMES, fallback);
}

void brief_read_conditions(Brief *brief, Report *report, const Node *node)
{
    for (int i = 0; i < WEATHER_COUNT; i++)
        brief->weather[i] = !node && brief_is_desert(brief);
    for (int i = 0; i < read_count(report, node, 10); i++) {
        const int weather = read_choice(report, node_at(node, i), "condition",
                                        NAMES("haze|wind", "dust", "none|no|clear"), WEATHER_COUNT);
        if (weather < WEATHER_COUNT)
            brief->weather[weather] = true;
    }
}

void brief_write_conditions(const Brief *brief, Node *map)
{
    Node *list = node_set_list(map, "conditions");
    for (int i = 0; i < WEATHER_COUNT; i++)
        if (brief->weather[i])
            node_append(list, node_new_text(WEATHER_NAMES[i]));
}

Node *brief_write_forces(const Brief *brief, Node *map)
{
    Node *list = node_set_list(map, "forces");
    for (const Force *force = brief->forces; force < brief->forces + brief->force_count; force++) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "name", force->name);
        node_set_text(entry, "terrain", force->hex->id);
        node_set_text(entry, "edge", choice_name(EDGE_NAMES, force->edge).text);
        if (force->contact)
            node_set_number(entry, "contact", force->contact);
        if (force->afloat)
            node_set(entry, "afloat", node_new_flag(true));
    }
    return list;
}
