#include "table/derive.h"

#include "geom/curve.h"
#include "geom/offset.h"
#include "geom/region.h"
#include "land/outline.h"
#include "table/bearings.h"
#include "table/outline_warnings.h"

#define LEAST_SIZE_MM 5.0     /* of what is left on the table */
#define MOST_LINE_MM 100000.0 /* of a path or outline: a saved table holds no more points than this needs */
#define GATE_MM MM_PER_INCH
#define CONTOUR_BOW 0.1 /* so that one which is given by its four corners does not swell over its neighbours */

static Pose pose_of(const Description *description)
{
    return (Pose){description->at, radians(description->angle_deg)};
}

/* It depends on nothing that moving, turning or renaming the feature would change. */
static guint32 first_shape(const Description *description)
{
    const Point size = description_size(description);
    return (g_str_hash(description->terrain->id) + (guint32)lround(31 * size.x + 977 * size.y)) % SHAPE_SEEDS;
}

static int layers_of(const Description *description)
{
    return description->layer_count ? description->layer_count : MAX(1, description->terrain->most_layers);
}

Joining derive_joining(const Description *description, bool closed, Box bounds)
{
    const Terrain *terrain = description->terrain;
    const bool ragged = terrain_has(terrain, TRAIT_GROWS | TRAIT_COASTAL), usual = description->curve == CURVE_USUAL;
    return (Joining){.closed = closed,
                     .curved = usual ? !terrain_has(terrain, TRAIT_ANGULAR) : description->curve == CURVE_YES,
                     .bounds = bounds,
                     .wander = !usual || terrain_has(terrain, TRAIT_TRAFFIC | TRAITS_OF_CONTOURS) ? 0
                               : ragged                                                           ? 0.11
                                                                                                  : 0.07,
                     .wave_mm = ragged                                ? 75
                                : terrain_has(terrain, TRAIT_STACKED) ? 190
                                                                      : 135,
                     .most_bow = usual && terrain_is_contour(terrain) ? CONTOUR_BOW : 0,
                     .seed = description->shaped ? description->shape : first_shape(description)};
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

static bool is_simple(const Path *path, bool closed)
{
    return closed ? ring_is_valid(path) : path_is_simple(path);
}

/* On the table. Where the curve would cross itself and the points do not, it is plainer. NULL after a fault. */
static Path *join(Report *report, const Description *description, const Path *points, Joining joining, double beyond)
{
    g_autoptr(Path) placed = description->laid ? path_moved(points, pose_of(description)) : path_copy(points);
    if (path_length(placed) > MOST_LINE_MM) {
        report_error(report, description->points_span, "these points run for more than the limit of 100 m");
        return NULL;
    }
    for (int try = 0; try < 3 && is_simple(placed, joining.closed); try++) {
        g_autoptr(Path) curve = controls_join(placed, &joining, try < 2 ? beyond : 0);
        if (is_simple(curve, joining.closed)) {
            if (joining.closed)
                ring_make_positive(curve);
            return g_steal_pointer(&curve);
        }
        joining.curved = joining.curved && try == 0;
        joining.wander = 0;
    }
    if (!region_report_failure(report))
        diagnostic_hint(
            report_error(report, description->points_span,
                         joining.closed ? "this outline crosses itself or has no area" : "this path crosses itself"),
            "list its points in the order in which you would walk %s it", joining.closed ? "round" : "along");
    return NULL;
}

static void report_off_table(Report *report, const Description *description, const Battle *battle)
{
    g_autofree char *extent = bearings_tell_extent(battle);
    diagnostic_hint(report_error(report, description->points_span, "this `%s` is wholly off the table",
                                 description_kind(description)),
                    "%s%s", extent,
                    description->laid && (description->outline || description->path)
                        ? "; with `at`, points are measured from there"
                        : "");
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

static bool is_wholly_on_table(const Path *ring, Box bounds)
{
    return box_holds(box_grow(bounds, ON_EDGE_MM), path_bounds(ring));
}

/* Its layers on the table, before they are cut to it. None after a fault. */
static Stack whole_stack(Report *report, const Description *description, const Battle *battle, guint32 shape)
{
    const Box bounds = battle_bounds(battle);
    if (!description->outline && !description->path) {
        g_auto(Stack) piece = derive_piece(description, battle, shape);
        return stack_moved(&piece, pose_of(description));
    }
    const bool sized = description->length_mm > 0;
    const double beyond = sized ? 0 : (layers_of(description) + 2) * battle->ledge_mm + 100;
    const Joining joining = derive_joining(description, !description->path, bounds);
    g_autoptr(Path) ring =
        join(report, description, description->path ? description->path : description->outline, joining, beyond);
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
        Path *layer = join(report, description, description->upper.layers[i], joining, beyond);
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
    g_autoptr(Path) centred = path_moved(whole, pose_invert(pose_of(description)));
    path_move(centred, (Pose){point_scale(box_centre(path_bounds(centred)), -1), 0});
    path_move(centred, pose_of(description));
    Path *uncut = path_copy(is_wholly_on_table(centred, bounds) ? whole : centred);
    path_round(uncut);
    return uncut;
}

static guint32 shape_of(const Description *description, const Battle *battle)
{
    return description->shaped ? description->shape
           : description->outline || description->path
               ? first_shape(description)
               : derive_good_shape(description, battle, first_shape(description));
}

static double angle_of(const Description *description, const Feature *feature)
{
    return angle_to_keep(description->laid || description->turned ? radians(description->angle_deg)
                                                                  : usual_angle(feature));
}

/* A contour may leave the table and come back, and each part of it that is on the table is a feature. */
static void derive_contour(Report *report, Description *description, const Battle *battle)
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
        report_off_table(report, description, battle);
}

static void derive_area(Report *report, Description *description, const Battle *battle)
{
    const Box bounds = battle_bounds(battle);
    const Terrain *terrain = description->terrain;
    const guint32 shape = shape_of(description, battle);
    const int faults = report_error_count(report);
    g_auto(Stack) whole = whole_stack(report, description, battle, shape),
                  cut = cut_to_table(report, description, &whole, bounds);
    if (cut.count == 0) {
        if (report_error_count(report) == faults)
            report_off_table(report, description, battle);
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

void derive_leave_gate(Path *path, double width_mm)
{
    const double length = path_length(path);
    path_shorten(path, length - MIN(MAX(GATE_MM, 1.5 * width_mm), length / 4));
}

Path *derive_gated(const Path *ring, double width_mm)
{
    int side = 0;
    for (int i = 1; i < ring->count; i++)
        if (point_distance(ring->at[i], ring->at[(i + 1) % ring->count]) >
            point_distance(ring->at[side], ring->at[(side + 1) % ring->count]) + PIN_MARGIN_MM)
            side = i;
    const Point gate = point_mix(ring->at[side], ring->at[(side + 1) % ring->count], 0.5);
    Path *path = path_of(&gate, 1);
    for (int i = 1; i <= ring->count; i++)
        path_add(path, ring->at[(side + i) % ring->count]);
    path_add(path, gate);
    derive_leave_gate(path, width_mm);
    return path;
}

static Path *line_outline(const Feature *feature, const Tip tips[2], Box bounds)
{
    Path *outline =
        winding_outline(feature->path, feature->terrain->shape, feature->width_mm, tips, feature->art_seed, bounds);
    /* A plain band can take a bend that is too tight for banks. */
    return outline ? outline : winding_outline(feature->path, SHAPE_ROAD, feature->width_mm, tips, 0, bounds);
}

Feature *derive_line(const Description *description, Path *centre, guint32 shape, Box bounds)
{
    g_autoptr(Feature) feature = feature_new(description->terrain);
    feature->path = centre;
    path_round(centre);
    feature->width_mm = round(description_size(description).y * 100) / 100;
    feature->art_seed = shape;
    feature->outline = line_outline(feature, (Tip[]){TIP_SPRING, TIP_SPRING}, bounds);
    const Pose middle = path_middle(centre);
    feature->mark = point_round(middle.at);
    feature->angle_deg = angle_to_keep(middle.angle);
    if (description->owned) {
        feature->owned = description->owned->name;
        feature->owned_count = (int)ceil((path_length(centre) - ON_EDGE_MM) / description->owned->length_mm);
    }
    return feature->outline ? g_steal_pointer(&feature) : NULL;
}

void derive_mouths(Feature *feature, const GPtrArray *others, const Feature *twin, Box bounds)
{
    Tip tips[2] = {TIP_SPRING, TIP_SPRING};
    FOR_EACH (const Feature, other, others)
        for (int end = 0; end < 2 && other != feature && other != twin &&
                          (other->terrain->water || feature_has(other, TRAIT_CHANNEL));
             end++)
            if (ring_contains(other->outline, path_end(feature->path, end)))
                tips[end] = TIP_MOUTH;
    Path *outline = tips[0] == TIP_MOUTH || tips[1] == TIP_MOUTH ? line_outline(feature, tips, bounds) : NULL;
    if (outline) {
        path_free(feature->outline);
        feature->outline = outline;
    }
}

/* Before it is cut to the table. NULL after a fault. */
static Path *whole_line(Report *report, const Description *description, const Battle *battle)
{
    const Box bounds = battle_bounds(battle);
    if (description->outline && !description->path) {
        g_autoptr(Path) ring = join(report, description, description->outline,
                                    derive_joining(description, true, bounds), description_size(description).y);
        return ring ? derive_gated(ring, description_size(description).y) : NULL;
    }
    /* With no points it lies along its arrow; and a road or river with no length runs right across the table. */
    const bool endless =
        description->length_mm == 0 && !description->owned && !terrain_has(description->terrain, TRAIT_FINITE);
    const double half = endless ? hypot(bounds.x1, bounds.y1) : description_size(description).x / 2;
    const Path straight = {(Point[]){{-half, 0}, {0, 0}, {half, 0}}, 3, 0};
    return join(report, description, description->path ? description->path : &straight,
                derive_joining(description, false, bounds), 0);
}

static bool is_on_table(Point point, const void *bounds)
{
    return box_depth(*(const Box *)bounds, point) > -0.004;
}

/* Banks that are given outright, as a pin from an old table has them. */
static void take_banks(Report *report, const Description *description, Feature *feature, Box bounds)
{
    g_autoptr(Path) ring =
        join(report, description, description->outline, derive_joining(description, true, bounds), 10);
    Path *banks = ring ? ring_cut_to_keep(ring, bounds) : NULL;
    if (banks) {
        path_free(feature->outline);
        feature->outline = banks;
    }
}

/* One length of the club's, with no points to bend it, is never cut either. NULL for any other, or if it fits. */
static Path *uncut_length(const Description *description, const Path *centre, guint32 shape, Box bounds)
{
    if (!description->owned || description->path || description->outline || description->length_mm > 0)
        return NULL;
    g_autoptr(Feature) whole = derive_line(description, path_copy(centre), shape, box_grow(bounds, LIMIT_TABLE_MAX_MM));
    return whole && !is_wholly_on_table(whole->outline, bounds) ? g_steal_pointer(&whole->outline) : NULL;
}

static void derive_lines(Report *report, Description *description, const Battle *battle)
{
    const Box bounds = battle_bounds(battle);
    g_autoptr(Path) whole = whole_line(report, description, battle);
    if (!whole)
        return;
    const guint32 shape = derive_joining(description, false, bounds).seed;
    g_autoptr(GPtrArray) runs = curve_runs(whole, 20, is_on_table, &bounds);
    FOR_EACH (const Path, run, runs) {
        if (path_length(run) < LEAST_SIZE_MM)
            continue;
        Feature *feature = derive_line(description, path_copy(run), shape, bounds);
        if (!feature) {
            diagnostic_hint(report_error(report, description->points_span, "this `%s` runs back against itself",
                                         description_kind(description)),
                            "ease the bend, or give it less `width`");
            return;
        }
        if (description->laid && description->features->len == 0 && box_depth(bounds, description->at) >= 0) {
            feature->mark = point_round(description->at);
            feature->angle_deg = angle_to_keep(radians(description->angle_deg));
        }
        if (description->path && description->outline)
            take_banks(report, description, feature, bounds);
        feature->uncut = uncut_length(description, whole, shape, bounds);
        g_ptr_array_add(description->features, feature);
    }
    if (description->features->len == 0)
        report_off_table(report, description, battle);
}

void derive_features(Report *report, Description *description, const Battle *battle)
{
    (terrain_has(description->terrain, TRAIT_LINEAR) ? derive_lines
     : terrain_is_contour(description->terrain)      ? derive_contour
                                                     : derive_area)(report, description, battle);
    FOR_EACH (Feature, feature, description->features) {
        feature->span = description->span;
        feature->branch = description->branch;
        feature->shrunk = description->shrunk;
    }
    warn_of_outlines(report, description, battle);
}

Feature *derive_form(const Description *description, const Battle *battle, guint32 shape)
{
    /* It is laid in the middle of a table that is too large to cut it. */
    Battle vast = *battle;
    vast.width_mm = vast.depth_mm = LIMIT_TABLE_MAX_MM;
    g_autoptr(Report) unheard = report_new();
    g_autoptr(GPtrArray) features = features_new();
    Description laid = *description;
    laid.features = features;
    laid.laid = laid.shaped = true;
    laid.at = box_centre(battle_bounds(&vast));
    laid.angle_deg = 0;
    laid.shape = description->layer_count > 1 ? derive_good_shape(description, battle, shape) : shape;
    derive_features(unheard, &laid, &vast);
    Feature *form = features->len ? g_ptr_array_steal_index(features, 0) : NULL;
    if (form)
        feature_move(form, (Pose){point_scale(form->mark, -1), 0});
    return form;
}
