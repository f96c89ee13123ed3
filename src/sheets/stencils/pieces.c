#include "sheets/stencils/pieces.h"

#include "geom/region.h"
#include "sheets/corners.h"
#include "sheets/phrases.h"
#include "sheets/waypoints.h"

#define LENGTH_MM 215.0 /* of a stretch of river, road or hedge, which then fits one sheet */

static void add_standard_set(GPtrArray *pieces, const PieceOrder *order)
{
    const GPtrArray *hills = standard_hills();
    FOR_EACH (const StandardHill, hill, hills) {
        g_auto(Stack) stack = standard_hill_stack(hill, MOST_LAYERS, order->ledge_mm);
        g_ptr_array_add(pieces, piece_of_stack(order, (Piece){.title = hill->name}, hill->letter, &stack));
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
            piece.pose = middle;
            g_ptr_array_add(pieces, piece_of_stack(order, piece, name, &(Stack){{part}, 1}));
            region_cut_ring(rest, part);
            break;
        }
    }
}

static void add_feature(GPtrArray *pieces, const PieceOrder *order, const Feature *feature)
{
    const Battle *battle = &order->table->battle;
    const Landform *landform = relief_landform(order->table->relief, feature);
    Piece piece = {.title = feature->name ? feature->name : feature_name(feature, battle),
                   .number = feature->id,
                   .flat = !feature_is_raised(feature)};
    if (landform) {
        piece.title = landform->name ? landform->name : feature_is_contour(feature) ? "Landform" : piece.title;
        g_ptr_array_add(pieces, piece_of_landform(order, piece, feature->piece, landform));
    } else if (!piece.flat) {
        piece.pose = feature_pose(feature);
        piece.base = feature->base_layers;
        g_ptr_array_add(pieces, piece_of_stack(order, piece, feature->piece, &feature->stack));
    } else if (feature_has(feature, TRAIT_LINEAR)) {
        add_lengths(pieces, order, feature, piece);
    } else {
        piece.size = piece_size(order->table, feature);
        piece.pose = (Pose){feature_tape_point(feature), radians(feature->angle_deg)};
        g_ptr_array_add(
            pieces, piece_of_stack(order, piece, short_text("%d", feature->id).text, &(Stack){{feature->outline}, 1}));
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
        const Piece piece = {.title = title, .flat = true, .pose = {crossing->at, radians(crossing->angle_deg)}};
        g_ptr_array_add(
            pieces, piece_of_stack(order, piece, short_text("X%d", ++count).text, &(Stack){{crossing->outline}, 1}));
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
        for (int count = order->table && !piece->is_landform ? piece_levels(piece) : 1;
             count <= MIN(piece_levels(piece), MOST_LAYERS) && !piece->flat; count++)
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
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)piece_free);
    const bool all = read_says(choice, "all");
    if (table) {
        FOR_EACH (const Feature, feature, table->features)
            if (feature_has_stencil(feature) || (choice && !feature->built_in && !(all && feature->owned)))
                add_feature(pieces, order, feature);
        if (choice)
            add_crossings(pieces, order);
    } else {
        add_standard_set(pieces, order);
    }
    if (choice && !all)
        keep_named(report, pieces, choice);
    FOR_EACH (const Piece, piece, pieces)
        if (!table && piece_levels(piece) < MOST_LAYERS)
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
