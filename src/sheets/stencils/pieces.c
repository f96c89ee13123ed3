#include "sheets/stencils/pieces.h"

#include "geom/offset.h"
#include "geom/region.h"
#include "sheets/corners.h"
#include "sheets/phrases.h"
#include "sheets/waypoints.h"

#define LENGTH_MM 215.0  /* of a stretch of river, road or hedge, which then fits one sheet */
#define CROSS_MM 3.0     /* from the marked point to the arrow */
#define ARROW_RIM_MM 1.6 /* half the width of its head */
#define PIN_RIM_MM 6.0   /* between a pin hole and the rim, where it would tear out */
#define BEVEL_SHARE 0.4  /* the most of a ledge that a slope may take, since figures stand on the rest */

static void piece_free(void *data)
{
    Piece *piece = data;
    g_free((char *)piece->title);
    for (int i = 0; i < piece->stack.count; i++)
        g_ptr_array_unref(piece->bevels[i]);
    g_ptr_array_unref(piece->edges);
    stack_clear(&piece->stack);
    g_free(piece);
}

/* How far the top layer has room for marks on both sides of the marked point. */
static double mark_reach(const Path *top)
{
    double reach = 8;
    while (reach < 36 && MIN(ring_depth(top, (Point){reach + 2, 0}), ring_depth(top, (Point){-reach - 2, 0})) > 5)
        reach += 2;
    return reach;
}

static bool try_arrow(Piece *piece, const Path *layer, Point tail, double length)
{
    for (int i = 0; i <= 4; i++)
        if (ring_depth(layer, (Point){tail.x + length * i / 4, tail.y}) < ARROW_RIM_MM)
            return false;
    piece->arrow[0] = tail;
    piece->arrow[1] = (Point){tail.x + length, tail.y};
    return true;
}

/* Only its direction matters. Where the marked point is by the rim, it leads up to that point, or else lies in the
 * thick of the piece. */
static void place_arrow(Piece *piece)
{
    enum { LONGEST_MM = 24, SHORTEST_MM = 4 };
    const Path *bottom = piece->stack.layers[0];
    if (try_arrow(piece, bottom, (Point){CROSS_MM, 0}, mark_reach(stack_top(&piece->stack)) - CROSS_MM))
        return;
    const Point pole = ring_pole(bottom);
    for (int length = LONGEST_MM; length >= SHORTEST_MM; length -= SHORTEST_MM)
        if (try_arrow(piece, bottom, (Point){-CROSS_MM - length, 0}, length) ||
            try_arrow(piece, bottom, (Point){pole.x - length / 2.0, pole.y}, length))
            return;
    piece->arrow[0] = (Point){pole.x - SHORTEST_MM / 2.0, pole.y};
    piece->arrow[1] = (Point){pole.x + SHORTEST_MM / 2.0, pole.y};
}

/* The corner of `room` that is furthest from a point, but off the arrow; or `fallback`, if that is further. */
static Point find_furthest(const Piece *piece, const Path *room, Point from, Point fallback)
{
    const Point tail = {piece->arrow[0].x - CROSS_MM, piece->arrow[0].y};
    for (int i = 0; i < room->count; i++) {
        const Point at = room->at[i];
        if (point_distance(at, from) > point_distance(fallback, from) &&
            point_distance(at, segment_nearest(tail, piece->arrow[1], at)) > 5)
            fallback = at;
    }
    return fallback;
}

/* As far apart as the top layer allows, so that they hold the layers square; and off any slope, if there is room. With
 * no room at all, the marked point is the only one. */
static void place_pins(Piece *piece, double slope)
{
    const Path *top = stack_top(&piece->stack);
    const Point mark = {0, 0}, behind = {-mark_reach(top), 0};
    g_autoptr(Path) room = ring_offset(top, -slope - PIN_RIM_MM, CORNERS_ROUND);
    if (!room)
        room = ring_offset(top, -PIN_RIM_MM / 2, CORNERS_ROUND);
    if (!room)
        return;
    piece->pins[1] = find_furthest(piece, room, mark, ring_contains(room, behind) ? behind : room->at[0]);
    if (ring_depth(top, mark) < PIN_RIM_MM / 2)
        piece->pins[0] = find_furthest(piece, room, piece->pins[1], ring_pole(room));
}

/* From table coordinates to those of a piece that lies at `pose`. */
static Path *onto_piece(const Path *path, Pose pose)
{
    Path *own = path_moved(path, pose_invert(pose));
    path_scale(own, 1, -1);
    return own;
}

/* The sides of a ring that lie on the table's edge. They run the way that the ring will on paper. */
static GPtrArray *find_edges(const Path *ring, const Table *table, Pose pose)
{
    GPtrArray *edges = paths_new();
    for (int i = 0; table && i < ring->count; i++) {
        Point ends[] = {ring->at[(i + 1) % ring->count], ring->at[i]};
        if (box_side_has(battle_bounds(&table->battle), ends[0], ends[1], 0.05))
            g_ptr_array_add(edges, onto_piece(&(Path){ends, 2, 0}, pose));
    }
    return edges;
}

