#include "table/derive_areas.h"

#include "geom/curve.h"
#include "geom/offset.h"
#include "geom/region.h"
#include "land/outline.h"
#include "table/derive_points.h"

static int layers_of(const Description *description)
{
    return description->layer_count ? description->layer_count : MAX(1, description->terrain->most_layers);
}

/* It exists as it is, so if its top would be too small to stand on, it has fewer layers; and failing that, a narrower
 * ledge. */
Stack derive_owned(const Owned *owned, int layers, double ledge_mm)
{
    const Shape shape = owned->terrain->shape;
    const int least = MAX(1, owned->terrain->least_layers);
    g_autoptr(Path) bottom = shape_outline(shape, owned->length_mm, owned->width_mm, g_str_hash(owned->name));
    Stack piece = {0};
    for (; layers >= least && !piece.count; layers--) {
        piece = stack_from_bottom(bottom, layers, ledge_mm, shape);
        if (piece.count < layers || owned->width_mm < 2 * layers * ledge_mm)
            stack_clear(&piece);
    }
    if (!piece.count)
        piece = stack_from_bottom(bottom, least, MIN(ledge_mm, owned->width_mm / (3 * least)), shape);
    if (terrain_has(owned->terrain, TRAIT_STACKED))
        stack_centre_on_top(&piece);
    return piece;
}

Stack derive_piece(const Description *description, const Battle *battle, guint32 shape)
{
    const Terrain *terrain = description->terrain;
    if (description->hill)
        return standard_hill_stack(description->hill, layers_of(description), battle->ledge_mm);
    if (description->owned && terrain_has(terrain, TRAIT_AREA))
        return derive_owned(description->owned, layers_of(description), battle->ledge_mm);
    return stack_store_get(battle->stacks, terrain->shape, description_size(description),
                           terrain_has(terrain, TRAIT_STACKED) ? layers_of(description) : 0, battle->ledge_mm, shape);
}

/* Someone who gives a size expects the piece to fill it, with all its layers and with `at` in its middle. */
guint32 derive_good_shape(const Description *description, const Battle *battle, guint32 first)
{
    enum { TRIES = 8 };
    const Shape family = description->terrain->shape;
    const double enough = layers_of(description) + 1 +
                          (family == SHAPE_HILL       ? 0.68
                           : family == SHAPE_CRESCENT ? 0
                                                      : 0.58);
    guint32 best = first;
    double most = 0;
    for (guint32 shape = first; shape - first < TRIES && most < enough && !description->hill && !description->owned;
         shape++) {
        g_auto(Stack) piece = derive_piece(description, battle, shape);
        const Box extent = path_bounds(piece.layers[0]);
        const bool top_runs_through = box_width(path_bounds(stack_top(&piece))) >
                                      box_width(extent) - 5 * battle->ledge_mm * (piece.count - 1) - 1;
        const double merit = piece.count + (point_length(box_centre(extent)) < 1) - 0.3 * !top_runs_through +
                             ring_area(piece.layers[0]) / box_width(extent) / box_height(extent);
        best = merit > most ? shape : best;
        most = MAX(most, merit);
    }
    return best;
}

static void stretch_to_size(const Description *description, Path *ring)
{
    const Pose frame = {description->laid ? description->at : box_centre(path_bounds(ring)),
                        radians(description->angle_deg)};
    path_move(ring, pose_invert(frame));
    const Box extent = path_bounds(ring);
    path_scale(ring, description->length_mm / box_width(extent), description->width_mm / box_height(extent));
    path_move(ring, frame);
}

/* How far round the table's edges a point on one is, anticlockwise from the south-west corner, in sides. */
static double way_round(Box bounds, Point at)
{
    return at.y <= 0           ? at.x / bounds.x1
           : at.x >= bounds.x1 ? 1 + at.y / bounds.y1
           : at.y >= bounds.y1 ? 3 - at.x / bounds.x1
                               : 4 - at.y / bounds.y1;
}

static Point nearest_on_edge(const Battle *battle, Point at)
{
    const Front edge = battle_edge(battle, battle_nearest_edge(battle, at));
    return segment_nearest(edge.from, edge.to, at);
}

