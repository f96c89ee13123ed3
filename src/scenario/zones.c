/* Where the forces set up: `deployment`. */
#include "scenario/readers.h"

#include "geom/region.h"
#include "scenario/positions.h"

const char *const MAP_NAMES[] = {"edges|edge|long-edges",
                                 "ends|end|short-edges",
                                 "stepped",
                                 "wedges|wedge",
                                 "quarters|quarter",
                                 "diagonal",
                                 "baselines|baseline|valormr",
                                 NULL};

#define USUAL_DEPTH_MM MM_PER_FOOT
#define USUAL_BOWSHOT_MM (15 * MM_PER_INCH)
#define LEAST_BASELINE_MM 1.0
enum { BASELINES = 6 };

/* The drawn maps are for this table, in inches, and scale to any other. */
#define DRAWN_WIDTH 60.0
#define DRAWN_DEPTH 44.0
#define DRAWN_GAP 9.0 /* from the centre, or from the diagonal */

static bool is_zone_list(const Node *node)
{
    return node->kind == NODE_LIST || node_get(node, "force");
}

void read_map_choice(Scenario *scenario, Report *report, const Node *node)
{
    if (!node || is_zone_list(node) || (node->text && choice_find(node->text, NAMES("none|no")) == 0))
        return;
    const Battle *battle = &scenario->battle;
    const double unit = units_mm(battle->units);
    const Node *map = read_entry(report, node, "map", NAMES("map", "depth", "bowshot"));
    const MapKind kind = (MapKind)read_choice(report, map, "deployment map", MAP_NAMES,
                                              map                         ? MAP_ZONES
                                              : node_get(node, "bowshot") ? MAP_BASELINES
                                                                          : MAP_EDGES);
    scenario->map =
        (MapChoice){kind, read_length(report, node_get(node, "depth"), unit, (Range){10, battle->width_mm / 2}, 0),
                    read_length(report, node_get(node, "bowshot"), unit, (Range){10, battle->width_mm}, 0)};
    if (kind != MAP_EDGES && kind != MAP_ENDS && kind != MAP_ZONES)
        read_refuse_keys(report, node, NAMES("depth"), "applies only to `edges` and `ends`");
    if (kind != MAP_BASELINES && kind != MAP_ZONES)
        read_refuse_keys(report, node, NAMES("bowshot"), "applies only to `baselines`");
}

/* How far in from an edge its forces deploy, for `edges` or `baselines`; 0 if none come from it. */
static double map_depth(const Scenario *scenario, Edge edge)
{
    const MapChoice *map = &scenario->map;
    const double across = battle_edge(&scenario->battle, edge).depth_mm;
    if (battle_forces_on(&scenario->battle, edge) == 0)
        return 0;
    if (map->kind == MAP_BASELINES)
        return (across - (map->bowshot_mm > 0 ? map->bowshot_mm : USUAL_BOWSHOT_MM)) / 2;
    return map->depth_mm > 0 ? map->depth_mm : MIN(USUAL_DEPTH_MM, across / 3);
}

/* The line across a force's front, `in_mm` from its edge. It stays within `field`, so that the zones of forces on
 * neighbouring edges meet at a mitre. */
static Path *line_across(const Front *front, double in_mm, Box field)
{
    return path_of((Point[]){point_round(box_clamp(field, front_point(front, 0, in_mm))),
                             point_round(box_clamp(field, front_point(front, 1, in_mm)))},
                   2);
}

/* Whether a mitre leaves any of the forces on an edge with no line at all there. */
static bool mitre_shuts_out(const Battle *battle, Edge edge, double in_mm, Box field)
{
    bool shut = false;
    for (int force = 0; force < battle->force_count; force++) {
        const Front front = battle_front(battle, force);
        g_autoptr(Path) line = line_across(&front, in_mm, field);
        shut = shut || (battle->forces[force].edge == edge && path_length(line) < LEAST_BASELINE_MM);
    }
    return shut;
}

