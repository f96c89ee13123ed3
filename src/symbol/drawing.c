/* Reads the small drawing of a sign: a few shapes on squared paper. */
#include "symbol/reader.h"

#include "base/words.h"

typedef enum { FORM_OUTLINE, FORM_PATH, FORM_BOX, FORM_CIRCLE, FORM_STAR, FORM_SLOPE, FORM_DOTS } ShapeForm;

static const char *const FORM_KEYS[] = {"outline", "path", "box", "circle", "star", "slope", "dots", NULL};

enum { MOST_SHAPES = 40, MOST_CORNERS = 100, MOST_COPIES = 36, CIRCLE_SIDES = 8 };
enum { GROWN_POINTS = 30 }; /* about what a tree or a boulder takes */

static const Range SQUARES = {0.01, 40};

static void shape_clear(void *shape)
{
    g_ptr_array_unref(((DrawnShape *)shape)->paths);
}

Drawing *drawing_new(DrawingKind kind)
{
    Drawing *drawing = g_new(Drawing, 1);
    *drawing =
        (Drawing){kind, g_array_new(FALSE, FALSE, sizeof(DrawnShape)), kind == DRAWING_SHAPES ? 0 : GROWN_POINTS, 0};
    g_array_set_clear_func(drawing->shapes, shape_clear);
    return drawing;
}

void drawing_free(Drawing *drawing)
{
    g_array_unref(drawing->shapes);
    g_free(drawing);
}

/* NULL after a fault. */
static Path *read_points(Report *report, const Node *list, int least, int most)
{
    const int faults = report_error_count(report);
    g_autoptr(Path) points = path_new();
    for (int i = 0; list->kind == NODE_LIST && i < read_count(report, list, most); i++)
        path_add(points, symbol_point_read(report, node_at(list, i)));
    if (report_error_count(report) == faults && points->count < least)
        diagnostic_hint(read_fault(report, list, "`%s` needs %d point%s%s", list->key, least, plural(least),
                                   most > least ? " or more" : ""),
                        "write them like `[[-10, 0], [10, 0]]`");
    return report_error_count(report) == faults ? g_steal_pointer(&points) : NULL;
}

/* NULL after a fault. */
static Path *read_form(Report *report, const Node *value, ShapeForm form, int lobes)
{
    static const int LEAST_POINTS[] = {
        [FORM_OUTLINE] = 3, [FORM_PATH] = 2, [FORM_BOX] = 2, [FORM_STAR] = 1, [FORM_SLOPE] = 3, [FORM_DOTS] = 1};
    if (form == FORM_CIRCLE) {
        /* A curve passes inside its points, through the middle of each side. */
        const double radius = read_number(report, value, SQUARES, 1);
        return lobes ? ring_of_circle((Point){0, 0}, radius, 4 * CIRCLE_SIDES)
                     : ring_of_circle((Point){0, 0}, radius / cos(G_PI / CIRCLE_SIDES), CIRCLE_SIDES);
    }
    g_autoptr(Path) points = read_points(report, value, LEAST_POINTS[form], form == FORM_BOX ? 2 : MOST_CORNERS);
    return points && form == FORM_BOX ? ring_of_box(box_between(points->at[0], points->at[1]))
                                      : g_steal_pointer(&points);
}

/* The copies of a star are joined into one outline. Each dot is a path of its own. */
static void add_copies(DrawnShape *shape, ShapeForm form, const Path *first, int copies)
{
    for (int copy = 0; copy < copies; copy++) {
        g_autoptr(Path) turned = path_moved(first, (Pose){{0, 0}, 2 * G_PI * copy / copies});
        for (int i = 0; i < turned->count; i++) {
            if (form == FORM_DOTS || (i == 0 && (form != FORM_STAR || copy == 0)))
                g_ptr_array_add(shape->paths, path_new());
            path_add(shape->paths->pdata[shape->paths->len - 1], turned->at[i]);
        }
    }
}

/* Below the x axis. */
static void add_reflections(DrawnShape *shape)
{
    for (int i = 0, count = LENGTH(shape->paths); i < count; i++) {
        Path *image = path_copy(shape->paths->pdata[i]);
        path_scale(image, 1, -1);
        g_ptr_array_add(shape->paths, image);
    }
}

