/* The piece is settled first, layers and all, and then tried at each spot: one that the club owns, a standard hill, or
 * new shapes of falling size. */
#include "place/areas.h"

#include "place/owned.h"
#include "place/tactics.h"

/* A flat feature claims this share of its size when it is laid, and grows once every piece is down. */
#define CLAIM_SHARE 0.55

typedef struct {
    Ground *ground;
    const Request *request;
    const Terrain *terrain; /* the request's */
    const GArray *spots;
    Random *random;
    int layers; /* 0 for a flat piece */
    bool cramped, pushy;
} Search;

static Feature *make_feature(const Search *search, const Stack *piece, Pose pose, Path *outline)
{
    Feature *feature = feature_new(search->terrain);
    feature->outline = outline;
    feature->mark = pose.at;
    feature->angle_deg = angle_to_keep(pose.angle);
    feature->art_seed = random_next(search->random);
    if (search->layers)
        feature->stack = stack_moved(piece, pose);
    for (int i = 0; i < feature->stack.count; i++)
        path_round(feature->stack.layers[i]);
    owned_take(search->ground, feature, -1, 0);
    return feature;
}

/* Slides the piece in from the table's edges, and gives its outline if it then covers the token and is clear. */
static Path *fit(const Search *search, const Path *bottom, Pose *pose, bool fixed, Point token)
{
    const Ground *ground = search->ground;
    effort_spend(&ground->effort, WORK_FIT);
    const Box allowed = box_grow(ground->bounds, fixed && search->terrain->passable ? -0.1 : -EDGE_MARGIN_MM);
    g_autoptr(Path) turned = path_moved(bottom, (Pose){{0, 0}, pose->angle});
    const Box bounds = path_bounds(turned);
    const Box origins = {allowed.x0 - bounds.x0, allowed.y0 - bounds.y0, allowed.x1 - bounds.x1,
                         allowed.y1 - bounds.y1};
    if (box_width(origins) < 0 || box_height(origins) < 0)
        return NULL;
    pose->at = point_round(box_clamp(origins, pose->at));
    g_autoptr(Path) outline = path_moved(bottom, *pose);
    path_round(outline);
    if (fixed && ring_depth(outline, token) < MIN(12, box_depth(allowed, token) / 2) + 0.01)
        return NULL;
    const Claimant claimant = {.request = search->request, .pushy = search->pushy};
    return ground_obstacle(ground, &claimant, outline) || !ring_is_valid(outline) ? NULL : g_steal_pointer(&outline);
}

/* A token whose place is given stays where it is, so its piece shuffles about over it instead. */
static Pose shuffle_over(const Search *search, const Path *bottom, Pose token, int try)
{
    const bool end_for_end = search->terrain->shape == SHAPE_CRESCENT
                                 ? sin(radians(search->ground->table->wind_deg) - token.angle) < 0
                                 : try % 2;
    const Pose pose = {token.at, token.angle + (end_for_end ? G_PI : 0)};
    const Point aside = bottom->at[random_below(search->random, bottom->count)];
    return (Pose){pose_apply(pose, point_scale(aside, try < 2 ? 0 : -0.045 * try)), pose.angle};
}

/* Tries the best `most_spots` spots. */
static Claim *try_piece(const Search *search, const Stack *piece, int most_spots)
{
    const bool fixed = search->request->laid;
    const int count = LENGTH(search->spots), tries = fixed ? 20 : MIN(most_spots, count);
    for (int try = 0; try < tries; try++) {
        const Pose spot = g_array_index(search->spots, Spot, try % count).pose;
        Pose pose =
            fixed || search->request->turned ? shuffle_over(search, piece->layers[0], spot, fixed ? try : 0) : spot;
        Path *outline = fit(search, piece->layers[0], &pose, fixed, spot.at);
        if (!outline)
            continue;
        ground_move_token(search->ground, search->request, pose);
        return ground_add(search->ground, search->request, make_feature(search, piece, pose, outline));
    }
    return NULL;
}

/* Moves a stack's origin to the middle of its top layer, where a pin can go through every layer. */
static void centre_on_top(Stack *stack)
{
    const Pose shift = {point_scale(ring_pole(stack_top(stack)), -1), 0};
    for (int i = 0; i < stack->count; i++)
        path_move(stack->layers[i], shift);
}

/* A piece keeps one look from table to table. It exists as it is, so if its top would be too small to stand on, it has
 * fewer layers; and failing that, a narrower ledge. */
static Stack owned_piece(const Search *search, const Owned *owned)
{
    const Shape shape = search->terrain->shape;
    const int least = MAX(1, search->terrain->least_layers);
    const double ledge = search->ground->table->battle.ledge_mm;
    effort_spend(&search->ground->effort, (gint64)WORK_LAYER * MAX(1, search->layers));
    g_autoptr(Path) bottom = shape_outline(shape, owned->length_mm, owned->width_mm, g_str_hash(owned->name));
    for (int layers = search->layers; layers >= least; layers--) {
        Stack piece = stack_from_bottom(bottom, layers, ledge, shape);
        if (piece.count == layers && owned->width_mm >= 2 * layers * ledge)
            return piece;
        stack_clear(&piece);
    }
    return stack_from_bottom(bottom, least, MIN(ledge, owned->width_mm / (3 * least)), shape);
}

