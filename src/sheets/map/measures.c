/* What a setup map shows for the tape. */
#include "geom/curve.h"
#include "geom/index.h"
#include "sheets/corners.h"
#include "sheets/map/labeller.h"
#include "sheets/waypoints.h"

#define ARROW_MM 5.2
#define RING_MM 1.05 /* the radius of a cross */
#define BAR_MM 2.6   /* to each side of a flat piece's middle */
#define WAYPOINT_MM 1.3
#define CORNER_MM 0.8 /* the radius of its mark */
#define APART_MM 3.0

#define ROOM_FOR_ONE_MM2 800.0 /* of map, for each distance or name */

/* Any more lines would hide the map, and among any more pieces none could be followed. The list has every distance. */
enum { LEAST_DISTANCES = 4, MOST_DISTANCES = 18, MOST_PIECES = 30 };

static void place_corners(const Labeller *labeller, const TapeCorners *corners)
{
    for (int i = 0; i < corners->count && point_length(corners->side) / labeller->map->ratio > 4 * CORNER_MM; i++) {
        const Point at = map_point(labeller->map, corners->at[i]);
        if (box_depth(labeller->map->frame, at) > -CORNER_MM)
            labeller_add(labeller, (Label){i ? NEXT_CORNER : CORNER, box_around(at, 3 * CORNER_MM, 3 * CORNER_MM),
                                           .pose.at = at});
    }
}

/* A piece too small on the paper to show under its mark goes without; its row still gives the place. */
static void place_mark(const Labeller *labeller, const Feature *feature)
{
    const Pose pose = map_pose(labeller->map, (Pose){feature_tape_point(feature), radians(feature->angle_deg)});
    const bool crossed = feature_has_stencil(feature);
    const Box box = box_grow(box_between(pose_apply(pose, (Point){crossed ? -0.5 : 0.9 - BAR_MM, 0}),
                                         pose_apply(pose, (Point){crossed ? ARROW_MM - 0.6 : BAR_MM - 0.9, 0})),
                             1.1);
    bool fits = box_width(feature_extent(feature)) / labeller->map->ratio > 1.3 * ARROW_MM &&
                box_depth(labeller->map->frame, pose.at) > -0.01;
    FOR_EACH_IN (const Label, label, labeller->labels) /* an objective makes way for a cross, but not for a middle */
        fits = fits && !(!crossed && label->kind == OBJECTIVE && box_meets(label->box, box));
    if (fits)
        labeller_add(labeller, (Label){crossed ? CROSS : MIDDLE, box, .pose = pose});
}

static void place_landform_marks(const Labeller *labeller, const Landform *landform)
{
    const LandformMarks marks = landform_marks(landform);
    const Point cross = map_point(labeller->map, marks.cross), triangle = map_point(labeller->map, marks.triangle);
    const Pose pose = {cross, point_angle(point_sub(triangle, cross))};
    const Box box = box_grow(box_between(cross, pose_apply(pose, (Point){ARROW_MM - 0.6, 0})), 1.1);
    labeller_add(labeller, (Label){CROSS, box, .pose = pose});
    labeller_add(labeller, (Label){TRIANGLE, box_around(triangle, 3 * CORNER_MM, 3 * CORNER_MM), .pose.at = triangle});
}

/* How many pieces a line runs through, besides those that it starts in. */
static int count_crossed(const Map *map, Point from, Point to)
{
    int count = 0;
    FOR_EACH (const Feature, feature, map->table->features) {
        g_autoptr(PathIndex) rim =
            map_shows(map, feature) && !feature->path && !feature->built_in && !ring_contains(feature->outline, from)
                ? index_new(feature->outline, true)
                : NULL;
        count += rim && index_is_near(rim, &(Path){(Point[]){from, to}, 2, 0}, 0);
    }
    return count;
}

/* On the table, from a piece's point to an edge. */
typedef struct {
    Point from, to;
    bool close; /* it is to a corner, and so is given more closely */
} Distance;

