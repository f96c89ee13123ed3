/* The piece is settled first, layers and all, and then tried at each spot: one that the club owns, a standard hill, or
 * new shapes of falling size. */
#include "place/spot.h"

#include "place/owned.h"
#include "place/passes.h"
#include "table/derive_areas.h"

/* A flat feature claims this share of its size when it is laid, and grows once every piece is down. */
#define CLAIM_SHARE 0.55
#define LEAST_FLAT_MM 45.0
#define FILL_SHARE 0.35   /* of a region, that the boxes round an entry's pieces can be expected to fill */
#define COUNT_SQUEEZE 0.8 /* of their size that they keep after each try that ran out of room */

/* How much of a piece must be upon its host. */
typedef enum { FOOTING_TOP, FOOTING_WHOLE, FOOTING_MARK, FOOTING_COUNT } Footing;

typedef struct {
    Ground *ground;
    const Request *request;
    const Terrain *terrain; /* the request's */
    const GArray *spots;
    Random *random;
    int layers; /* 0 for a flat piece */
    bool cramped, pushy;
    bool level;  /* as for a Claimant */
    bool pliant; /* its outline is ours to fit to a neighbour */
    Footing footing;
} Search;

static Feature *make_feature(const Search *search, const Stack *piece, Pose pose, Path *outline)
{
    Feature *feature = feature_new(search->terrain);
    feature->outline = outline;
    feature->mark = pose.at;
    feature->angle_deg = angle_to_keep(pose.angle);
    feature->art_seed = shape_seed(search->random);
    if (search->layers)
        feature->stack = stack_moved(piece, pose);
    for (int i = 0; i < feature->stack.count; i++)
        path_round(feature->stack.layers[i]);
    if (terrain_has(search->terrain, TRAIT_ENCLOSES)) {
        const Box extent = path_bounds(piece->layers[0]);
        feature->path = path_moved(&(Path){(Point[]){{extent.x0, 0}, {extent.x1, 0}}, 2, 0}, pose);
        path_round(feature->path);
        feature->width_mm = round(box_height(extent) * 100) / 100;
    }
    owned_take(search->ground, feature, -1, 0);
    return feature;
}

static bool has_footing(const Search *search, const Feature *host, const Path *outline, Point mark)
{
    if (search->request->description->along)
        return true;
    if (feature_has(host, TRAIT_LINEAR) || search->footing == FOOTING_MARK)
        return ring_contains(host->outline, mark);
    const Path *ground = search->footing == FOOTING_TOP && host->stack.count ? stack_top(&host->stack) : host->outline;
    for (int i = 0; i < outline->count; i++)
        if (!ring_contains(ground, outline->at[i]))
            return false;
    return true;
}

/* Where its origin may lie for all of it to be in the box. */
static Box origins_within(Box box, Box bounds)
{
    return (Box){box.x0 - bounds.x0, box.y0 - bounds.y0, box.x1 - bounds.x1, box.y1 - bounds.y1};
}

/* Slides the piece in from the edges of the table and of its region, and gives its outline if it then covers the token
 * and is clear. */
