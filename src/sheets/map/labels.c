#include "sheets/map/labels.h"

#include "geom/curve.h"
#include "sheets/map/labeller.h"
#include "sheets/map/zones.h"

#define NUMBER_RADIUS_MM 2.15
#define MISLEADING_COST 16.0 /* of a number on a neighbour, or on the wood that stands upon its hill */

ShortText label_of(const Map *map, const Feature *feature)
{
    return !map->recon          ? short_text("%d", feature->id)
           : feature->line >= 0 ? short_text("L%d", feature->line + 1)
                                : short_text("F%d", feature->id);
}

ShortText label_of_run(const Map *map, const Feature *first, const Feature *last)
{
    return first == last ? label_of(map, first)
                         : short_text("%s–%s", label_of(map, first).text, label_of(map, last).text);
}

/* How badly a number would sit here. It belongs well inside its feature, or else close beside it and on no other.
 * It stops counting at `enough`. */
static double misfit(const Labeller *labeller, const Path *own, Point anchor, Point at, bool narrow, double enough)
{
    const double depth = ring_depth(own, at);
    double cost = 0.35 * point_distance(at, anchor) +
                  3 * labeller_lines_through(labeller, box_around(at, 2 * NUMBER_RADIUS_MM, 2 * NUMBER_RADIUS_MM));
    if (narrow || depth < 0.7 * NUMBER_RADIUS_MM)
        cost += 4 + 1.2 * fabs(depth + NUMBER_RADIUS_MM + 1) + (depth > -NUMBER_RADIUS_MM ? 4 : 0);
    FOR_EACH (const Path, other, labeller->outlines) {
        if (cost >= enough || other == own || box_depth(path_bounds(other), at) < -2 * NUMBER_RADIUS_MM)
            continue;
        const double gap = -ring_depth(other, at);
        /* Trees overhang their outline. */
        const bool on_guest = depth > 0 && gap < 2 * NUMBER_RADIUS_MM && ring_contains(own, other->at[0]);
        const bool on_stranger = gap < 0 && depth < 0 && !ring_contains(other, anchor);
        cost += on_guest || on_stranger ? MISLEADING_COST : 7 * (gap < NUMBER_RADIUS_MM);
    }
    return cost;
}

/* A long number's disc is drawn out by this much at each side. */
static double number_stretch(ShortText text)
{
    return 0.62 * (double)MAX(0, g_utf8_strlen(text.text, -1) - 2);
}

static void place_number(const Labeller *labeller, ShortText text, const Path *own, Point anchor, bool narrow)
{
    enum { NEAR_RINGS = 12, RINGS = 60 };
    const Point size = {2 * number_stretch(text) + 2 * NUMBER_RADIUS_MM + 0.3, 2 * NUMBER_RADIUS_MM + 0.3};
    const double step = MAX(1.2, 7 / labeller->map->ratio);
    Label best = {.cost = HUGE_VAL};
    for (int ring = 0; ring < RINGS && (ring < NEAR_RINGS || best.cost >= MISLEADING_COST) &&
                       0.35 * ring * step + 4 * narrow < best.cost;
         ring++) {
        for (int i = 0, count = MIN(1 + 4 * ring, 40); i < count; i++) {
            const Point at = point_step(anchor, point_heading(-2.4 + 2 * G_PI * i / count), ring * step);
            const Box box = box_around(at, size.x, size.y);
            const double cost =
                labeller_is_free(labeller, box) ? misfit(labeller, own, anchor, at, narrow, best.cost) : HUGE_VAL;
            if (cost < best.cost - 1e-6)
                best = (Label){NUMBER, box, {at, 0}, text, .cost = cost};
        }
    }
    best.to = ring_contains(own, best.pose.at) ? best.pose.at : path_nearest(own, best.pose.at, true).at;
    if (!labeller_add(labeller, best))
        report_warning(labeller->document->report, NOWHERE,
                       "the map is too crowded to number every feature; use larger paper");
}

static void keep_clear(const Labeller *labeller, const Path *on_table, double margin)
{
    g_autoptr(Path) ring = map_path(labeller->map, on_table);
    labeller_add(labeller, (Label){KEEP_CLEAR, .box = box_grow(path_bounds(ring), margin)});
}

static void number_cards(const Labeller *labeller)
{
    const Map *map = labeller->map;
    for (int i = 0; i < LENGTH(map->table->deal.cards); i++) {
        const DrawnCard *card = table_card(map->table, i);
        const Pose pose = map_pose(map, (Pose){card->at, radians(card->angle_deg)});
        g_autoptr(Path) outline =
            ring_of_posed_box(box_around((Point){0, 0}, CARD_LENGTH_MM / map->ratio, CARD_WIDTH_MM / map->ratio), pose);
        place_number(labeller, short_text("%d", i + 1), outline, pose.at, false);
    }
}

