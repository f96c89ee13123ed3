#include "sheets/map/zones.h"

#include "base/words.h"
#include "render/draw.h"
#include "sheets/phrases.h"

#define ARROW_MM 9.0
#define PIN_MM 0.9 /* the radius of the diamond that is left at the place of an objective that has made way */

static bool is_table_edge(Box frame, Point from, Point to)
{
    return box_side_has(frame, from, to, 0.01);
}

static void trace_inland_sides(cairo_t *cr, const Path *ring, Box frame)
{
    for (int i = 0; i < ring->count; i++) {
        const Point from = ring->at[i], to = ring->at[(i + 1) % ring->count];
        if (is_table_edge(frame, from, to))
            continue;
        if (!cairo_has_current_point(cr) || is_table_edge(frame, ring->at[(i + ring->count - 1) % ring->count], from))
            cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
    }
}

/* A dashed line, with a band of tint or of ticks on the inside. */
static void draw_zone(Document *document, const Path *ring, Box frame, Colour ink)
{
    cairo_t *cr = document->cr;
    const Style band = {.width = 2.6, .line = ink, .square = true, .sheer = 0.84};
    if (document->theme->tints)
        draw_path(cr, ring, true, style_wash(ink, 0.025));
    trace_inland_sides(cr, ring, frame);
    draw_current_within(cr, document->theme->tints ? band : style_dashed(ink, 1.8, 0.14, 1.46), ring);
    trace_inland_sides(cr, ring, frame);
    draw_current(cr, style_dashed(ink, 0.35, 2.2, 1));
}

void zones_draw(Document *document, const Map *map, Box window)
{
    const Deployment *deployment = &map->table->deployment;
    const Theme *theme = document->theme;
    draw_within(document->cr, box_overlap(map->frame, window));
    FOR_EACH_IN (const Zone, zone, deployment->zones) {
        g_autoptr(Path) ring = map_path(map, zone->outline);
        draw_zone(document, ring, map->frame, theme_side_ink(theme, zone->force));
        for (int i = 1; i + 1 < LENGTH(zone->lines); i++) {
            g_autoptr(Path) line = map_path(map, zone->lines->pdata[i]);
            draw_path(document->cr, line, false, style_dashed(theme_side_ink(theme, zone->force), 0.16, 1.2, 0.9));
        }
    }
    FOR_EACH_IN (const Objective, objective, deployment->objectives)
        draw_circle(document->cr, map_point(map, objective->at), objective->reach_mm / map->ratio,
                    style_dashed(theme->text, 0.38, 0, 0.9));
    cairo_restore(document->cr);
}

void zones_draw_key(Document *document, Box box, G_GNUC_UNUSED const Picture *picture)
{
    g_autoptr(Path) ring = ring_of_box((Box){box.x0, mix(box.y0, box.y1, 0.35), box.x1, box.y1});
    draw_zone(document, ring, box, theme_side_ink(document->theme, 0));
    draw_box(document->cr, box, style_rule(document->theme->rule, 0.12));
}

void zones_place_signs(const Labeller *labeller)
{
    const Map *map = labeller->map;
    for (int i = 0; i < LENGTH(map->table->deployment.objectives); i++) {
        const Point at = map_point(map, table_objective(map->table, i)->at);
        const Box box = box_around(at, 1.7 * OBJECTIVE_RADIUS_MM, 1.7 * OBJECTIVE_RADIUS_MM);
        /* On a small map two may lie too close to read. The list has them all. */
        bool clear = true;
        FOR_EACH_IN (const Label, other, labeller->labels)
            clear = clear && !box_meets(other->box, box);
        labeller_add(
            labeller,
            (Label){OBJECTIVE, box, {at, 0}, .to = at, .text = clear ? objective_numeral(i) : (ShortText){""}});
    }
    FOR_EACH_IN (const Zone, zone, map->table->deployment.zones) {
        g_autoptr(Path) ring = map_path(map, zone->outline);
        for (int i = 0; i < ring->count; i++)
            labeller_add_line(labeller, ring->at[i], ring->at[(i + 1) % ring->count]);
    }
    FOR_EACH_IN (const Arrival, arrival, map->table->deployment.arrivals) {
        const Point forward = battle_edge(labeller->battle, battle_nearest_edge(labeller->battle, arrival->at)).forward;
        const Point from = map_point(map, arrival->at),
                    to = map_point(map, point_step(arrival->at, forward, ARROW_MM * map->ratio));
        labeller_add(labeller, (Label){ARRIVAL, box_grow(box_between(from, to), 1.8), .pose.at = from, .to = to,
                                       .colour = theme_side_ink(labeller->theme, arrival->force)});
    }
}