/* The sea on the smaller side of a shore. */
static Path *close_shore(const Path *shore, const Battle *battle)
{
    const Box bounds = battle_bounds(battle);
    const Point first = nearest_on_edge(battle, shore->at[0]), last = nearest_on_edge(battle, path_last(shore));
    g_autoptr(Path) corners = ring_of_box(bounds), smaller = NULL;
    for (int way = 0; way < 2; way++) {
        g_autoptr(Path) ring = path_of(&first, 1);
        for (int i = 0; i < shore->count; i++)
            path_add(ring, box_clamp(bounds, shore->at[i]));
        path_add(ring, last);
        if (way)
            path_reverse(ring);
        const double from = way_round(bounds, path_last(ring)),
                     to = from + fmod(way_round(bounds, ring->at[0]) - from + 4, 4);
        for (int corner = (int)from + 1; corner < to; corner++)
            path_add(ring, corners->at[corner % 4]);
        g_autoptr(Region) region = region_new(ring);
        g_autoptr(GPtrArray) parts = region_parts(region);
        if (parts->len && (!smaller || ring_area(parts->pdata[0]) < ring_area(smaller))) {
            path_free(smaller);
            smaller = g_ptr_array_steal_index(parts, 0);
        }
    }
    return g_steal_pointer(&smaller);
}

/* Its layers on the table, before they are cut to it. None after a fault. */
static Stack whole_stack(Report *report, const Description *description, const Battle *battle, guint32 shape)
{
    const Box bounds = battle_bounds(battle);
    if (!description->outline && !description->path) {
        g_auto(Stack) piece = derive_piece(description, battle, shape);
        return stack_moved(&piece, description_pose(description));
    }
    const bool sized = description->length_mm > 0;
    const double beyond = sized ? 0 : (layers_of(description) + 2) * battle->ledge_mm + 100;
    const Joining joining = derive_joining(description, !description->path, bounds);
    g_autoptr(Path) ring =
        derive_join(report, description, description->path ? description->path : description->outline, joining, beyond);
    if (!ring)
        return (Stack){0};
    if (description->path) {
        Path *sea = close_shore(ring, battle);
        return (Stack){{sea}, sea != NULL};
    }
    if (sized)
        stretch_to_size(description, ring);
    Stack stack = stack_from_bottom(ring, description->upper.count ? 1 : layers_of(description), battle->ledge_mm,
                                    description->terrain->shape);
    for (int i = 0; i < description->upper.count; i++) {
        Path *layer = derive_join(report, description, description->upper.layers[i], joining, beyond);
        if (layer)
            stack.layers[stack.count++] = layer;
    }
    return stack;
}

/* A ring is somewhere as deep as its area over its length, so most need no search. */
static bool is_sliver(const Path *ring)
{
    return fabs(ring_area(ring)) < 4 * path_length(ring) && ring_depth(ring, ring_pole(ring)) < 0.5;
}

static Stack cut_to_table(Report *report, const Description *description, const Stack *whole, Box bounds)
{
    Stack cut = {0};
    while (cut.count < whole->count && (cut.layers[cut.count] = ring_cut_to_keep(whole->layers[cut.count], bounds)))
        cut.count++;
    if (cut.count && is_sliver(cut.layers[0]))
        stack_clear(&cut);
    if (cut.count && !box_holds(bounds, path_bounds(whole->layers[0]))) {
        g_autoptr(Region) all = region_new(whole->layers[0]), table = region_of_box(bounds),
                          within = region_intersect(all, table);
        if (region_area(within) > ring_area(cut.layers[0]) + MM_PER_INCH * MM_PER_INCH)
            diagnostic_hint(report_warning(report, description->points_span,
                                           "the table's edge cuts this `%s` in parts, and only the largest is laid",
                                           description_kind(description)),
                            "give each part an entry of its own");
    }
    return cut;
}

/* The longest stretch of a sea's outline that is not a table edge, running the way of its arrow. */
static Path *shore_of(const Feature *sea, Box bounds)
{
    const Path *ring = sea->outline;
    g_autoptr(Path) run = path_new();
    Path *longest = path_of(ring->at, 1);
    for (int i = 0; i <= 2 * ring->count; i++) {
        const Point at = ring->at[i % ring->count];
        if (run->count <= ring->count)
            path_add(run, at);
        if (i < 2 * ring->count && !box_side_has(bounds, at, ring->at[(i + 1) % ring->count], 0.02))
            continue;
        if (path_length(run) > path_length(longest)) {
            path_free(longest);
            longest = path_copy(run);
        }
        run->count = 0;
    }
    if (point_dot(path_chord(longest), point_heading(radians(sea->angle_deg))) < 0)
        path_reverse(longest);
    return longest;
}