/* A force's share of what the mitres leave of its whole edge's line: the same share as it has of that edge. */
static Path *share_across(const Battle *battle, int force, double in_mm, Box field)
{
    const Front edge = battle_edge(battle, battle->forces[force].edge), own = battle_front(battle, force);
    const double length = point_distance(edge.from, edge.to);
    g_autoptr(Path) whole = line_across(&edge, in_mm, field);
    return path_of(
        (Point[]){point_round(point_mix(whole->at[0], whole->at[1], point_distance(edge.from, own.from) / length)),
                  point_round(point_mix(whole->at[0], whole->at[1], point_distance(edge.from, own.to) / length))},
        2);
}

/* Takes the forward line. */
static Zone *add_strip(Scenario *scenario, int force, Path *line)
{
    const Front front = battle_front(&scenario->battle, force);
    g_autoptr(Path) forward = line;
    return deployment_add_zone(&scenario->deployment, force,
                               path_of((Point[]){front.from, front.to, forward->at[1], forward->at[0]}, 4));
}

/* The ground that the zones leave when each is at this share of its depth. */
static Box field_between(const Scenario *scenario, double share)
{
    return (Box){share * map_depth(scenario, EDGE_WEST), share * map_depth(scenario, EDGE_SOUTH),
                 scenario->battle.width_mm - share * map_depth(scenario, EDGE_EAST),
                 scenario->battle.depth_mm - share * map_depth(scenario, EDGE_NORTH)};
}

/* Every force needs all its lines, so where a mitre would shut one out, the forces on that edge fan in together. */
static void add_baselines(Scenario *scenario, int force, double depth_mm)
{
    const Battle *battle = &scenario->battle;
    const Front front = battle_front(battle, force);
    const bool fanned = mitre_shuts_out(battle, battle->forces[force].edge, depth_mm, field_between(scenario, 1));
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (int i = 0; i < BASELINES; i++) {
        const double in_mm = depth_mm * i / (BASELINES - 1);
        const Box field = field_between(scenario, i / (BASELINES - 1.0));
        g_ptr_array_add(lines, fanned ? share_across(battle, force, in_mm, field) : line_across(&front, in_mm, field));
    }
    g_ptr_array_extend(add_strip(scenario, force, path_copy(lines->pdata[BASELINES - 1]))->lines, lines, NULL, NULL);
}

static void add_edge_zones(Scenario *scenario, Report *report, const Node *node)
{
    for (int force = 0; force < scenario->battle.force_count; force++) {
        const Front front = battle_front(&scenario->battle, force);
        const double depth = map_depth(scenario, scenario->battle.forces[force].edge);
        if (depth < 5 || depth > front.depth_mm / 2 + 0.01) {
            read_fault(report, node,
                       depth < 5 ? "this bowshot leaves no room to deploy on a table %s across"
                                 : "these zones would overlap on a table %s across",
                       length_tape(front.depth_mm, scenario->battle.units).text);
            return;
        }
        if (scenario->map.kind == MAP_BASELINES)
            add_baselines(scenario, force, depth);
        else
            add_strip(scenario, force, line_across(&front, depth, field_between(scenario, 1)));
    }
}

/* Its hole stays a circle on any table, since players measure it with a tape. */
static Path *quarter_zone(const Battle *battle)
{
    enum { ARC_SIDES = 24 };
    const Point centre = box_centre(battle_bounds(battle));
    const double radius = DRAWN_GAP * MIN(battle->width_mm / DRAWN_WIDTH, battle->depth_mm / DRAWN_DEPTH);
    Path *ring = path_of((Point[]){{0, centre.y}, {0, 0}, {centre.x, 0}}, 3);
    for (int i = 0; i <= ARC_SIDES; i++)
        path_add(ring, point_step(centre, point_heading(G_PI * (1.5 - 0.5 * i / ARC_SIDES)), radius));
    return ring;
}