/* Half the width of a diamond, which a long numeral draws out. */
static double diamond_reach(double radius, const char *numeral)
{
    return radius * (strlen(numeral) > 3 ? 0.4 * (double)strlen(numeral) - 0.2 : 1);
}

/* Out to its tips. */
static Box diamond_box(const Label *objective, Point at)
{
    return box_around(at, 2 * diamond_reach(OBJECTIVE_RADIUS_MM, objective->text.text), 2 * OBJECTIVE_RADIUS_MM);
}

static bool meets_a_mark(const Labeller *labeller, Box box)
{
    FOR_EACH_IN (const Label, label, labeller->labels)
        if ((label->kind == CROSS || label->kind == TRIANGLE || label->kind == CORNER || label->kind == NEXT_CORNER) &&
            box_meets(label->box, box))
            return true;
    return false;
}

/* To the nearest free place that lets its line show, and rather off the lines of the map. */
static void move_aside(const Labeller *labeller, Label *objective)
{
    enum { WAYS = 16, RINGS = 20 };
    Label best = *objective;
    best.cost = HUGE_VAL;
    objective->box = BOX_EMPTY; /* or it would be in its own way */
    for (int i = 0; i < WAYS * RINGS; i++) {
        const int ring = i / WAYS;
        const double reach = OBJECTIVE_RADIUS_MM + 2.6 + 0.8 * ring;
        const Point at = point_step(objective->to, point_heading(2 * G_PI * i / WAYS - G_PI / 2), reach);
        const Box box = diamond_box(objective, at);
        if (reach >= best.cost || !labeller_is_free(labeller, box))
            continue;
        const double cost = reach + 2 * labeller_lines_through(labeller, box);
        if (cost < best.cost)
            best = (Label){OBJECTIVE, box, {at, 0}, objective->text, objective->to, .cost = cost};
    }
    *objective = best;
}

void zones_make_way(const Labeller *labeller)
{
    for (int i = 0, count = LENGTH(labeller->labels); i < count; i++) {
        Label *label = &g_array_index(labeller->labels, Label, i);
        if (label->kind != OBJECTIVE || !meets_a_mark(labeller, diamond_box(label, label->to)))
            continue;
        move_aside(labeller, label);
        labeller_add(labeller, (Label){KEEP_CLEAR, .box = box_grow(box_between(label->pose.at, label->to), PIN_MM)});
    }
}

/* Where the diamond of an objective is drawn. */
static Point diamond_of(const Labeller *labeller, const Objective *objective)
{
    ptrdiff_t earlier = objective - table_objective(labeller->map->table, 0);
    FOR_EACH_IN (const Label, label, labeller->labels)
        if (label->kind == OBJECTIVE && earlier-- == 0)
            return label->pose.at;
    return map_point(labeller->map, objective->at);
}

/* A name in bold. */
static void place_name(const Labeller *labeller, Colour ink, const char *words, CaptionAim aim)
{
    aim.width = HUGE_VAL;
    labeller_add_caption(labeller, (Type){labeller->theme->small_pt, FACE_BOLD, ink, ALIGN_LEFT}, words, aim);
}

/* Whether it stands on something of its own name, which the map gives already. */
static bool is_on_namesake(const Map *map, const Objective *objective)
{
    FOR_EACH (const Feature, feature, map->table->features)
        if (words_match(feature->name, objective->name) && map_shows_name(map, feature) &&
            ring_contains(feature->outline, objective->at))
            return true;
    FOR_EACH_IN (const Crossing, crossing, map->table->crossings)
        if (words_match(crossing->name, objective->name) && !crossing->unlabelled &&
            map_shows_crossing(map, crossing) && ring_contains(crossing->outline, objective->at))
            return true;
    return false;
}