static Path *fit(const Search *search, const Path *bottom, Pose *pose, bool fixed, const Spot *spot)
{
    const Ground *ground = search->ground;
    const Description *description = search->request->description;
    effort_spend(&ground->effort, WORK_FIT);
    const Box allowed = box_grow(ground->bounds, fixed && search->terrain->passable ? -0.1 : -EDGE_MARGIN_MM);
    g_autoptr(Path) turned = path_moved(bottom, (Pose){{0, 0}, pose->angle});
    const Box origins = origins_within(allowed, path_bounds(turned));
    if (box_width(origins) < 0 || box_height(origins) < 0)
        return NULL;
    if (spot->host && description && description->along)
        pose->at = pose_apply(*pose, (Point){0, 2 * PIN_MARGIN_MM - path_bounds(bottom).y0});
    const Claimant claimant = {
        search->request,          .host = spot->host,     .abuts = spot->abuts ? spot->neighbour : NULL,
        .astride = spot->astride, .pushy = search->pushy, .level = search->level};
    const bool beside = spot->neighbour && !spot->astride;
    const double gap = beside ? MAX(0, ground_gap(ground, &claimant, spot->neighbour)) : 0;
    if (beside)
        pose->at = neighbour_approach(spot, turned, gap);
    const Point wanted = pose->at;
    const Box region =
        description ? origins_within(box_overlap(description->region, allowed), path_bounds(turned)) : origins;
    pose->at = point_round(
        box_clamp(origins, box_width(region) < 0 || box_height(region) < 0 ? wanted : box_clamp(region, wanted)));
    g_autoptr(Path) outline = path_moved(bottom, *pose);
    if (beside && search->pliant && point_distance(pose->at, wanted) < 1 &&
        !neighbour_square_up(spot, outline, pose, gap,
                             description ? box_overlap(description->region, allowed) : allowed))
        return NULL;
    path_round(outline);
    if (spot->neighbour && !neighbour_is_close(spot, outline, pose->at))
        return NULL;
    if (fixed && ring_depth(outline, spot->pose.at) < MIN(12, box_depth(allowed, spot->pose.at) / 2) + 0.01)
        return NULL;
    if (description && box_depth(description->region, pose->at) < 0)
        return NULL;
    if (spot->host && (point_distance(pose->at, wanted) > 1 || !has_footing(search, spot->host, outline, pose->at)))
        return NULL;
    return !ground_is_free(ground, &claimant, outline) || !ring_is_valid(outline) ? NULL : g_steal_pointer(&outline);
}

/* A token whose place is given stays where it is, so its piece shuffles about over it instead. */
static Pose shuffle_over(const Search *search, const Path *bottom, Pose token, int try)
{
    const bool end_for_end = terrain_has(search->terrain, TRAIT_WINDWARD)
                                 ? sin(radians(search->ground->table->wind_deg) - token.angle) < 0
                                 : try % 2;
    const Pose pose = {token.at, token.angle + (end_for_end ? G_PI : 0)};
    const Point aside = bottom->at[random_below(search->random, bottom->count)];
    return (Pose){pose_apply(pose, point_scale(aside, try < 2 ? 0 : -0.045 * try)), pose.angle};
}

/* Whether it should face the enemy, and does not. An author's own `angle` stands. */
static bool faces_away(const Search *search, Pose pose)
{
    const Request *request = search->request;
    return terrain_has(search->terrain, TRAIT_FACES) && !(request->description && request->turned) &&
           point_cross(point_heading(pose.angle), table_way_to_enemy(search->ground->table, request->owner, pose.at)) <
               0;
}

/* Tries the best `most_spots` spots. */
static Claim *try_piece(const Search *search, const Stack *piece, int most_spots)
{
    const bool fixed = search->request->laid;
    const int count = LENGTH(search->spots), tries = fixed ? 20 : MIN(most_spots, count);
    for (int try = 0; try < tries; try++) {
        const Spot *spot = &g_array_index(search->spots, Spot, try % count);
        const bool shuffles = fixed || (search->request->turned && !search->request->description);
        Pose pose = shuffles ? shuffle_over(search, piece->layers[0], spot->pose, fixed ? try : 0) : spot->pose;
        pose.angle += faces_away(search, pose) ? G_PI : 0;
        Path *outline = fit(search, piece->layers[0], &pose, fixed, spot);
        if (!outline)
            continue;
        ground_move_token(search->ground, search->request, pose);
        Claim *claim = ground_add(search->ground, search->request, make_feature(search, piece, pose, outline));
        claim->feature->host = spot->host;
        return claim;
    }
    return NULL;
}