static void read_look(Report *report, const Node *map, DrawnShape *shape)
{
    static const SymbolInks PLAIN_LINE = {{{{{PALETTE_OWN, TONE_LINE}}, 1, 1}}, 1},
                            PLAIN_SLOPE = {{{{{PALETTE_OWN, TONE_SHADE}}, 1, 1}}, 1};
    const Node *line = node_get(map, "line"), *fill = node_get(map, "fill");
    shape->fill = shape->sloped && !fill ? PLAIN_SLOPE : symbol_inks_read(report, fill);
    shape->line = line || fill ? symbol_inks_read(report, line) : PLAIN_LINE;
    shape->width = read_number(report, node_get(map, "width"), SQUARES, 0);
    shape->pens = read_number(report, node_get(map, "pen"), (Range){0.3, 10}, shape->width > 0 ? 0.5 : 1);
    shape->ruled = read_number(report, node_get(map, "ruled"), (Range){0.2, 40}, 0);
    shape->shadow = read_number(report, node_get(map, "shadow"), SQUARES, 0);
    shape->upright = read_flag(report, node_get(map, "upright"), false);
    shape->occasions = symbol_occasions_read(report, node_get(map, "only"), false);
    if (!shape->closed)
        read_refuse_keys(report, map, NAMES("fill", "ruled", "shadow", "lobes"), "needs a closed shape");
}

static void read_shape(Report *report, const Node *map, Drawing *drawing)
{
    const int kind = symbol_kind_read(report, map, "shape", FORM_KEYS);
    if (kind < 0)
        return;
    const ShapeForm form = (ShapeForm)kind;
    read_map(report, map,
             NAMES(FORM_KEYS[form], "fill", "line", "pen", "width", "at", "curved", "lobes", "copies", "mirror",
                   "ruled", "shadow", "upright", "only"));
    const Node *value = read_required(report, map, FORM_KEYS[form]), *copies = node_get(map, "copies");
    DrawnShape shape = {.closed = form != FORM_PATH && form != FORM_DOTS, .sloped = form == FORM_SLOPE};
    shape.lobes = read_whole(report, node_get(map, "lobes"), (Range){3, MOST_COPIES}, 0);
    shape.curved = read_flag(report, node_get(map, "curved"), form == FORM_CIRCLE);
    read_look(report, map, &shape);
    g_autoptr(Path) first = value ? read_form(report, value, form, shape.lobes) : NULL;
    if (!first)
        return;
    shape.paths = paths_new();
    add_copies(&shape, form, first,
               form == FORM_STAR ? read_whole(report, copies, (Range){3, MOST_COPIES}, 5)
                                 : read_whole(report, copies, (Range){1, MOST_COPIES}, 1));
    const Pose shift = {symbol_point_read(report, node_get(map, "at")), 0};
    FOR_EACH (Path, path, shape.paths)
        path_move(path, shift);
    if (read_flag(report, node_get(map, "mirror"), false))
        add_reflections(&shape);
    const int rules = shape.ruled > 0 ? (int)(DRAWING_SQUARES / shape.ruled) : 0;
    FOR_EACH (const Path, path, shape.paths)
        drawing->points += (shape.lobes ? 2 * shape.lobes : path->count) + 2 * rules;
    drawing->slopes += shape.sloped ? LENGTH(shape.paths) : 0;
    g_array_append_val(drawing->shapes, shape);
}

const Drawing *drawing_read(SymbolReader *reader, const Node *node)
{
    const int faults = report_error_count(reader->report), count = read_count(reader->report, node, MOST_SHAPES);
    Drawing *drawing = drawing_new(DRAWING_SHAPES);
    g_ptr_array_add(reader->drawings, drawing);
    for (int i = 0; i < count && reader->points + drawing->points <= LIMIT_DRAWN_POINTS; i++) {
        read_shape(reader->report, node_at(node, i), drawing);
        if (reader->points + drawing->points > LIMIT_DRAWN_POINTS)
            read_fault(reader->report, node_at(node, i),
                       "with this shape, the symbol’s signs pass the limit of 5,000 points");
    }
    reader->points += drawing->points;
    if (node_count(node) == 0)
        read_fault(reader->report, node, "this sign has no shapes");
    return report_error_count(reader->report) == faults ? drawing : NULL;
}
