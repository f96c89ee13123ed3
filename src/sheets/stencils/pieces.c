#include "sheets/stencils/pieces.h"

#include "geom/region.h"

#define LENGTH_MM 215.0 /* of a stretch of river, which then fits one sheet */

static void piece_free(void *data)
{
    Piece *piece = data;
    g_free(piece->title);
    stack_clear(&piece->stack);
    g_free(piece);
}

/* `stack` is in table coordinates, and `pose` is the piece's there. */
static void add_piece(GPtrArray *pieces, Piece piece, const char *name, const Stack *stack, Pose pose)
{
    g_strlcpy(piece.name, name, sizeof piece.name);
    piece.stack = stack_moved(stack, pose_invert(pose));
    for (int i = 0; i < stack->count; i++) {
        path_scale(piece.stack.layers[i], 1, -1);
        ring_make_positive(piece.stack.layers[i]);
    }
    g_ptr_array_add(pieces, g_memdup2(&piece, sizeof piece));
}

static void add_standard_set(GPtrArray *pieces, double ledge_mm)
{
    g_autoptr(GPtrArray) hills = standard_hills_load();
    FOR_EACH (const StandardHill, hill, hills) {
        g_auto(Stack) stack = standard_hill_stack(hill, MOST_LAYERS, ledge_mm);
        add_piece(pieces, (Piece){.title = g_strdup(hill->name)}, hill->letter, &stack, (Pose){{0, 0}, 0});
    }
}

/* Cuts a watercourse square across, into lengths. */
static void add_lengths(GPtrArray *pieces, const Feature *feature, const char *title)
{
    const double whole = path_length(feature->path);
    const int count = (int)ceil(whole / LENGTH_MM);
    g_autoptr(Region) rest = region_new(feature->outline);
    for (int i = 0; i < count; i++) {
        const Pose middle = path_pose_at(feature->path, whole * (i + 0.5) / count);
        /* A thin saw cut frees each length but the last from the rest. */
        g_autoptr(Path) saw = ring_of_box(box_around((Point){0, 0}, 0.02, 1.8 * feature->width_mm));
        path_move(saw, path_pose_at(feature->path, whole * (i + 1) / count));
        if (i < count - 1)
            region_cut_ring(rest, saw);
        g_autoptr(GPtrArray) parts = region_parts(rest);
        FOR_EACH (Path, part, parts) {
            if (!ring_contains(part, middle.at))
                continue;
            g_autofree char *name =
                count <= 26 ? prose("%d%c", feature->id, 'a' + i) : prose("%d.%d", feature->id, i + 1);
            add_piece(pieces, (Piece){.title = g_strdup(title), .number = feature->id, .flat = true}, name,
                      &(Stack){{part}, 1}, middle);
            region_cut_ring(rest, part);
            break;
        }
    }
}

static void add_feature(GPtrArray *pieces, const Table *table, const Feature *feature)
{
    const char *title = feature->name ? feature->name : feature_name(feature, &table->battle);
    g_autofree char *number = prose("%d", feature->id);
    if (feature->stack.count)
        add_piece(pieces, (Piece){.title = g_strdup(title), .number = feature->id}, feature->piece, &feature->stack,
                  feature_pose(feature));
    else if (shape_is_area(feature->terrain->shape))
        add_piece(pieces, (Piece){.title = g_strdup(title), .number = feature->id, .flat = true}, number,
                  &(Stack){{feature->outline}, 1}, feature_pose(feature));
    else if (shape_is_course(feature->terrain->shape))
        add_lengths(pieces, feature, title);
}

static bool is_called(const Piece *piece, const char *word)
{
    guint64 number = 0;
    return g_ascii_strcasecmp(piece->name, word) == 0 ||
           (g_ascii_string_to_unsigned(word, 10, 1, G_MAXINT, &number, NULL) && (int)number == piece->number);
}

static void keep_named(Report *report, GPtrArray *pieces, const Node *choice)
{
    g_auto(GStrv) words = g_strsplit_set(choice->text, ", ", -1);
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) names = g_string_new("");
    FOR_EACH (const Piece, piece, pieces)
        prose_list(names, ", ", "%s", piece->name);
    for (char **word = words; *word; word++) {
        bool found = !**word;
        FOR_EACH (Piece, piece, pieces) {
            if (is_called(piece, *word))
                g_hash_table_add(kept, piece);
            found = found || is_called(piece, *word);
        }
        if (!found)
            diagnostic_hint(read_fault(report, choice, "there is no piece `%s` to cut", *word), "the pieces are: %s",
                            names->len ? names->str : "none");
    }
    for (int i = LENGTH(pieces) - 1; i >= 0; i--)
        if (!g_hash_table_contains(kept, pieces->pdata[i]))
            g_ptr_array_remove_index(pieces, (guint)i);
}

GPtrArray *pieces_choose(Report *report, const Table *table, double ledge_mm, const Node *choice)
{
    GPtrArray *pieces = g_ptr_array_new_with_free_func(piece_free);
    const bool all = choice && choice_find(choice->text, NAMES("all")) == 0;
    if (table) {
        FOR_EACH (const Feature, feature, table->features)
            if (choice ? !all || !feature->owned : feature->stack.count && !feature->owned)
                add_feature(pieces, table, feature);
    } else {
        add_standard_set(pieces, ledge_mm);
    }
    if (choice && !all)
        keep_named(report, pieces, choice);
    FOR_EACH (const Piece, piece, pieces)
        if (!table && piece->stack.count < MOST_LAYERS)
            diagnostic_hint(
                report_warning(
                    report, NOWHERE,
                    "hill %s is too small for a %s ledge: it has no room for a crown, so only its body is given",
                    piece->name, length_fine(ledge_mm, UNITS_INCH).text),
                "it will serve as a low hill; for a taller one, use a narrower `--ledge`");
    return pieces;
}

const char *piece_layer_name(const Piece *piece, int layer)
{
    return piece->flat ? "" : stack_layer_name(&piece->stack, layer);
}

double piece_reach(const Piece *piece)
{
    const Path *top = stack_top(&piece->stack);
    double reach = 8;
    while (reach < 36 && MIN(ring_depth(top, (Point){reach + 2, 0}), ring_depth(top, (Point){-reach - 2, 0})) > 5)
        reach += 2;
    return reach;
}