void zones_place_sign_names(const Labeller *labeller)
{
    const Map *map = labeller->map;
    const Theme *theme = labeller->theme;
    FOR_EACH_IN (const Objective, objective, map->table->deployment.objectives) {
        const Point at = map_point(map, objective->at);
        if (*objective->name && !is_on_namesake(map, objective))
            place_name(labeller, theme->text, objective->name,
                       (CaptionAim){diamond_of(labeller, objective), .covers = true});
        g_ptr_array_add(labeller->outlines,
                        ring_of_circle(at, MAX(objective->reach_mm / map->ratio, OBJECTIVE_RADIUS_MM), 16));
    }
    FOR_EACH_IN (const Arrival, arrival, map->table->deployment.arrivals) {
        const Point forward = battle_edge(labeller->battle, battle_nearest_edge(labeller->battle, arrival->at)).forward;
        g_autofree char *words =
            prose("%s, turn\u00a0%d", *arrival->name ? arrival->name : labeller->battle->forces[arrival->force].name,
                  arrival->turn);
        place_name(
            labeller, theme_side_ink(theme, arrival->force), words,
            (CaptionAim){map_point(map, point_step(arrival->at, forward, ARROW_MM / 2 * map->ratio)), .covers = true});
    }
}

static Text *figure_of(const Labeller *labeller, Colour ink, double mm)
{
    return labeller_figure(labeller, labeller->theme->label_pt + 1, ink, length_tape(mm, labeller->battle->units).text);
}

/* How much a line on the paper would run over. */
static double clutter(const Labeller *labeller, Point from, Point to)
{
    enum { SAMPLES = 12 };
    double cost = 0;
    FOR_EACH_IN (const Label, label, labeller->labels)
        cost += 20 * box_meets(label->box, box_grow(box_between(from, to), 1));
    cost += 8 * labeller_lines_through(labeller, box_around(point_mix(from, to, 0.5), 8, 4));
    FOR_EACH (const Path, outline, labeller->outlines)
        for (int i = 0; i <= SAMPLES && box_meets(path_bounds(outline), box_between(from, to)); i++)
            cost += ring_contains(outline, point_mix(from, to, (double)i / SAMPLES));
    return cost;
}

/* A measured line of this length and direction, from the clearest place on a side. All three are on the table. */
static void place_dimension(const Labeller *labeller, Colour ink, Point side_from, Point side_to, Point reach)
{
    enum { PLACES = 24 };
    Text *figure = figure_of(labeller, ink, point_length(reach));
    Label line = {.cost = HUGE_VAL}, best = {.caption = figure, .cost = HUGE_VAL};
    /* Towards an end, to leave the middle for the force's name, but not hard against it. */
    const double aside = point_distance(side_from, side_to) > 40 * labeller->map->ratio ? 0.35 : 0;
    for (int i = 1; i < PLACES; i++) {
        const Point foot = point_mix(side_from, side_to, (double)i / PLACES);
        const Point from = map_point(labeller->map, foot), to = map_point(labeller->map, point_add(foot, reach));
        const double cost = clutter(labeller, from, to) + fabs(fabs(i - PLACES / 2.0) - aside * PLACES) / PLACES;
        const Point middle = point_mix(from, to, 0.5);
        const Box box = box_around(middle, text_width(figure) + 0.6, text_height(figure));
        if (cost < best.cost && labeller_is_free(labeller, box)) {
            line = (Label){DIMENSION, box_grow(box_between(from, to), 0.3), {from, 0}, .to = to, .colour = ink};
            best = (Label){CAPTION, box, {middle, 0}, .caption = figure, .cost = cost};
        }
    }
    labeller_add(labeller, line);
    labeller_add(labeller, best);
}

static bool slants(Point from, Point to)
{
    return fabs(from.x - to.x) >= 0.5 && fabs(from.y - to.y) >= 0.5;
}

/* A side that is square to the table is measured from the nearer edge, and a slanting one by its ends. */
static void place_measurements(const Labeller *labeller, const Zone *zone, Colour ink)
{
    const Battle *battle = labeller->battle;
    const Box bounds = battle_bounds(battle);
    double radius = 0;
    g_autoptr(Path) corners = zone_corners(battle, zone, &radius);
    for (int i = 0; i < corners->count && corners->count <= MOST_ZONE_CORNERS; i++) {
        const Point from = corners->at[i], to = corners->at[(i + 1) % corners->count];
        const bool slanted = slants(from, to),
                   after_slant = slants(corners->at[(i + corners->count - 1) % corners->count], from);
        if (radius > 0 && slanted) {
            const Point centre = box_centre(bounds);
            place_dimension(labeller, ink, centre, centre,
                            point_scale(point_unit(point_sub(point_mix(from, to, 0.5), centre)), radius));
        } else if (!slanted && !is_table_edge(bounds, from, to)) {
            /* One down the table's middle is measured across its own zone. */
            const Point inside = point_step(from, point_left(point_unit(point_sub(to, from))), 0.02);
            const Point edge = point_add(inside, battle_way_to_edge(battle, inside, fabs(from.x - to.x) < 0.5));
            place_dimension(labeller, ink, from, to, point_sub(edge, from));
        }
        g_autofree char *spot = phrase_short_spot(battle, from); /* empty at a corner of the table */
        if (radius == 0 && (slanted || after_slant) && *spot)
            labeller_add_caption(labeller, (Type){labeller->theme->label_pt + 1, FACE_BOLD, ink, ALIGN_LEFT}, spot,
                                 (CaptionAim){map_point(labeller->map, from), .covers = true});
    }
}

