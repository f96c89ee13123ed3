/* The rivers, coasts and roads of the campaign map: `lines`. */
#include "scenario/readers.h"

#include "scenario/positions.h"

enum { MOST_VIA = 50 };

const char *const BANKS_NAMES[] = {"same", "opposite", NULL};

static void read_via(const Scenario *scenario, Report *report, const Node *via, Path *points)
{
    /* `via: [48, 30]` is one point. */
    const bool single = node_count(via) > 0 && node_at(via, 0)->kind != NODE_LIST;
    Point point;
    for (int i = 0; i < (single ? 1 : read_count(report, via, MOST_VIA)); i++)
        if (read_position(scenario, report, single ? via : node_at(via, i), &point))
            path_add(points, point);
    path_round(points);
}

/* An edge; or a position, which is added to the line's points. */
static Edge read_end(const Scenario *scenario, Report *report, const Node *node, Path *points, bool *is_position)
{
    Point point;
    if (!node || node->kind != NODE_LIST)
        return edge_read(report, node, EDGE_NONE);
    *is_position = read_position(scenario, report, node, &point);
    if (*is_position)
        path_add(points, point);
    return EDGE_NONE;
}

Line read_route(const Scenario *scenario, Report *report, const Node *entry, const Terrain *terrain, Span span)
{
    Line line = {terrain, .via = path_new(), .span = span};
    line.banks = (Banks)read_choice(report, node_get(entry, "banks"), "`banks`", BANKS_NAMES, BANKS_ANY);
    line.edge = edge_read(report, node_get(entry, "edge"), EDGE_NONE);
    line.from = read_end(scenario, report, node_get(entry, "from"), line.via, &line.starts_at_via);
    read_via(scenario, report, node_get(entry, "via"), line.via);
    line.to = read_end(scenario, report, node_get(entry, "to"), line.via, &line.ends_at_via);
    if (line.starts_at_via && line.ends_at_via && path_length(line.via) < 4 * MM_PER_INCH)
        diagnostic_hint(read_fault(report, node_get(entry, "to"),
                                   "`from` and `to` are too close together to find a course between"),
                        "give it a `path`, under `features`");

    const bool coast = terrain_has(terrain, TRAIT_COASTAL);
    const Range widths = {6, scenario->battle.depth_mm / (coast ? 2 : 5)};
    line.width_mm = read_length(report, node_get(entry, "width"), units_mm(scenario->battle.units), widths, 0);
    if (coast)
        read_refuse_keys(report, entry, NAMES("banks", "from", "to", "via"),
                         "does not apply to a coast, which takes `edge` and `width`");
    else if (terrain_has(terrain, TRAIT_TRAFFIC))
        read_refuse_keys(report, entry, NAMES("banks"), "applies only to a watercourse");
    if (!coast && (line.banks == BANKS_OPPOSITE || line.from != EDGE_NONE || line.to != EDGE_NONE || line.via->count))
        read_refuse_keys(report, entry, NAMES("edge"),
                         "runs a line along that edge, so it cannot go with `banks: opposite`, `from`, `to` or `via`");
    return line;
}

static void read_line(Scenario *scenario, Report *report, const Node *entry)
{
    const Node *kind =
        read_entry(report, entry, "kind", NAMES("kind", "name", "banks", "edge", "from", "to", "via", "width"));
    const Terrain *terrain =
        rules_read_terrain(scenario->rules, report, kind ? kind : read_required(report, entry, "kind"), WANT_LINE);
    Line line = read_route(scenario, report, entry, terrain, kind ? kind->span : entry->span);
    line.name = scenario_read_name(scenario, report, node_get(entry, "name"));
    scenario_warn_if_out_of_place(scenario, report, kind, terrain);
    if (terrain)
        g_array_append_val(scenario->lines, line);
    else
        path_free(line.via);
}

void read_lines(Scenario *scenario, Report *report, const Node *list)
{
    for (int i = 0; i < read_count(report, list, MOST_LINES); i++)
        read_line(scenario, report, node_at(list, i));
}