static Path *first_drawn_zone(const Scenario *scenario)
{
    const Battle *battle = &scenario->battle;
    const double end = scenario->map.depth_mm > 0 ? scenario->map.depth_mm / battle->width_mm * DRAWN_WIDTH : 18;
    const double corner = 1 - DRAWN_GAP * hypot(DRAWN_WIDTH, DRAWN_DEPTH) / DRAWN_WIDTH / DRAWN_DEPTH;
    Path *ring = NULL;
    switch (scenario->map.kind) {
    case MAP_ENDS:
        ring = ring_of_box((Box){0, 0, end, DRAWN_DEPTH});
        break;
    case MAP_STEPPED:
        ring = path_of((Point[]){{0, 0}, {DRAWN_WIDTH, 0}, {DRAWN_WIDTH, 14}, {30, 14}, {30, 8}, {0, 8}}, 6);
        break;
    case MAP_WEDGES:
        ring = path_of((Point[]){{0, 0}, {30, 0}, {0, DRAWN_DEPTH}}, 3);
        break;
    case MAP_DIAGONAL:
        ring = path_of((Point[]){{0, 0}, {corner * DRAWN_WIDTH, 0}, {0, corner * DRAWN_DEPTH}}, 3);
        break;
    default:
        return quarter_zone(battle);
    }
    path_scale(ring, battle->width_mm / DRAWN_WIDTH, battle->depth_mm / DRAWN_DEPTH);
    return ring;
}

/* The second zone is the first turned half a turn. The first force has the first, unless its edge says otherwise. */
static void add_drawn_zones(Scenario *scenario, Report *report, const Node *node)
{
    const Battle *battle = &scenario->battle;
    if (battle->force_count != 2) {
        diagnostic_hint(read_fault(report, node, "this map is for two forces"),
                        "use `edges`, or list a zone for each force");
        return;
    }
    Path *first = first_drawn_zone(scenario),
         *zones[2] = {first, path_moved(first, (Pose){{battle->width_mm, battle->depth_mm}, G_PI})};
    const Point middle = box_centre(path_bounds(first));
    const bool swapped =
        front_distance(battle_front(battle, 1), middle) < front_distance(battle_front(battle, 0), middle) - 1 &&
        battle->forces[0].edge % 2;
    for (int force = 0; force < 2; force++)
        deployment_add_zone(&scenario->deployment, force, zones[force != swapped]);
}

static void read_zone(Scenario *scenario, Report *report, const Node *entry)
{
    const Battle *battle = &scenario->battle;
    if (!read_map(report, entry, NAMES("force", "outline", "depth")))
        return;
    const int force = battle_read_force(battle, report, read_required(report, entry, "force"));
    const Node *outline = node_get(entry, "outline");
    g_autoptr(Path) points = read_control_points(scenario, report, outline, true, LIMIT_POINTS);
    if (outline)
        read_refuse_keys(report, entry, NAMES("depth"), "cannot go with `outline`");
    if (force < 0 || (outline && !points))
        return;
    if (!outline) {
        const Front front = battle_front(battle, force);
        const double depth = read_length(report, node_get(entry, "depth"), units_mm(battle->units),
                                         (Range){10, front.depth_mm}, MIN(USUAL_DEPTH_MM, front.depth_mm / 3));
        add_strip(scenario, force, line_across(&front, depth, battle_bounds(battle)));
        return;
    }
    Path *ring = ring_is_valid(points) ? ring_cut_to_keep(points, battle_bounds(battle)) : NULL;
    if (ring)
        deployment_add_zone(&scenario->deployment, force, ring);
    else
        read_fault(report, outline,
                   ring_is_valid(points) ? "this zone is wholly off the table"
                                         : "this outline crosses itself or has no area");
}

void read_zones(Scenario *scenario, Report *report, const Node *node)
{
    const MapKind kind = scenario->map.kind;
    if (kind == MAP_EDGES || kind == MAP_BASELINES)
        add_edge_zones(scenario, report, node);
    else if (kind != MAP_ZONES)
        add_drawn_zones(scenario, report, node);
    else
        for (int i = 0; node && is_zone_list(node) && i < read_count(report, node, MOST_ZONES); i++)
            read_zone(scenario, report, node_at(node, i));
    FOR_EACH_IN (Zone, zone, scenario->deployment.zones)
        zone->span = node ? node->key_span : NOWHERE;
}
