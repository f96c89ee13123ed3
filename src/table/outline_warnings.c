#include "table/outline_warnings.h"

#include "table/bearings.h"

/* An outline that curves out past its points by both this length and this share of their span is a surprise. */
#define LEAST_SWELL_MM (2 * MM_PER_INCH)
#define LEAST_SWELL 0.25

static void warn_of_overhang(Report *report, const Description *description, const Feature *feature,
                             const Battle *battle)
{
    const Box box = path_bounds(feature->uncut);
    const double past[EDGE_COUNT] = {-box.y0, box.y1 - battle->depth_mm, -box.x0, box.x1 - battle->width_mm};
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT; edge++)
        if (past[edge] > PIN_MARGIN_MM)
            diagnostic_hint(report_warning(report, description->points_span, "`%s` overhangs the %s edge by %s",
                                           feature->owned, edge_word(battle, edge),
                                           length_fine(past[edge], battle->units).text),
                            "a piece that you own is never cut, so move it further in");
}

/* Round what was drawn through its points: an area's rim, or the middle of each stretch of a line. */
static Box curve_bounds(const Description *description)
{
    Box box = BOX_EMPTY;
    FOR_EACH (const Feature, feature, description->features)
        box = box_union(box, path_bounds(feature_has(feature, TRAIT_LINEAR) ? feature->path : feature->outline));
    return box;
}

/* A curve through the corners of a box is far larger than the box. Stored scenarios keep their shapes, so it stays. */
static void warn_if_swollen(Report *report, const Description *description, const Battle *battle)
{
    const Pose pose = description->laid ? description_pose(description) : (Pose){0};
    g_autoptr(Path) points = path_moved(description->path ? description->path : description->outline, pose);
    const Box drawn = box_overlap(path_bounds(points), battle_bounds(battle)), made = curve_bounds(description);
    const Point more = {box_width(made) - box_width(drawn), box_height(made) - box_height(drawn)};
    /* A path may have next to no breadth, and is meant to wander. */
    const double longer = MAX(box_width(drawn), box_height(drawn));
    const Point span = description->path ? (Point){longer, longer} : (Point){box_width(drawn), box_height(drawn)};
    if (more.x < MAX(LEAST_SWELL_MM, LEAST_SWELL * span.x) && more.y < MAX(LEAST_SWELL_MM, LEAST_SWELL * span.y))
        return;
    Diagnostic *warning = report_warning(
        report, description->points_span, "these points span %s, but the `%s` curves out round them to %s",
        length_size(box_width(drawn), box_height(drawn), battle->units).text, description_kind(description),
        length_size(box_width(made), box_height(made), battle->units).text);
    if (terrain_has(description->terrain, TRAIT_LINEAR)) {
        diagnostic_hint(warning, "give more points, or `curved: no` for straight sides");
        return;
    }
    const Box own = path_bounds(description->outline);
    const double unit = units_mm(battle->units);
    diagnostic_hint(warning, "add `size: %.4gx%.4g%s` to keep it that large, or `curved: no` for straight sides",
                    box_width(own) / unit, box_height(own) / unit, choice_name(UNITS_NAMES, (int)battle->units).text);
}

void warn_of_outlines(Report *report, const Description *description, const Battle *battle)
{
    FOR_EACH (const Feature, feature, description->features)
        if (feature_overhangs(feature))
            warn_of_overhang(report, description, feature, battle);
    const bool by_points = description->path ? terrain_has(description->terrain, TRAIT_LINEAR)
                                             : description->outline && description->length_mm == 0;
    if (by_points && description->features->len && !description_is_pin(description))
        warn_if_swollen(report, description, battle);
}