/* Its tape point, unless that is on an island. */
static Point open_place(const Table *table, const Feature *feature)
{
    const Point middle = feature_tape_point(feature);
    if (!ring_contains(feature->outline, middle) || table_covers(table, feature, middle))
        return middle;
    g_autoptr(GPtrArray) pools = table_covered_by(table, feature);
    return pools->len ? polygon_pole(pools->pdata[0]) : middle;
}

/* The stretches of a border share one label, and so do the lengths of a wall. Returns how many it has numbered. */
static int number_feature(const Labeller *labeller, const GPtrArray *shown, int first)
{
    const Map *map = labeller->map;
    const Feature *feature = shown->pdata[first];
    int last = first;
    while (last + 1 < LENGTH(shown) && (feature_continues(shown->pdata[last + 1], shown->pdata[last]) ||
                                        feature_joins(shown->pdata[last + 1], shown->pdata[last])))
        last++;
    const ShortText label = label_of_run(map, feature, shown->pdata[last]);
    if (feature_is_wall(feature)) { /* its number goes behind it */
        const int middle = (first + last) / 2;
        const Point behind = pose_apply(feature_pose(shown->pdata[middle]), (Point){0, -3.5 * map->ratio});
        place_number(labeller, label, labeller->outlines->pdata[middle], map_point(map, behind), true);
        return last + 1 - first;
    }
    const Path *outline = labeller->outlines->pdata[first];
    const Point anchor = feature_has(feature, TRAIT_LINEAR) ? labeller_open_stretch(map->table, feature)
                                                            : open_place(map->table, feature);
    /* It would hide too much of a narrow line or a small piece, and the best of a peak, an oasis or a village. */
    const bool beside = feature->width_mm > 0
                            ? feature->width_mm / map->ratio < 6.5
                            : fabs(ring_area(outline)) < 420 || painter_row(feature_look(feature)->painter)->intricate;
    place_number(labeller, label, outline, map_point(map, anchor), beside);
    return last + 1 - first;
}

/* On the broadest flat of its lowest layer, where it hides no slope and is taken for no summit's. */
static void number_landform(const Labeller *labeller, const Landform *landform)
{
    enum { PLACES = 14 };
    const Box bounds = landform_extent(landform, 0);
    const Polygon *lowest = ((const GPtrArray *)landform->levels->pdata[0])->pdata[0];
    g_autoptr(Path) own = map_path(labeller->map, polygon_outline(lowest)), coarse = curve_simplify(own, 0.3);
    Point anchor = polygon_inner_point(lowest);
    double most = 0;
    for (int i = 0; i < PLACES * PLACES; i++) {
        const int row = i / PLACES;
        const Point at = {mix(bounds.x0, bounds.x1, (i % PLACES + 0.5) / PLACES),
                          mix(bounds.y0, bounds.y1, (row + 0.5) / PLACES)},
                    on_map = map_point(labeller->map, at);
        if (ring_depth(coarse, on_map) <= most || !polygon_contains(lowest, at) ||
            levels_find(landform->surface, 1, at))
            continue;
        double room = ring_depth(coarse, on_map);
        for (int j = 0; LENGTH(landform->surface) > 1 && j < LENGTH((const GPtrArray *)landform->surface->pdata[1]);
             j++)
            room = fmin(room, -polygon_depth(((const GPtrArray *)landform->surface->pdata[1])->pdata[j], at) /
                                  labeller->map->ratio);
        FOR_EACH (const Path, other, labeller->outlines)
            room = fmin(room, -ring_depth(other, on_map));
        anchor = room > most ? at : anchor;
        most = MAX(most, room);
    }
    place_number(labeller, label_of(labeller->map, landform->foot), coarse, map_point(labeller->map, anchor), false);
}

static void label_clear(void *label)
{
    text_free(((Label *)label)->caption);
}