static bool try_owned(const Search *search)
{
    const int count = owned_entries(search->ground), first = count ? random_below(search->random, count) : 0;
    enum { MOST_HASTY_MISSES = 2 };
    int misses = 0;
    Point too_large = {HUGE_VAL, HUGE_VAL}; /* the last piece that found no room */
    for (int i = 0; i < count; i++) {
        const int entry = (first + i) % count;
        const Owned *owned = owned_at(search->ground, entry);
        if (owned->terrain != search->terrain || owned_spare(search->ground, search->request, entry) < 1 ||
            (owned->length_mm > too_large.x && owned->width_mm >= too_large.y))
            continue;
        effort_spend(&search->ground->effort, (gint64)WORK_LAYER * MAX(1, search->layers));
        g_auto(Stack) piece = derive_owned(owned, search->layers, search->ground->table->battle.ledge_mm);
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

/* On the table already, or wanted for a later entry of `features`. */
static bool hill_is_used(const Ground *ground, const StandardHill *hill)
{
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request->description && request->description->hill &&
            g_str_equal(request->description->hill->letter, hill->letter))
            return true;
    return letter_is_taken(ground->table, hill->letter);
}

static bool try_standard(const Search *search, double size)
{
    const GPtrArray *hills = standard_hills();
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

/* Of its bottom layer. */
static Point new_size(const Search *search, double size, int layers)
{
    const Terrain *terrain = search->terrain;
    if (terrain_has(terrain, TRAIT_ENCLOSES))
        return (Point){MAX(terrain->length_mm * size, LEAST_FLAT_MM), terrain->width_mm};
    if (terrain_has(terrain, TRAIT_RIGID)) /* a building is no larger on a large table */
        return point_scale((Point){terrain->length_mm, terrain->width_mm},
                           clamp(size, MIN(1, LEAST_FLAT_MM / terrain->width_mm), 1));
    const double ledge = search->ground->table->battle.ledge_mm, stretch = random_between(search->random, 0.9, 1.2);
    const double least_width = layers > 1 ? (2 * ledge + 30) * (terrain_has(terrain, TRAIT_GRADED) ? 1.4 : 1.7)
                               : layers   ? 60
                                          : LEAST_FLAT_MM;
    const double width = MAX(terrain->width_mm * size / stretch, least_width);
    /* A large dune is a chain of crescents, not one swollen one. */
    const double chain = terrain_has(terrain, TRAIT_WINDWARD) && size > 1.25 ? 1.22 : 1;
    const double foot = layers == MOST_LAYERS ? 2.2 * ledge : 0; /* the terrain's size is its body's */
    return (Point){MAX(terrain->length_mm * size * stretch, 1.3 * width) * chain + foot,
                   MAX(width / sqrt(chain), least_width) + foot};
}

static bool try_new(const Search *search, double size)
{
    static const double SHARES[] = {1, 0.85, 0.7, 0.55, 0.4, 0.28, 0.15, 0.15};
    const Description *description = search->request->description;
    const bool grows = terrain_has(search->terrain, TRAIT_GROWS) && !description;
    for (int i = search->cramped ? COUNT_OF(SHARES) - 1 : 0; i < COUNT_OF(SHARES);
         i = effort_next(&search->ground->effort, i, COUNT_OF(SHARES))) {
        /* Where the rules allow a choice of heights, a cramped piece is lower. */
        const int layers = description && description->layer_count
                               ? search->layers
                               : MAX(search->terrain->least_layers, search->layers - i / 2);
        const Point extent = new_size(search, size * SHARES[i] * (grows ? CLAIM_SHARE : 1), layers);
        const guint32 shape = description && description->shaped ? description->shape : shape_seed(search->random);
        effort_spend(&search->ground->effort, (gint64)WORK_LAYER * MAX(1, layers));
        g_auto(Stack) piece =
            stack_of_size(search->terrain->shape, extent, layers, search->ground->table->battle.ledge_mm, shape);
        /* A small stack is nearly round, and may come out longest across its card. */
        const bool sound = piece.count >= layers && (description || lies_along_token(piece.layers[0], 0));
        Claim *claim = sound ? try_piece(search, &piece, 10 << i) : NULL;
        if (claim) {
            claim->settled = !grows;
            claim->feature->art_seed = shape; /* so that a pin can give the shape by its number */
            claim->feature->shrunk = SHARES[i] < 0.5 && !description;
            return true;
        }
    }
    return false;
}

/* The piece or size that `features` gives. */
static bool try_described(const Search *search)
{
    const Description *description = search->request->description;
    const Battle *battle = &search->ground->table->battle;
    const guint32 shape =
        description->shaped ? description->shape : derive_good_shape(description, battle, shape_seed(search->random));
    effort_spend(&search->ground->effort, (gint64)WORK_LAYER * 3 * MAX(1, search->layers));
    g_auto(Stack) piece = derive_piece(description, battle, shape);
    const Claim *claim = try_piece(search, &piece, G_MAXINT);
    if (!claim)
        return false;
    claim->feature->art_seed = shape;
    if (description->hill)
        g_strlcpy(claim->feature->piece, description->hill->letter, sizeof claim->feature->piece);
    claim->feature->owned = description->owned ? description->owned->name : NULL;
    claim->feature->owned_count = 1;
    owned_take_named(search->ground, claim->feature);
    return true;
}

/* The largest scale at which all of an entry's pieces are likely to fit their region or host. */
static double scale_to_fit(const Search *search)
{
    const Description *description = search->request->description;
    const Feature *host = description->along ? NULL : g_array_index(search->spots, Spot, 0).host;
    const double room = host && !feature_has(host, TRAIT_LINEAR)
                            ? fabs(ring_area(host->outline))
                            : box_width(description->region) * box_height(description->region);
    return sqrt(FILL_SHARE * room / description->count / search->terrain->length_mm / search->terrain->width_mm) *
           pow(COUNT_SQUEEZE, search->ground->effort.squeeze);
}

static bool try_any(const Search *search, double size)
{
    const Ground *ground = search->ground;
    const Description *description = search->request->description;
    if (description &&
        (description->length_mm > 0 || description->width_mm > 0 || description->hill || description->owned))
        return try_described(search);
    if (try_owned(search))
        return true;
    /* The standard hills cannot shrink to meet a count. */
    const bool standard = terrain_has(search->terrain, TRAIT_STANDARD) &&
                          ground->preferences->hills == HILLS_STANDARD &&
                          !(description && (description->shaped || ground->effort.squeeze > 1));
    Search anew = *search;
    const bool plot = terrain_has(search->terrain, TRAIT_BUILT) && terrain_has(search->terrain, TRAIT_ANGULAR) &&
                      !terrain_has(search->terrain, TRAIT_RIGID | TRAIT_STACKED);
    anew.pliant = plot && !search->request->turned && !(description && description->shaped);
    return !search->request->owned_only && ((standard && try_standard(search, size)) || try_new(&anew, size));
}

bool lay_area(Ground *ground, const Request *request, const GArray *spots, bool cramped, Random *random)
{
    const Terrain *terrain = request->terrain;
    const Description *description = request->description;
    /* However large the table, a stacked piece must still be cut from a cardboard box. */
    const double bulk = terrain_has(terrain, TRAIT_GRADED) ? battle_bulk(ground->task->battle) : 1;
    double size = MIN(ground->scale * bulk, terrain->most_layers ? 1.4 : HUGE_VAL) * random_between(random, 0.8, 1.2);
    /* The larger the piece, the likelier it is to be tall. */
    const double tallness = clamp(random_between(random, -0.3, 0.55) + 0.4 * size, 0, 0.99);
    const int layers = terrain->least_layers + (int)(tallness * (terrain->most_layers - terrain->least_layers + 1));
    Search search = {ground, request, terrain, spots, random, .cramped = cramped};
    search.layers = description && description->layer_count ? description->layer_count : layers;
    if (description)
        size = MIN(terrain_has(terrain, TRAIT_RIGID) ? 1 : size, scale_to_fit(&search));

    /* A hill, a bog or a plot sits better on one level, if there is room for it there. */
    search.level = terrain_has(terrain, TRAIT_STACKED | TRAIT_SPRING | TRAIT_BUILT) && ground->levels->len;
    if (search.level && try_any(&search, size))
        return true;
    search.level = false;

    /* A piece whose place is given may push in, and one upon a host may overhang it, once it has tried not to. */
    const int rounds = request->laid ? 2 : description && description->host && !description->along ? FOOTING_COUNT : 1;
    for (int round = 0; round < rounds; round++) {
        search.pushy = round && request->laid;
        search.footing = (Footing)round;
        if (try_any(&search, size))
            return true;
    }
    return false;
}
