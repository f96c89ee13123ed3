#include "scenario/positions.h"

#include "table/bearings.h"

static bool read_pair(const Scenario *scenario, Report *report, const Node *node, Range range, Point *position)
{
    if (node_count(node) != 2) {
        diagnostic_hint(read_fault(report, node, "a position takes two lengths"),
                        "write it like `[30, 14]`: how far from the %s edge, and then from the %s",
                        edge_word(&scenario->battle, EDGE_WEST), edge_word(&scenario->battle, EDGE_SOUTH));
        return false;
    }
    const int faults = report_error_count(report);
    position->x = read_length(report, node_at(node, 0), units_mm(scenario->battle.units), range, 0);
    position->y = read_length(report, node_at(node, 1), units_mm(scenario->battle.units), range, 0);
    return report_error_count(report) == faults;
}

bool read_position(const Scenario *scenario, Report *report, const Node *node, Point *position)
{
    const Battle *battle = &scenario->battle;
    if (!read_pair(scenario, report, node, (Range){-HUGE_VAL, HUGE_VAL}, position))
        return false;
    *position = point_round(*position);
    if (box_depth(battle_bounds(battle), *position) >= 0)
        return true;
    g_autofree char *extent = bearings_tell_extent(battle);
    diagnostic_hint(read_fault(report, node_at(node, position->x < 0 || position->x > battle->width_mm ? 0 : 1),
                               "this position is off the table"),
                    "%s", extent);
    return false;
}

bool read_free_position(const Scenario *scenario, Report *report, const Node *node, Point *position)
{
    return read_pair(scenario, report, node, (Range){-100 * MM_PER_FOOT, 100 * MM_PER_FOOT}, position);
}

Path *read_control_points(const Scenario *scenario, Report *report, const Node *list, bool closed, int most)
{
    const int faults = report_error_count(report), count = read_count(report, list, most);
    const bool lone_point = count > 0 && node_at(list, 0)->kind == NODE_TEXT;
    g_autoptr(Path) points = path_new();
    Point point;
    for (int i = 0; i < count && !lone_point && report_error_count(report) == faults; i++)
        if (read_free_position(scenario, report, node_at(list, i), &point) &&
            (i == 0 || point_distance(point, path_last(points)) > 0.01))
            path_add(points, point);
    if (!list || report_error_count(report) > faults)
        return NULL;
    if (closed && points->count > 1 && point_distance(points->at[0], path_last(points)) <= 0.01)
        points->count--;
    if (points->count >= 2 + closed)
        return g_steal_pointer(&points);
    diagnostic_hint(read_fault(report, list,
                               closed ? "an outline needs three different points or more"
                                      : "a path needs two different points or more"),
                    "write it like `%s`", closed ? "[[10, 4], [22, 6], [15, 14]]" : "[[0, 20], [30, 14], [72, 18]]");
    return NULL;
}

double read_angle(Report *report, const Node *node)
{
    const int point = node && node->text ? bearing_find(node->text) : -1;
    return point >= 0 ? 45 * point : read_degrees(report, node);
}

double read_degrees(Report *report, const Node *node)
{
    if (!node || !read_text(report, node, NULL) || !node->text)
        return 0;
    Node number = *node;
    const size_t digits = strspn(node->text, "0123456789+-., ");
    const bool has_unit = choice_find(node->text + digits, NAMES("°|º|deg|degrees")) == 0;
    g_autofree char *bare = g_strndup(node->text, has_unit ? digits : strlen(node->text));
    number.text = bare;
    return round(read_number(report, &number, (Range){-360, 360}, 0) * 100) / 100;
}

ShortText length_exact(double mm, Units units)
{
    const double value = round(mm / units_mm(units) * 1000) / 1000;
    const bool neat = fabs(value * units_mm(units) - mm) < 1e-6;
    return short_text("%.10g%s", neat ? value : mm, neat ? choice_name(UNITS_NAMES, (int)units).text : "mm");
}

ShortText height_exact(double mm, Units units)
{
    const bool feet = units == UNITS_INCH && fabs(remainder(mm, MM_PER_FOOT / 100)) < 1e-6;
    return short_text("%.10g%s", mm / (feet ? MM_PER_FOOT : 1000), feet ? "ft" : "m");
}

ShortText size_exact(double length_mm, double width_mm, Units units)
{
    return short_text("%s x %s", length_exact(length_mm, units).text, length_exact(width_mm, units).text);
}

Node *write_position_with_units(Point point, Units units)
{
    Node *pair = node_new(NODE_LIST, NOWHERE);
    node_append(pair, node_new_text(length_exact(point.x, units).text));
    node_append(pair, node_new_text(length_exact(point.y, units).text));
    return pair;
}

Node *write_length(double mm, Units units)
{
    const double value = round(mm / units_mm(units) * 1000) / 1000;
    const bool neat = fabs(value * units_mm(units) - mm) < 1e-6;
    return neat ? node_new_number(value) : node_new_text(length_exact(mm, units).text);
}

Node *write_position(Point point, Units units)
{
    Node *pair = node_new(NODE_LIST, NOWHERE);
    node_append(pair, write_length(point.x, units));
    node_append(pair, write_length(point.y, units));
    return pair;
}

Node *write_positions(const Path *path, Units units)
{
    Node *list = node_new(NODE_LIST, NOWHERE);
    for (int i = 0; i < path->count; i++)
        node_append(list, write_position(path->at[i], units));
    return list;
}
