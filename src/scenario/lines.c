#include "scenario/lines.h"

#include "scenario/size.h"

enum { MOST_VIA = 50 };

const char *const BANKS_NAMES[] = {"same", "opposite", NULL};

static void refuse_keys(Report *report, const Node *entry, const char *const *keys, const char *reason)
{
    for (; *keys; keys++) {
        const Node *node = node_get(entry, *keys);
        if (node)
            report_error(report, node->key_span, "`%s` %s", *keys, reason);
    }
}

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

static void read_line(Scenario *scenario, Report *report, const Node *entry)
{
    const Node *kind = read_entry(report, entry, "kind", NAMES("kind", "banks", "edge", "from", "to", "via", "width"));
    Line line = {.via = path_new(), .span = kind ? kind->span : entry->span};
    line.terrain =
        rules_read_terrain(scenario->rules, report, kind ? kind : read_required(report, entry, "kind"), WANT_LINE);
    line.banks = (Banks)read_choice(report, node_get(entry, "banks"), "`banks`", BANKS_NAMES, BANKS_ANY);
    line.edge = edge_read(report, node_get(entry, "edge"), EDGE_NONE);
    line.from = edge_read(report, node_get(entry, "from"), EDGE_NONE);
    line.to = edge_read(report, node_get(entry, "to"), EDGE_NONE);
    read_via(scenario, report, node_get(entry, "via"), line.via);

    const Shape shape = line.terrain ? line.terrain->shape : SHAPE_NONE;
    const Range widths = {6, scenario->battle.depth_mm / (shape == SHAPE_SEA ? 2 : 5)};
    line.width_mm = read_length(report, node_get(entry, "width"), units_mm(scenario->battle.units), widths, 0);
    if (shape == SHAPE_SEA)
        refuse_keys(report, entry, NAMES("banks", "from", "to", "via"),
                    "does not apply to a coast, which takes `edge` and `width`");
    else if (shape == SHAPE_ROAD)
        refuse_keys(report, entry, NAMES("banks"), "applies only to a watercourse");
    if (shape != SHAPE_SEA &&
        (line.banks == BANKS_OPPOSITE || line.from != EDGE_NONE || line.to != EDGE_NONE || line.via->count))
        refuse_keys(report, entry, NAMES("edge"),
                    "runs a line along that edge, so it cannot go with `banks: opposite`, `from`, `to` or `via`");
    scenario_warn_if_out_of_place(scenario, report, kind, line.terrain);
    if (line.terrain)
        g_array_append_val(scenario->lines, line);
    else
        path_free(line.via);
}

void read_lines(Scenario *scenario, Report *report, const Node *list)
{
    for (int i = 0; i < read_count(report, list, MOST_LINES); i++)
        read_line(scenario, report, node_at(list, i));
}