static bool try_owned(const Search *search)
{
    const GArray *collection = search->ground->preferences->collection;
    const int count = collection ? LENGTH(collection) : 0, first = count ? random_below(search->random, count) : 0;
    enum { MOST_HASTY_MISSES = 2 };
    int misses = 0;
    Point too_large = {HUGE_VAL, HUGE_VAL}; /* the last piece that found no room */
    for (int i = 0; i < count; i++) {
        const int entry = (first + i) % count;
        const Owned *owned = &g_array_index(collection, Owned, entry);
        if (owned->terrain != search->terrain || owned_left(search->ground, entry) < 1 ||
            (owned->length_mm > too_large.x && owned->width_mm >= too_large.y))
            continue;
        g_auto(Stack) piece = owned_piece(search, owned);
        if (search->layers)
            centre_on_top(&piece);
        const Claim *claim = try_piece(search, &piece, G_MAXINT);
        if (claim) {
            owned_take(search->ground, claim->feature, entry, 1);
            return true;
        }
        too_large = (Point){owned->length_mm, owned->width_mm};
        if (effort_is_hasty(&search->ground->effort) && ++misses == MOST_HASTY_MISSES)
            break;
    }
    return false;
}

static bool hill_is_used(const Ground *ground, const StandardHill *hill)
{
    FOR_EACH (const Feature, feature, ground->table->features)
        if (g_str_equal(feature->piece, hill->letter))
            return true;
    return false;
}

static bool try_standard(const Search *search, double size)
{
    const GPtrArray *hills = search->ground->standard_hills;
    const double wanted_area = 0.65 * search->terrain->length_mm * search->terrain->width_mm * size * size;
    int largest = 0;
    while (largest + 1 < LENGTH(hills) &&
           ring_area(((const StandardHill *)hills->pdata[largest + 1])->stack.layers[1]) < wanted_area * 1.12)
        largest++;
    /* Down from the size wanted at the good spots; then every hill at any spot, smallest first. Where it is cramped,
     * only the very smallest. */
    for (int turn = search->cramped ? 0 : -largest - 1; turn < (search->cramped ? 1 : LENGTH(hills)); turn++) {
        const StandardHill *hill = hills->pdata[turn < 0 ? -turn - 1 : turn];
        if (hill_is_used(search->ground, hill))
            continue;
        g_auto(Stack) piece = standard_hill_stack(hill, search->layers, search->ground->table->battle.ledge_mm);
        const Claim *claim = piece.count == search->layers && ring_contains(stack_top(&piece), (Point){0, 0})
                                 ? try_piece(search, &piece, turn < 0 ? 12 : G_MAXINT)
                                 : NULL;
        if (claim) {
            g_strlcpy(claim->feature->piece, hill->letter, sizeof claim->feature->piece);
            return true;
        }
    }
    return false;
}

/* The piece has no layers if the shape came out too thin for its crown. */
static Stack new_piece(const Search *search, double size, int layers)
{
    const Terrain *terrain = search->terrain;
    const double ledge = search->ground->table->battle.ledge_mm, stretch = random_between(search->random, 0.9, 1.2);
    const double least_width = layers > 1 ? (2 * ledge + 30) * (terrain->shape == SHAPE_HILL ? 1.4 : 1.7)
                               : layers   ? 60
                                          : 45;
    const double width = MAX(terrain->width_mm * size / stretch, least_width);
    /* A large dune is a chain of crescents, not one swollen one. */
    const double chain = terrain->shape == SHAPE_CRESCENT && size > 1.25 ? 1.22 : 1;
    const double length = MAX(terrain->length_mm * size * stretch, 1.3 * width) * chain;
    effort_spend(&search->ground->effort, (gint64)WORK_LAYER * MAX(1, layers));
    g_autoptr(Path) body =
        shape_outline(terrain->shape, length, MAX(width / sqrt(chain), least_width), random_next(search->random));
    Stack piece = stack_from_body(body, MAX(1, layers), ledge, terrain->shape);
    if (piece.count < layers)
        stack_clear(&piece);
    else if (layers)
        centre_on_top(&piece);
    return piece;
}

static bool try_new(const Search *search, double size)
{
    static const double SHARES[] = {1, 0.85, 0.7, 0.55, 0.4, 0.28, 0.15, 0.15};
    const bool grows = shape_grows(search->terrain->shape);
    for (int i = search->cramped ? COUNT_OF(SHARES) - 1 : 0; i < COUNT_OF(SHARES);
         i = effort_next(&search->ground->effort, i, COUNT_OF(SHARES))) {
        /* Where the rules allow a choice of heights, a cramped piece is lower. */
        const int layers = MAX(search->terrain->least_layers, search->layers - i / 2);
        g_auto(Stack) piece = new_piece(search, size * SHARES[i] * (grows ? CLAIM_SHARE : 1), layers);
        Claim *claim = piece.count ? try_piece(search, &piece, 10 << i) : NULL;
        if (claim) {
            claim->settled = !grows;
            claim->feature->shrunk = SHARES[i] < 0.5;
            return true;
        }
    }
    return false;
}

bool lay_area(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random)
{
    const Terrain *terrain = request->terrain;
    /* However large the table, a stacked piece must still be cut from a cardboard box. */
    const double size = MIN(ground->scale, terrain->most_layers ? 1.4 : HUGE_VAL) * random_between(random, 0.8, 1.2);
    /* The larger the piece, the likelier it is to be tall. */
    const double tallness = clamp(random_between(random, -0.3, 0.55) + 0.4 * size, 0, 0.99);
    Search search = {
        ground,  request, terrain,
        spots,   random,  terrain->least_layers + (int)(tallness * (terrain->most_layers - terrain->least_layers + 1)),
        cramped, false};
    const bool fixed = request->laid;
    for (int round = 0; round <= fixed; round++) {
        search.pushy = round;
        if (try_owned(&search))
            return true;
        if (request->owned_only)
            return false;
        if ((terrain->shape == SHAPE_HILL && !ground->preferences->unique_hills && try_standard(&search, size)) ||
            try_new(&search, size))
            return true;
    }
    return false;
}