GArray *labels_place(Document *document, const Map *map, unsigned extras)
{
    g_autoptr(GPtrArray) outlines = paths_new(), shown = g_ptr_array_new();
    g_autoptr(Path) lines = path_new();
    const Labeller labeller = {
        document, document->theme, map, &map->table->battle, g_array_new(FALSE, FALSE, sizeof(Label)), outlines, lines};
    g_array_set_clear_func(labeller.labels, label_clear);
    zones_place_signs(&labeller);
    FOR_EACH (Feature, feature, map->table->features) {
        if (!map_shows(map, feature) || feature_is_contour(feature)) /* anything may be written on a landform */
            continue;
        g_autoptr(Path) outline = map_path(map, feature->outline);
        g_ptr_array_add(outlines, curve_simplify(outline, 0.15));
        g_ptr_array_add(shown, feature);
        if (feature_is_wall(feature))
            keep_clear(&labeller, feature->outline, 12 / map->ratio);
    }
    g_autoptr(GArray) distances = extras & LABEL_MEASURES ? measures_place_points(&labeller) : NULL;
    zones_make_way(&labeller);
    FOR_EACH_IN (const Crossing, crossing, map->table->crossings)
        if (map_shows_crossing(map, crossing))
            keep_clear(&labeller, crossing->outline, 0.8);
    if (map->recon)
        number_cards(&labeller);
    if (extras & LABEL_SUMMITS)
        heights_place_summits(&labeller);
    zones_place_sign_names(&labeller);
    for (int i = 0; i < LENGTH(shown);)
        i += number_feature(&labeller, shown, i);
    FOR_EACH_IN (const Landform, landform, map->table->relief->landforms)
        if (map_shows(map, landform->foot) && feature_is_contour(landform->foot))
            number_landform(&labeller, landform);
    names_place(&labeller, shown);
    if (extras & LABEL_ZONES)
        zones_place_words(&labeller);
    if (distances)
        measures_place_distances(&labeller, distances);
    if (extras & LABEL_CONTOURS)
        heights_place_contours(&labeller);
    return labeller.labels;
}

static void draw_number(Document *document, const Label *label, Box window)
{
    const Theme *theme = document->theme;
    const size_t digits = strlen(label->text.text);
    draw_line(document->cr, label->pose.at, box_clamp(window, label->to), style_line(theme->text, 0.2));
    if (point_distance(label->pose.at, label->to) > NUMBER_RADIUS_MM && box_depth(window, label->to) > 0)
        draw_circle(document->cr, label->to, 0.35, style_fill(theme->text));
    for (int end = 0; end < 2; end++)
        cairo_arc(document->cr, label->pose.at.x + (end ? -1 : 1) * number_stretch(label->text), label->pose.at.y,
                  NUMBER_RADIUS_MM, (end - 0.5) * G_PI, (end + 0.5) * G_PI);
    cairo_close_path(document->cr);
    draw_current(document->cr, style_both(WHITE, theme->text, 0.22));
    text_put(document, (Type){digits > 1 ? 7 : 8, FACE_BOLD, theme->text, ALIGN_CENTRE}, label->pose.at, "%s",
             label->text.text);
}

static void draw_caption(Document *document, const Label *label)
{
    const Point corner = {-text_width(label->caption) / 2 - 0.05, -text_height(label->caption) / 2};
    draw_posed(document->cr, label->pose);
    const Colour pale = colour_mix(document->theme->painters[PAINTER_GRASS].fill, WHITE, 0.7);
    const double half = MAX(0.01, -corner.x - 0.7);
    if (label->kind == FIGURE)
        draw_line(document->cr, (Point){-half, 0}, (Point){half, 0},
                  style_line(pale, 0.92 * text_height(label->caption)));
    else
        text_draw_halo(document, label->caption, corner, label->kind == SPOT_HEIGHT ? label->colour : pale);
    text_draw(document, label->caption, corner);
    cairo_restore(document->cr);
}

static void draw_points(Document *document, const GArray *labels, Box window, LabelKind kind)
{
    FOR_EACH_IN (const Label, label, labels)
        if (label->kind == kind && box_holds(window, label->box))
            measures_draw_point(document, label);
}

/* Points lie where they must, and so may meet. The smaller go over the larger, and crosses over all. A lettered point
 * goes under an objective, whose numeral it would spoil. */
void labels_draw(Document *document, const GArray *labels, Box window)
{
    static const LabelKind POINTS[] = {MIDDLE, CROSS, TRIANGLE, WAYPOINT, NEXT_CORNER, CORNER};
    FOR_EACH_IN (const Label, label, labels)
        if (label->kind == DIMENSION || label->kind == ARRIVAL ||
            (label->kind == OBJECTIVE && point_distance(label->pose.at, label->to) > 0))
            zones_draw_line(document, label, window);
        else if (label->kind == DISTANCE)
            measures_draw_distance(document, label, labels);
    for (int i = 0; i < COUNT_OF(POINTS); i++)
        draw_points(document, labels, window, POINTS[i]);
    FOR_EACH_IN (const Label, label, labels) {
        if (!box_holds(window, label->box))
            continue;
        if (label->kind == NUMBER)
            draw_number(document, label, window);
        else if (label->kind == CONTOUR)
            heights_draw_contour(document, label);
        else if (label->kind == SUMMIT)
            heights_draw_summit(document, label);
        else if (label->caption)
            draw_caption(document, label);
        else if (label->kind == OBJECTIVE)
            zones_draw_objective(document, label->pose.at, OBJECTIVE_RADIUS_MM, label->text.text);
    }
    FOR_EACH_IN (const Label, label, labels)
        if (label->kind == CROSS && box_holds(window, label->box))
            measures_draw_cross(document, label);
}