static void place_baselines(const Labeller *labeller, const Zone *zone, Colour ink)
{
    const Front front = battle_front(labeller->battle, zone->force);
    for (int i = 1; i < LENGTH(zone->lines); i++) {
        g_autoptr(Path) line = map_path(labeller->map, zone->lines->pdata[i]);
        g_autoptr(Text) figure = figure_of(
            labeller, ink, front_advance(&front, ((const Path *)zone->lines->pdata[i])->at[0]) * front.depth_mm);
        for (int step = 1; figure && step * 5 < path_length(line); step++) {
            const Point at = path_pose_at(line, step * 5).at;
            const Box box = box_around(at, text_width(figure) + 0.6, 0.8 * text_height(figure));
            if (labeller_is_free(labeller, box))
                labeller_add(labeller, (Label){CAPTION, box, {at, 0}, .caption = g_steal_pointer(&figure)});
        }
    }
}

void zones_place_words(const Labeller *labeller)
{
    const Table *table = labeller->map->table;
    FOR_EACH_IN (const Zone, zone, table->deployment.zones) {
        const Colour ink = theme_side_ink(labeller->theme, zone->force);
        (zone->lines->len ? place_baselines : place_measurements)(labeller, zone, ink);
        g_autoptr(Path) ring = map_path(labeller->map, zone->outline);
        const Point middle = box_centre(path_bounds(ring)), pole = ring_pole(ring);
        place_name(
            labeller, ink, table->battle.forces[zone->force].name,
            (CaptionAim){ring_depth(ring, middle) > 0.7 * ring_depth(ring, pole) ? middle : pole, .within = ring});
    }
}

void zones_draw_line(Document *document, const Label *label, Box window)
{
    cairo_t *cr = document->cr;
    const Point from = label->pose.at, to = label->to, middle = point_mix(from, to, 0.5);
    draw_within(cr, window);
    if (label->kind == DIMENSION) {
        draw_arrow(cr, middle, from, 1.4, style_line(label->colour, 0.18));
        draw_arrow(cr, middle, to, 1.4, style_line(label->colour, 0.18));
    } else if (label->kind == OBJECTIVE) {
        g_autoptr(Path) pin = ring_of_circle(to, PIN_MM, 4);
        draw_line(cr, from, to, style_line(WHITE, 0.7));
        draw_path(cr, pin, true, style_both(document->theme->text, WHITE, 0.2));
        draw_line(cr, from, to, style_line(document->theme->text, 0.3));
    } else {
        Point corners[] = {{0, -1},       {ARROW_MM - 3.6, -0.7}, {ARROW_MM - 4, -2},
                           {ARROW_MM, 0}, {ARROW_MM - 4, 2},      {ARROW_MM - 3.6, 0.7},
                           {0, 1}};
        draw_posed(cr, (Pose){from, point_angle(point_sub(to, from))});
        draw_path(cr, PATH_OF(corners), true, style_both(label->colour, WHITE, 0.25));
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

void zones_draw_objective(Document *document, Point at, double radius, const char *numeral)
{
    const Theme *theme = document->theme;
    const double size = diamond_reach(radius, numeral);
    Point corners[] = {{at.x - size, at.y}, {at.x, at.y - radius}, {at.x + size, at.y}, {at.x, at.y + radius}};
    draw_path(document->cr, PATH_OF(corners), true, style_both(theme->text, WHITE, 0.3));
    text_put(document, (Type){(strlen(numeral) > 2 ? 2.05 : 2.5) * radius, FACE_BOLD, WHITE, ALIGN_CENTRE}, at, "%s",
             numeral);
}

void zones_draw_objective_key(Document *document, Box box, G_GNUC_UNUSED const Picture *picture)
{
    draw_circle(document->cr, box_centre(box), box_height(box) / 2, style_dashed(document->theme->text, 0.38, 0, 0.9));
    zones_draw_objective(document, box_centre(box), 2, "");
}
