#include "land/stack.h"

#include "geom/curve.h"
#include "geom/index.h"
#include "geom/offset.h"
#include "land/outline.h"
#include "yaml/parse.h"

#define KNIFE_RADIUS_MM 9.0 /* the tightest turn in a derived layer, and half its thinnest neck */
#define ON_CUT_MM 0.03      /* from the table's edge, after rounding */
#define TRIM_MM 0.06        /* how far a layer may move to shed points */

void stack_clear(Stack *stack)
{
    for (int i = 0; i < stack->count; i++)
        path_free(stack->layers[i]);
    *stack = (Stack){0};
}

const char *stack_layer_name(const Stack *stack, int index)
{
    static const char *const LAYER_NAMES[] = {"foot", "body", "crown"};
    return LAYER_NAMES[index + (stack->count < MOST_LAYERS)];
}

Stack stack_moved(const Stack *stack, Pose pose)
{
    Stack moved = {.count = stack->count};
    for (int i = 0; i < stack->count; i++)
        moved.layers[i] = path_moved(stack->layers[i], pose);
    return moved;
}

/* How far a point is inside a layer, not counting the sides that the table's edge has cut. */
static double depth_in_layer(const PathIndex *index, Point point, Box bounds)
{
    const Path *layer = index->path;
    const double depth = index_depth(index, point, HUGE_VAL);
    if (depth < -ON_CUT_MM || depth < box_depth(bounds, point) - ON_CUT_MM)
        return depth;
    double least = HUGE_VAL;
    for (int i = 0, j = layer->count - 1; i < layer->count; j = i++)
        if (!box_side_has(bounds, layer->at[j], layer->at[i], ON_CUT_MM))
            least = fmin(least, point_distance(point, segment_nearest(layer->at[j], layer->at[i], point)));
    return least;
}

double stack_ledge(const Stack *stack, Box bounds)
{
    double ledge = HUGE_VAL;
    for (int i = 1; i < stack->count; i++) {
        g_autoptr(PathIndex) below = index_new(stack->layers[i - 1], true);
        for (int j = 0; j < stack->layers[i]->count; j++)
            ledge = fmin(ledge, depth_in_layer(below, stack->layers[i]->at[j], bounds));
    }
    return ledge;
}

/* The next layer out (`side` 1) or in (−1). Going too far and coming back rounds off whatever a knife could not. */
static Path *rounded_layer(const Path *ring, double side, double ledge_mm, double radius_mm, Corners corners)
{
    /* An offset's arcs are chords, which fall a little short; and a sharp corner comes back further than it went. */
    const double spare = 0.3 + 0.015 * (ledge_mm + radius_mm) + (corners == CORNERS_SHARP ? 0.6 * radius_mm : 0);
    g_autoptr(Path) far = ring_offset(ring, side * (ledge_mm + spare + radius_mm), corners);
    g_autoptr(Path) layer = ring_offset(far, -side * radius_mm, corners);
    return layer ? curve_simplify(layer, TRIM_MM) : NULL;
}

/* A large hill has softer corners than the knife needs, unless that would cost it much of its top. */
static Path *next_layer(const Path *ring, double side, double ledge_mm, Shape shape)
{
    const double area = fabs(ring_area(ring)), soft = 0.065 * sqrt(area);
    if (shape == SHAPE_HILL && soft > 1.3 * KNIFE_RADIUS_MM) {
        g_autoptr(Path) layer = rounded_layer(ring, side, ledge_mm, soft, CORNERS_ROUND);
        if (layer && ring_area(layer) > 0.85 * (area - ledge_mm * path_length(ring)))
            return g_steal_pointer(&layer);
    }
    return rounded_layer(ring, side, ledge_mm, KNIFE_RADIUS_MM, shape == SHAPE_CRAG ? CORNERS_SHARP : CORNERS_ROUND);
}

Stack stack_from_bottom(const Path *bottom, int count, double ledge_mm, Shape shape)
{
    Stack stack = {{path_copy(bottom)}, 1};
    for (Path *next; stack.count < count && (next = next_layer(stack_top(&stack), -1, ledge_mm, shape));)
        stack.layers[stack.count++] = next;
    return stack;
}

void stack_centre_on_top(Stack *stack)
{
    const Pose shift = {point_scale(ring_pole(stack_top(stack)), -1), 0};
    for (int i = 0; i < stack->count; i++)
        path_move(stack->layers[i], shift);
}

Stack stack_of_size(Shape shape, Point size, int count, double ledge_mm, guint32 seed)
{
    /* The families are longer than they are wide. A dune must still face the same way, so it is just squeezed. */
    const bool across = size.y > size.x && shape != SHAPE_CRESCENT;
    g_autoptr(Path) bottom = shape_outline(shape, across ? size.y : size.x, across ? size.x : size.y, seed);
    path_move(bottom, (Pose){{0, 0}, across ? G_PI / 2 : 0});
    Stack stack = stack_from_bottom(bottom, count, ledge_mm, shape);
    const Path *top = stack_top(&stack);
    if (count > 0 && ring_depth(top, (Point){0, 0}) < 0.6 * ring_depth(top, ring_pole(top)))
        stack_centre_on_top(&stack);
    return stack;
}

/* "x,y x,y ..." */
static Path *parse_ring(const char *text)
{
    Path *ring = path_new();
    for (char *end = NULL; *text; text = end) {
        const double x = g_ascii_strtod(text, &end);
        path_add(ring, (Point){x, g_ascii_strtod(end + 1, &end)});
    }
    return ring;
}

static void *read_standard_hills(G_GNUC_UNUSED void *unused)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) root = tree_load_builtin(report, "data/hills.yaml");
    GPtrArray *hills = g_ptr_array_new();
    FOR_EACH (const Node, entry, root->items) {
        StandardHill *hill = g_new(StandardHill, 1);
        *hill = (StandardHill){
            {g_ascii_toupper(*entry->key)}, g_strdup(node_get(entry, "name")->text), {.count = MOST_LAYERS}};
        for (int i = 0; i < MOST_LAYERS; i++)
            hill->stack.layers[i] = parse_ring(node_get(entry, stack_layer_name(&hill->stack, i))->text);
        g_ptr_array_add(hills, hill);
    }
    return hills;
}

const GPtrArray *standard_hills(void)
{
    static GOnce once = G_ONCE_INIT; /* they never change, and one run asks for them several times */
    return g_once(&once, read_standard_hills, NULL);
}

Stack standard_hill_stack(const StandardHill *hill, int count, double ledge_mm)
{
    const Path *body = hill->stack.layers[1];
    if (fabs(ledge_mm - STANDARD_LEDGE_MM) > 0.01) {
        Path *crown = count > 1 ? next_layer(body, -1, ledge_mm, SHAPE_HILL) : NULL;
        Path *foot = crown && count > 2 ? next_layer(body, 1, ledge_mm, SHAPE_HILL) : NULL;
        return foot ? (Stack){{foot, path_copy(body), crown}, 3} : (Stack){{path_copy(body), crown}, crown ? 2 : 1};
    }
    Stack stack = {.count = count};
    for (int i = 0; i < count; i++)
        stack.layers[i] = path_copy(hill->stack.layers[i + (count < MOST_LAYERS)]);
    return stack;
}
