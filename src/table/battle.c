#include "table/battle.h"

#include "base/words.h"

const char *const EDGE_NAMES[] = {"south|s|bottom", "north|n|top", "west|w|left", "east|e|right", NULL};
const char *const METHOD_NAMES[] = {"chainmail|cards", "none|no|by-hand", NULL};
const char *const SYMMETRY_NAMES[] = {"none|no|off", "turn|turned|rotate|rotation|rotational", "mirror|mirrored", NULL};
const char *const UNITS_NAMES[] = {"in|inch|inches|imperial", "cm|centimetres|centimeters|metric", NULL};

Edge battle_enemy_edge(const Battle *battle)
{
    for (int i = 1; i < battle->force_count; i++)
        if (battle->forces[i].edge != battle->forces[0].edge)
            return battle->forces[i].edge;
    return battle->forces[0].edge;
}

int battle_forces_on(const Battle *battle, Edge edge)
{
    int count = 0;
    for (int i = 0; i < battle->force_count; i++)
        count += battle->forces[i].edge == edge;
    return count;
}

Front battle_edge(const Battle *battle, Edge edge)
{
    const double east = battle->width_mm, north = battle->depth_mm;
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

double front_distance(Front front, Point point)
{
    return point_distance(point, segment_nearest(front.from, front.to, point));
}

Edge battle_nearest_edge(const Battle *battle, Point point)
{
    Edge nearest = EDGE_SOUTH;
    for (Edge edge = EDGE_NORTH; edge < EDGE_COUNT; edge++)
        if (front_distance(battle_edge(battle, edge), point) < front_distance(battle_edge(battle, nearest), point))
            nearest = edge;
    return nearest;
}

Point battle_way_to_edge(const Battle *battle, Point at, bool across)
{
    const Point way = {at.x <= battle->width_mm / 2 ? -at.x : battle->width_mm - at.x,
                       at.y <= battle->depth_mm / 2 ? -at.y : battle->depth_mm - at.y};
    return across ? (Point){way.x, 0} : (Point){0, way.y};
}

Front battle_front(const Battle *battle, int force)
{
    const Front whole = battle_edge(battle, battle->forces[force].edge);
    double before = 0, sharing = 0;
    for (int i = 0; i < battle->force_count; i++) {
        const bool shares = battle->forces[i].edge == battle->forces[force].edge;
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

static int desert_count(const Battle *battle)
{
    int count = 0;
    for (int i = 0; i < battle->force_count; i++)
        count += battle->forces[i].landscape->desert;
    return count;
}

bool battle_is_desert(const Battle *battle)
{
    return desert_count(battle) == battle->force_count;
}

bool battle_has_desert(const Battle *battle)
{
    return desert_count(battle) > 0;
}

const Landscape *battle_shared_landscape(const Battle *battle)
{
    for (int i = 1; i < battle->force_count; i++)
        if (battle->forces[i].landscape != battle->forces[0].landscape)
            return NULL;
    return battle->forces[0].landscape;
}

Units battle_height_units(const Battle *battle, const Rules *rules)
{
    const double given = battle_has_own_interval(battle, rules) ? battle->interval_mm : battle->base_mm;
    const bool metres = fabs(remainder(given, 100)) < 0.01, feet = fabs(remainder(given, MM_PER_FOOT / 2)) < 0.01;
    return metres == feet ? battle->units : metres ? UNITS_CM : UNITS_INCH;
}

double battle_bulk(const Battle *battle)
{
    double sum = 0;
    for (int i = 0; i < battle->force_count; i++)
        sum += battle->forces[i].landscape->bulk;
    return sum / battle->force_count;
}

int battle_read_force(const Battle *battle, Report *report, const Node *node)
{
    if (!read_text(report, node, NULL))
        return -1;
    const char *names[LIMIT_FORCES + 1] = {0};
    for (int i = 0; i < battle->force_count; i++)
        names[i] = battle->forces[i].name;
    int force = words_find(node->text, names);
    /* One that is named after its edge answers to either word for that, so that a `facing` breaks nothing. */
    const int edge = choice_find(node->text, EDGE_NAMES);
    for (int i = 0; i < battle->force_count && force < 0 && edge >= 0 && strlen(node->text) > 1; i++)
        force = choice_find(names[i], EDGE_NAMES) == edge && (int)battle->forces[i].edge == edge ? i : force;
    if (force < 0)
        read_unknown(report, node, "force", names);
    return force;
}

Edge edge_read(Report *report, const Node *node, Edge fallback)
{
    return (Edge)read_choice(report, node, "edge", EDGE_NAMES, fallback);
}

void battle_read_conditions(Battle *battle, const Rules *rules, Report *report, const Node *node)
{
    for (int i = 0; i < WEATHER_COUNT; i++)
        battle->weather[i] = !node && rules->arid && battle_is_desert(battle);
    for (int i = 0; i < read_count(report, node, 10); i++) {
        const int weather = read_choice(report, node_at(node, i), "condition",
                                        NAMES("haze|wind", "dust", "none|no|clear"), WEATHER_COUNT);
        if (weather < WEATHER_COUNT)
            battle->weather[weather] = true;
    }
}

void battle_write_conditions(const Battle *battle, Node *map)
{
    Node *list = node_set_list(map, "conditions");
    for (int i = 0; i < WEATHER_COUNT; i++)
        if (battle->weather[i])
            node_append(list, node_new_text(WEATHER_NAMES[i]));
}

Node *battle_write_forces(const Battle *battle, const int *throws, Node *map)
{
    Node *list = node_set_list(map, "forces");
    for (int i = 0; i < battle->force_count; i++) {
        const Force *force = &battle->forces[i];
        Node *entry = node_append_map(list);
        node_set_text(entry, "name", force->name);
        node_set_text(entry, "terrain", force->landscape->id);
        node_set_text(entry, "edge", choice_name(EDGE_NAMES, force->edge).text);
        if (throws[i])
            node_set_number(entry, "contact", throws[i]);
        node_set_flag(entry, "afloat", force->afloat);
    }
    return list;
}