static void add_distances(GArray *all, const Battle *battle, Point at, const TapeCorners *corners)
{
    for (int axis = 0; axis < 2 && box_depth(battle_bounds(battle), at) > -0.01; axis++) {
        const Front edge = battle_edge(battle, corners->edges[axis]);
        const Distance distance = {at,
                                   corners->count ? segment_nearest(edge.from, edge.to, at)
                                                  : point_add(at, battle_way_to_edge(battle, at, axis)),
                                   corners->count > 0};
        g_array_append_val(all, distance);
    }
}

/* Whether it runs to the same edge as another, and so close that their figures could be mistaken. */
static bool shadows_another(const Map *map, const GArray *others, const Distance *distance)
{
    FOR_EACH_IN (const Distance, other, others)
        if (point_distance(other->to, distance->to) < APART_MM * map->ratio &&
            point_dot(point_sub(distance->to, distance->from), point_sub(other->to, other->from)) > 0)
            return true;
    return false;
}

static int by_length(const void *a, const void *b)
{
    const Distance *first = a, *second = b;
    const double longer = point_distance(first->from, first->to) - point_distance(second->from, second->to);
    return (longer > 0) - (longer < 0);
}

/* Those that are worth drawing; the shortest have first claim. Of a wall of several lengths, only the first has any. */
static GArray *list_distances(const Map *map)
{
    const Battle *battle = &map->table->battle;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Distance));
    FOR_EACH (const Feature, feature, map->table->features) {
        if (!map_shows(map, feature) || feature->path || feature->built_in ||
            (feature_at && feature_joins(feature, map->table->features->pdata[feature_at - 1])))
            continue;
        const TapeCorners corners = corners_choose(battle, feature);
        add_distances(all, battle, corners.count ? corners.at[0] : feature_tape_point(feature), &corners);
    }
    for (int i = 0; map->recon && i < LENGTH(map->table->deal.cards); i++)
        add_distances(all, battle, table_card(map->table, i)->at, &(TapeCorners){0});
    if (all->len > 2 * MOST_PIECES)
        g_array_set_size(all, 0);
    g_array_sort(all, by_length);
    double room = box_width(map->frame) * box_height(map->frame) / ROOM_FOR_ONE_MM2;
    FOR_EACH (const Feature, feature, map->table->features)
        room -= feature->name && !feature->unlabelled;
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Distance));
    FOR_EACH_IN (const Distance, distance, all)
        if (kept->len < clamp(room, LEAST_DISTANCES, MOST_DISTANCES) && !shadows_another(map, kept, distance) &&
            count_crossed(map, distance->from, distance->to) <= 1)
            g_array_append_vals(kept, distance, 1);
    return kept;
}

/* The last outline that holds the point, which is the uppermost; or NULL. */
static const Path *terrain_at(const Labeller *labeller, Point at)
{
    const Path *found = NULL;
    FOR_EACH (const Path, outline, labeller->outlines)
        found = box_depth(path_bounds(outline), at) > 0 && ring_contains(outline, at) ? outline : found;
    return found;
}

/* Close by its dot, on open ground if there is any, and never nearer to another dot. */
static void place_letter(const Labeller *labeller, Label waypoint)
{
    enum { WAYS = 12, RINGS = 9 };
    Text *letter =
        labeller_figure(labeller, labeller->theme->small_pt + 0.5, labeller->theme->accent, waypoint.text.text);
    Label best = {.caption = letter, .cost = HUGE_VAL};
    for (int i = 0; i < WAYS * RINGS; i++) {
        const int ring = i / WAYS;
        const double reach = 2.6 + 0.55 * ring;
        const Point at = point_step(waypoint.pose.at, point_heading(-2.1 + 2 * G_PI * i / WAYS), reach);
        const Box box = box_around(at, text_width(letter) + 0.7, text_height(letter));
        if (reach >= best.cost || !labeller_is_free(labeller, box))
            continue;
        double cost = reach + (terrain_at(labeller, point_mix(at, waypoint.pose.at, 1 / reach)) ? 2.2 : 0) +
                      1.2 * labeller_lines_through(labeller, box);
        FOR_EACH_IN (const Label, other, labeller->labels)
            cost += 6 * (other->kind == WAYPOINT && point_distance(other->pose.at, at) < reach + 0.8 &&
                         !g_str_equal(other->text.text, waypoint.text.text));
        if (cost < best.cost)
            best = (Label){FIGURE, box, {at, 0}, .caption = letter, .cost = cost};
    }
    labeller_add(labeller, best);
}