/* A plot's furrows follow its longest side. Other pieces point at a whole hour, which the setup sheet can state. */
static double usual_angle(const Feature *feature)
{
    const Path *ring = feature->outline;
    if (feature_is_contour(feature))
        return 0;
    return feature_has(feature, TRAIT_BUILT) ? remainder(point_angle(ring_longest_side(ring)), G_PI)
                                             : radians(30 * round(degrees(ring_axis(ring)) / 30));
}

/* The outline on the map only stands in for the club's piece, and a hill's is not centred on `at`. The map no longer
 * shows where its middle is, so the piece itself is taken to lie as it was told, if it overhangs there too. */
static Path *uncut_outline(const Description *description, const Path *whole, Box bounds)
{
    g_autoptr(Path) centred = path_moved(whole, pose_invert(description_pose(description)));
    path_move(centred, (Pose){point_scale(box_centre(path_bounds(centred)), -1), 0});
    path_move(centred, description_pose(description));
    Path *uncut = path_copy(is_wholly_on_table(centred, bounds) ? whole : centred);
    path_round(uncut);
    return uncut;
}

static guint32 shape_of(const Description *description, const Battle *battle)
{
    return description->shaped ? description->shape
           : description->outline || description->path
               ? derive_first_shape(description)
               : derive_good_shape(description, battle, derive_first_shape(description));
}

static double angle_of(const Description *description, const Feature *feature)
{
    return angle_to_keep(description->laid || description->turned ? radians(description->angle_deg)
                                                                  : usual_angle(feature));
}

/* A contour may leave the table and come back, and each part of it that is on the table is a feature. */
void derive_contour(Report *report, Description *description, const Battle *battle)
{
    const Box bounds = battle_bounds(battle);
    const guint32 shape = shape_of(description, battle);
    g_auto(Stack) whole = whole_stack(report, description, battle, shape);
    if (whole.count == 0)
        return;
    g_autoptr(GPtrArray) parts = ring_cut_to_keep_all(whole.layers[0], bounds);
    FOR_EACH (const Path, part, parts) {
        if (is_sliver(part))
            continue;
        Feature *feature = feature_new(description->terrain);
        feature->outline = path_copy(part);
        feature->art_seed = shape;
        const bool marked = description->laid && ring_contains(part, description->at);
        g_autoptr(Path) coarse = marked ? NULL : curve_simplify(part, LEAST_SIZE_MM / 5);
        feature->mark = point_round(marked ? description->at : ring_pole(coarse->count > 2 ? coarse : part));
        feature->angle_deg = angle_of(description, feature);
        g_ptr_array_add(description->features, feature);
    }
    if (description->features->len == 0)
        derive_report_off_table(report, description, battle);
}

void derive_area(Report *report, Description *description, const Battle *battle)
{
    const Box bounds = battle_bounds(battle);
    const Terrain *terrain = description->terrain;
    const guint32 shape = shape_of(description, battle);
    const int faults = report_error_count(report);
    g_auto(Stack) whole = whole_stack(report, description, battle, shape),
                  cut = cut_to_table(report, description, &whole, bounds);
    if (cut.count == 0) {
        if (report_error_count(report) == faults)
            derive_report_off_table(report, description, battle);
        return;
    }
    Feature *feature = feature_new(terrain);
    feature->outline = path_copy(cut.layers[0]);
    feature->art_seed = shape;
    /* A stencil's mark must lie on its card. */
    const bool marked = description->laid && box_depth(bounds, description->at) >= 0 &&
                        (!terrain_has(terrain, TRAIT_STACKED) || ring_depth(feature->outline, description->at) > -0.5);
    feature->mark = point_round(marked ? description->at : ring_pole(stack_top(&cut)));
    feature->angle_deg = angle_of(description, feature);
    if (terrain_has(terrain, TRAIT_STACKED))
        feature->stack = stack_moved(&cut, (Pose){{0, 0}, 0});
    if (terrain_has(terrain, TRAIT_COASTAL))
        feature->path = shore_of(feature, bounds);
    if (description->path && feature->path->count < 2)
        report_warning(report, description->points_span, "this shore is off the table, so the sea covers all of it");
    /* Once the edge has cut it, it is no longer the standard hill, and gets a stencil of its own. */
    const bool entire = is_wholly_on_table(whole.layers[0], bounds);
    if (description->hill && entire)
        g_strlcpy(feature->piece, description->hill->letter, sizeof feature->piece);
    feature->owned = description->owned ? description->owned->name : NULL;
    feature->owned_count = description->owned != NULL;
    if (description->owned && !entire)
        feature->uncut = uncut_outline(description, whole.layers[0], bounds);
    g_ptr_array_add(description->features, feature);
}