/* A layer slopes up from the ground round it, so not where the table's edge has cut it. */
static GPtrArray *find_bevel(const Path *layer, const Table *table, Pose pose, double width)
{
    g_autoptr(Region) own = region_new(layer), grown = region_grow(own, 2 * width),
                      on_table = region_of_box(table ? box_grow(battle_bounds(&table->battle), -0.05)
                                                     : box_grow(path_bounds(layer), 3 * width));
    g_autoptr(Region) margin = region_subtract(grown, own), ground = region_intersect(margin, on_table),
                      slope = region_grow(ground, width), top = region_subtract(own, slope);
    g_autoptr(GPtrArray) rings = region_parts(top);
    GPtrArray *bevels = paths_new();
    FOR_EACH (const Path, ring, rings) {
        Path *bevel = onto_piece(ring, pose);
        ring_make_positive(bevel);
        g_ptr_array_add(bevels, bevel);
    }
    return bevels;
}

/* It copies the title. `stack` is in table coordinates, and `pose` is the piece's there. */
static void add_piece(GPtrArray *pieces, const PieceOrder *order, Piece piece, const char *name, const Stack *stack,
                      Pose pose)
{
    g_strlcpy(piece.name, name, sizeof piece.name);
    piece.title = g_strdup(piece.title);
    piece.stack.count = stack->count;
    double slope = 0; /* the width of a layer's bevel */
    for (int i = 0; i < stack->count; i++) {
        piece.stack.layers[i] = onto_piece(stack->layers[i], pose);
        ring_make_positive(piece.stack.layers[i]);
        piece.plies[i] = piece.flat ? 1 : material_plies(&order->material, stack, i);
        slope = !piece.flat && material_is_foam(&order->material)
                    ? MIN(piece.plies[i] * order->material.thickness_mm, BEVEL_SHARE * order->ledge_mm)
                    : 0;
        piece.bevels[i] = slope > 0 ? find_bevel(stack->layers[i], order->table, pose, slope) : paths_new();
    }
    place_arrow(&piece);
    if (!piece.flat)
        place_pins(&piece, slope);
    piece.edges = find_edges(stack->layers[0], order->table, pose);
    g_ptr_array_add(pieces, g_memdup2(&piece, sizeof piece));
}

static void add_standard_set(GPtrArray *pieces, const PieceOrder *order)
{
    const GPtrArray *hills = standard_hills();
    FOR_EACH (const StandardHill, hill, hills) {
        g_auto(Stack) stack = standard_hill_stack(hill, MOST_LAYERS, order->ledge_mm);
        add_piece(pieces, order, (Piece){.title = hill->name}, hill->letter, &stack, (Pose){{0, 0}, 0});
    }
}

/* A thin saw cut across the line, about this far along. At a corner it would not go through, so it moves aside. */
static void saw_through(Region *rest, const Feature *line, double along)
{
    static const double ASIDE[] = {0, -1.5, 1.5, -3, 3}; /* in widths */
    g_autoptr(GPtrArray) before = region_parts(rest);
    for (int i = 0; i < COUNT_OF(ASIDE); i++) {
        g_autoptr(Path) saw = ring_of_posed_box(box_around((Point){0, 0}, 0.02, 1.8 * line->width_mm),
                                                path_pose_at(line->path, along + ASIDE[i] * line->width_mm));
        g_autoptr(Region) kerf = region_new(saw), sawn = region_subtract(rest, kerf);
        g_autoptr(GPtrArray) after = region_parts(sawn);
        if (after->len > before->len) {
            region_cut_ring(rest, saw);
            return;
        }
    }
}

/* Cuts a watercourse, road or hedge square across, into lengths. */
static void add_lengths(GPtrArray *pieces, const PieceOrder *order, const Feature *feature, Piece piece)
{
    const double whole = path_length(feature->path);
    const int count = (int)ceil(whole / LENGTH_MM);
    g_autoptr(Region) rest = region_new(feature->outline);
    for (int i = 0; i < count; i++) {
        const Pose middle = path_pose_at(feature->path, whole * (i + 0.5) / count);
        if (i < count - 1)
            saw_through(rest, feature, whole * (i + 1) / count);
        g_autoptr(GPtrArray) parts = region_parts(rest);
        FOR_EACH (Path, part, parts) {
            if (!ring_contains(part, middle.at))
                continue;
            g_autofree char *name = count == 1    ? prose("%d", feature->id)
                                    : count <= 26 ? prose("%d%c", feature->id, 'a' + i)
                                                  : prose("%d.%d", feature->id, i + 1);
            add_piece(pieces, order, piece, name, &(Stack){{part}, 1}, middle);
            region_cut_ring(rest, part);
            break;
        }
    }
}