/* A lettered point that lies on a cross is drawn smaller, or it would fill the ring. */
static void shrink_points_on_crosses(const Labeller *labeller)
{
    FOR_EACH_IN (const Label, cross, labeller->labels)
        FOR_EACH_IN (Label, point, labeller->labels)
            if (cross->kind == CROSS && point->kind == WAYPOINT &&
                point_distance(cross->pose.at, point->pose.at) < 1.5 * RING_MM)
                point->box = box_around(point->pose.at, 0.6 * WAYPOINT_MM, 0.6 * WAYPOINT_MM);
}

GArray *measures_place_points(const Labeller *labeller)
{
    const Map *map = labeller->map;
    g_autoptr(GPtrArray) waypoints = waypoints_list(map);
    FOR_EACH (const Feature, feature, map->table->features) {
        if (!map_shows(map, feature))
            continue;
        const TapeCorners corners = corners_choose(&map->table->battle, feature);
        if (feature->foot == feature)
            place_landform_marks(labeller, relief_landform(map->table->relief, feature));
        else if (corners.count)
            place_corners(labeller, &corners);
        else if (feature_is_piece(feature) && !feature_is_wall(feature) && !feature->built_in)
            place_mark(labeller, feature);
        FOR_EACH_IN (const Waypoint, waypoint, waypoints_of(waypoints, feature)) {
            const Point at = map_point(map, waypoint->at);
            bool fresh = true;
            FOR_EACH_IN (const Label, label, labeller->labels)
                fresh = fresh && !(label->kind == WAYPOINT && g_str_equal(label->text.text, waypoint->letter));
            if (fresh)
                labeller_add(labeller, (Label){WAYPOINT, box_around(at, WAYPOINT_MM, WAYPOINT_MM), .pose.at = at,
                                               .text = short_text("%s", waypoint->letter)});
        }
    }
    shrink_points_on_crosses(labeller);
    GArray *distances = list_distances(map);
    FOR_EACH_IN (const Distance, distance, distances)
        labeller_add_line(labeller, map_point(map, distance->from), map_point(map, distance->to));
    for (int i = 0, count = LENGTH(labeller->labels); i < count; i++)
        if (g_array_index(labeller->labels, Label, i).kind == WAYPOINT)
            place_letter(labeller, g_array_index(labeller->labels, Label, i));
    return distances;
}

/* The figure stands on its line, as near the piece as there is open ground. With no room for it, there is no line. */
static void place_distance(const Labeller *labeller, const Distance *distance)
{
    const Map *map = labeller->map;
    const Point from = map_point(map, distance->from), to = map_point(map, distance->to),
                way = point_sub(distance->to, distance->from), along = point_unit(point_sub(to, from));
    const ShortText length = (distance->close ? length_fine : length_tape)(point_length(way), labeller->battle->units);
    Text *figure = labeller_figure(labeller, labeller->theme->label_pt + 1, labeller->theme->text, length.text);
    Label best = {.caption = figure, .cost = HUGE_VAL};
    for (int step = 3; step < point_distance(from, to) - 2; step++) {
        const Point place = point_step(from, along, step);
        const Box box = box_around(place, text_width(figure) + 0.8, 0.85 * text_height(figure));
        if (step >= best.cost || !labeller_is_free(labeller, box))
            continue;
        double cost = step + 60 * (labeller_lines_through(labeller, box) - 1);
        for (int side = -1; side <= 1; side++) {
            const Path *under =
                terrain_at(labeller, point_step(place, along, side * (fabs(way.x) > fabs(way.y) ? 5.5 : 3.5)));
            cost += !under ? 0 : ring_contains(under, from) ? 6 : 50;
        }
        if (cost < best.cost)
            best = (Label){FIGURE, box, {place, 0}, .caption = figure, .cost = cost};
    }
    if (labeller_add(labeller, best))
        labeller_add(labeller, (Label){DISTANCE, BOX_EMPTY, {from, 0}, .to = to, .colour = labeller->theme->text});
}

void measures_place_distances(const Labeller *labeller, const GArray *distances)
{
    FOR_EACH_IN (const Distance, distance, distances)
        place_distance(labeller, distance);
}

void measures_draw_point(Document *document, const Label *label)
{
    cairo_t *cr = document->cr;
    const Colour ink = document->theme->accent;
    const Pose pose = label->pose;
    if (label->kind == CROSS) {
        const Point tip = pose_apply(pose, (Point){ARROW_MM, 0});
        draw_arrow(cr, pose.at, tip, 1.7, style_line(WHITE, 1));
        draw_circle(cr, pose.at, 1.6, style_fill(WHITE));
        draw_arrow(cr, pose_apply(pose, (Point){RING_MM, 0}), tip, 1.7, style_line(ink, 0.3));
        return;
    }
    if (label->kind == TRIANGLE) {
        g_autoptr(Path) triangle = ring_of_circle((Point){0, 0}, 1.6 * CORNER_MM, 3);
        path_move(triangle, (Pose){pose.at, -G_PI / 2});
        draw_path(cr, triangle, true, style_line(WHITE, 1));
        draw_path(cr, triangle, true, style_both(ink, ink, 0.2));
        return;
    }
    if (label->kind == CORNER || label->kind == NEXT_CORNER) {
        draw_circle(cr, pose.at, CORNER_MM + 0.45, style_fill(WHITE));
        draw_circle(cr, pose.at, CORNER_MM, style_both(label->kind == CORNER ? ink : WHITE, ink, 0.25));
        return;
    }
    if (label->kind == MIDDLE) {
        const Point from = pose_apply(pose, (Point){-BAR_MM, 0}), to = pose_apply(pose, (Point){BAR_MM, 0});
        draw_line(cr, from, to, style_line(WHITE, 1.3));
        draw_line(cr, from, to, style_line(ink, 0.38));
    }
    const double size = box_width(label->box) / WAYPOINT_MM;
    draw_circle(cr, pose.at, label->kind == MIDDLE ? 1.35 : size, style_fill(WHITE));
    draw_circle(cr, pose.at, label->kind == MIDDLE ? 0.85 : 0.6 * size, style_fill(ink));
}

void measures_draw_cross(Document *document, const Label *label)
{
    const Point at = label->pose.at;
    const Style style = style_rule(document->theme->accent, 0.25);
    draw_circle(document->cr, at, RING_MM, style);
    draw_trace_line(document->cr, (Point){at.x - RING_MM, at.y}, (Point){at.x + RING_MM, at.y});
    draw_trace_line(document->cr, (Point){at.x, at.y - RING_MM}, (Point){at.x, at.y + RING_MM});
    draw_current(document->cr, style);
}

static bool is_clear_of_labels(Point at, const void *labels)
{
    FOR_EACH_IN (const Label, label, (const GArray *)labels)
        if ((label->caption || label->kind == NUMBER || label->kind == OBJECTIVE) && box_depth(label->box, at) > 0)
            return false;
    return true;
}

void measures_draw_distance(Document *document, const Label *label, const GArray *labels)
{
    const Point from = label->pose.at, to = label->to, way = point_unit(point_sub(to, from));
    g_autoptr(GPtrArray) runs = curve_runs(&(Path){(Point[]){from, to}, 2, 0}, 1, is_clear_of_labels, labels);
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH (const Path, run, runs)
            draw_path(document->cr, run, false, pass ? style_rule(label->colour, 0.13) : style_rule(WHITE, 0.42));
    if (is_clear_of_labels(point_step(to, way, -1.4), labels))
        draw_arrow(document->cr, point_step(to, way, -1.4), to, 1.4, style_line(label->colour, 0.15));
}