static void add_feature(GPtrArray *pieces, const PieceOrder *order, const Feature *feature)
{
    const Battle *battle = &order->table->battle;
    Piece piece = {.title = feature->name ? feature->name : feature_name(feature, battle),
                   .number = feature->id,
                   .flat = feature->stack.count == 0};
    if (!piece.flat) {
        add_piece(pieces, order, piece, feature->piece, &feature->stack, feature_pose(feature));
    } else if (feature_has(feature, TRAIT_LINEAR)) {
        add_lengths(pieces, order, feature, piece);
    } else {
        piece.size = piece_size(battle, feature);
        add_piece(pieces, order, piece, short_text("%d", feature->id).text, &(Stack){{feature->outline}, 1},
                  (Pose){feature_tape_point(feature), radians(feature->angle_deg)});
    }
}

/* They have no numbers on the map, so each title gives the letter that the setup sheet does. */
static void add_crossings(GPtrArray *pieces, const PieceOrder *order)
{
    g_autoptr(GPtrArray) waypoints = waypoints_list(&(Map){.table = order->table});
    int count = 0;
    FOR_EACH_IN (const Crossing, crossing, order->table->crossings) {
        const char *letter = waypoints_letter(waypoints, crossing);
        g_autofree char *kind = phrase_crossing(crossing),
                        *title = letter ? prose("%s at\u00a0%s", kind, letter) : g_strdup(kind);
        add_piece(pieces, order, (Piece){.title = title, .flat = true}, short_text("X%d", ++count).text,
                  &(Stack){{crossing->outline}, 1}, (Pose){crossing->at, radians(crossing->angle_deg)});
    }
}

static gboolean is_called(const void *data, const void *word)
{
    const Piece *piece = data;
    guint64 number = 0;
    return g_ascii_strcasecmp(piece->name, word) == 0 ||
           (g_ascii_string_to_unsigned(word, 10, 1, G_MAXINT, &number, NULL) && (int)number == piece->number);
}

static void keep_named(Report *report, GPtrArray *pieces, const Node *choice)
{
    g_autoptr(GString) wanted = g_string_new("");
    for (int i = 0; i < node_count(choice); i++)
        g_string_append_printf(wanted, "%s,", read_text(report, node_at(choice, i), ""));
    g_auto(GStrv) words = g_strsplit_set(wanted->str, ", ", -1);
    g_autoptr(GString) names = g_string_new("");
    FOR_EACH (const Piece, piece, pieces)
        prose_list(names, ", ", "%s", piece->name);
    for (char **word = words; *word; word++)
        if (**word && !g_ptr_array_find_with_equal_func(pieces, *word, is_called, NULL))
            diagnostic_hint(read_fault(report, choice, "there is no piece `%s` to cut", *word), "the pieces are: %s",
                            names->len ? names->str : "none");
    for (int i = LENGTH(pieces) - 1; i >= 0; i--) {
        char **word = words;
        while (*word && !is_called(pieces->pdata[i], *word))
            word++;
        if (!*word)
            g_ptr_array_remove_index(pieces, (guint)i);
    }
}

static void warn_of_thick_plies(Report *report, const PieceOrder *order, const GPtrArray *pieces)
{
    int layers = MOST_LAYERS + 1; /* of the lowest such hill; any of the standard set may be stacked lower */
    FOR_EACH (const Piece, piece, pieces)
        for (int count = order->table ? piece->stack.count : 1; count <= piece->stack.count && !piece->flat; count++)
            if (material_overshoot(&order->material, order->rules, count))
                layers = MIN(layers, count);
    if (layers <= MOST_LAYERS)
        diagnostic_hint(
            report_warning(report, NOWHERE,
                           "a `%s` hill of this material stands %s, and hides the `%s`, which it does not in the rules",
                           order->rules->classes[layers - 1].name,
                           material_length(&order->material, material_height_mm(&order->material, layers)).text,
                           material_overshoot(&order->material, order->rules, layers)->name),
            "thinner plies would suit %g mm figures", order->material.figure_mm);
}

GPtrArray *pieces_choose(Report *report, const PieceOrder *order)
{
    const Table *table = order->table;
    const Node *choice = order->choice;
    GPtrArray *pieces = g_ptr_array_new_with_free_func(piece_free);
    const bool all = read_says(choice, "all");
    if (table) {
        FOR_EACH (const Feature, feature, table->features)
            if (choice ? !all || !feature->owned : feature_has_stencil(feature))
                add_feature(pieces, order, feature);
        if (choice)
            add_crossings(pieces, order);
    } else {
        add_standard_set(pieces, order);
    }
    if (choice && !all)
        keep_named(report, pieces, choice);
    FOR_EACH (const Piece, piece, pieces)
        if (!table && piece->stack.count < MOST_LAYERS)
            diagnostic_hint(
                report_warning(
                    report, NOWHERE,
                    "hill %s is too small for a %s ledge: it has no room for a crown, so only its body is given",
                    piece->name, length_fine(order->ledge_mm, UNITS_INCH).text),
                "it will serve as a low hill; for a taller one, use a narrower `--ledge`");
    if (pieces->len > 0)
        material_check(&order->material, report);
    warn_of_thick_plies(report, order, pieces);
    return pieces;
}

const char *piece_layer_name(const Piece *piece, int layer)
{
    return piece->flat ? "" : stack_layer_name(&piece->stack, layer);
}
