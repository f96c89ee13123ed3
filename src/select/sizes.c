/* How large a method's pieces are, and which of them the players own already. */
#include "select/run.h"

/* A terrain's own size suits a card, which stands for a stretch of country. A method's pieces are loose scenery. */
#define LONGEST_USUAL_MM MM_PER_FOOT
#define LONGEST_USUAL_SHARE 0.3 /* of the table's depth */
#define SHORTEST_USUAL 0.6      /* of that longest */

static const Range CELL_SHARE = {0.5, 0.8}; /* of the side of its cell, that a line with no size is long */

#define OWNED_SLACK_MM 13.0 /* by which a bought piece may miss a size */
#define LEAST_TOP_MM 45.0   /* across the top of a stack */

/* That leaves room for its layers. A crag's clefts take more than a hill's combes. 0 for a single layer. */
static double least_width(const MethodRun *run, const Terrain *terrain)
{
    const double ledges = 2 * run->battle->ledge_mm * (terrain->least_layers - 1);
    return ledges > 0 ? (terrain_has(terrain, TRAIT_GRADED) ? 1.6 : 2.6) * LEAST_TOP_MM + ledges : 0;
}

static SizeRange usual_size(const MethodRun *run, const Pick *pick)
{
    const Terrain *terrain = pick_terrain(pick);
    Box cell;
    if (method_routes(terrain) && !method_sizes(run->scenario->rules, terrain) && pick_cell(pick) &&
        method_region_box(pick_cell(pick), run->battle, pick->owner, &cell)) {
        const double side = MIN(box_width(cell), box_height(cell));
        return (SizeRange){.length_mm = {CELL_SHARE.least * side, CELL_SHARE.most * side}};
    }
    const double shortest = length_to_tape(1.2 * least_width(run, terrain), run->battle->units),
                 longest = fmax(shortest, fmin(terrain->length_mm,
                                               fmin(LONGEST_USUAL_MM, LONGEST_USUAL_SHARE * run->battle->depth_mm)));
    if (terrain->own_size || terrain_has(terrain, TRAIT_RIGID))
        return (SizeRange){{terrain->length_mm, terrain->length_mm},
                           .width_mm = {terrain->width_mm, terrain->width_mm}};
    return (SizeRange){.length_mm = {MAX(shortest, SHORTEST_USUAL * longest), longest}};
}

static bool admits(const SizeRange *size, Point extent, double slack)
{
    return extent.x >= size->length_mm.least - slack && extent.x <= size->length_mm.most + slack &&
           (size->width_mm.most == 0 ||
            (extent.y >= size->width_mm.least - slack && extent.y <= size->width_mm.most + slack));
}

/* The rows of a size that is a free choice; else NULL. */
static const GArray *choices_of(const Term *size)
{
    return size && size->lookup && size->lookup->kind == LOOKUP_PICK ? size->lookup->rows : NULL;
}

/* Whether it is a size that the term might have given. Players with a choice take what they have. */
static bool could_be(const Term *size, const SizeRange *thrown, Point extent)
{
    if (!choices_of(size))
        return admits(thrown, extent, OWNED_SLACK_MM);
    FOR_EACH_IN (const LookupRow, row, size->lookup->rows)
        if (admits(row->result->kind == TERM_SIZE ? &row->result->size : thrown, extent, OWNED_SLACK_MM))
            return true;
    return false;
}

bool size_could_give(const Term *size, Point extent, int depth)
{
    if (size->kind != TERM_LOOKUP)
        return size->kind != TERM_SIZE || (!size->size.outline && admits(&size->size, extent, OWNED_SLACK_MM));
    FOR_EACH_IN (const LookupRow, row, size->lookup->rows)
        if (depth > 0 && (size->lookup->kind != LOOKUP_COLUMN || row->faces.has[size->lookup->columns->choice]) &&
            size_could_give(row->result, extent, depth - 1))
            return true;
    return false;
}

/* How many of the club's piece it takes: one, or for a river or road as many lengths as it is long. */
static int count_taken(const Description *piece)
{
    return method_routes(piece->terrain) ? (int)lround(piece->length_mm / piece->owned->length_mm) : 1;
}

int run_owned_left(const MethodRun *run, const Owned *owned)
{
    int left = owned->count;
    FOR_EACH_IN (const Pick, pick, run->picks)
        left -= pick->siting->piece->owned == owned ? run_copies(run) * count_taken(pick->siting->piece) : 0;
    FOR_EACH (const Description, description, run->scenario->features)
        left -= description->owned == owned && description->pin.origin != ORIGIN_COUNTED
                    ? description->count * run_copies(run)
                    : 0;
    return run->scenario->redraw ? left - left % run_copies(run) : left; /* an odd one would have an unowned twin */
}

static const Owned *find_owned(MethodRun *run, const Terrain *terrain, const Term *size, const SizeRange *thrown)
{
    const GArray *collection = run->scenario->preferences.collection;
    const Owned *chosen = NULL;
    for (int i = 0, seen = 0; collection && i < LENGTH(collection); i++) {
        const Owned *owned = &g_array_index(collection, Owned, i);
        if (terrain_serves(owned->terrain, terrain) && run_owned_left(run, owned) > 0 &&
            (!size || could_be(size, thrown, (Point){owned->length_mm, owned->width_mm})) &&
            random_below(&run->random, ++seen) == 0)
            chosen = owned;
    }
    return chosen;
}

/* Makes a river or road of the club's lengths, if some of them add up to a size in the range. */
static void join_lengths(const MethodRun *run, Description *piece, const SizeRange *range)
{
    const GArray *collection = run->scenario->preferences.collection;
    const double wanted = piece->length_mm;
    double least = HUGE_VAL;
    for (int i = 0; collection && i < LENGTH(collection); i++) {
        const Owned *owned = &g_array_index(collection, Owned, i);
        const int most = owned->terrain == piece->terrain ? run_owned_left(run, owned) / run_copies(run) : 0;
        for (int count = 1; count <= most && count * owned->length_mm <= range->length_mm.most + OWNED_SLACK_MM;
             count++) {
            const Point extent = {count * owned->length_mm, owned->width_mm};
            if (!admits(range, extent, OWNED_SLACK_MM) || fabs(extent.x - wanted) >= least)
                continue;
            least = fabs(extent.x - wanted);
            piece->owned = owned;
            piece->length_mm = extent.x;
            piece->width_mm = extent.y;
        }
    }
}

static bool is_taken(const MethodRun *run, const StandardHill *hill)
{
    FOR_EACH_IN (const Pick, pick, run->picks)
        if (pick->siting->piece->hill == hill)
            return true;
    FOR_EACH (const Description, description, run->scenario->features)
        if (description->hill && description->pin.origin != ORIGIN_COUNTED &&
            g_str_equal(description->hill->letter, hill->letter))
            return true;
    return false;
}

static Point extent_of(const StandardHill *hill, int layers)
{
    const Box box = path_bounds(hill->stack.layers[layers < MOST_LAYERS]);
    return (Point){box_width(box), box_height(box)};
}

static const StandardHill *find_standard(MethodRun *run, const SizeRange *size, int layers)
{
    const StandardHill *chosen = NULL;
    int seen = 0;
    FOR_EACH (const StandardHill, hill, standard_hills())
        if (!is_taken(run, hill) && admits(size, extent_of(hill, layers), 1) && random_below(&run->random, ++seen) == 0)
            chosen = hill;
    return chosen;
}

/* A round figure, where the range leaves a choice. */
static double choose_within(MethodRun *run, Range range)
{
    return clamp(length_to_tape(random_between(&run->random, range.least, range.most), run->battle->units), range.least,
                 range.most);
}

static bool has_own_width(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_LINEAR | TRAIT_COASTAL);
}

/* Its terrain's own, unless that would make a short one a blob. */
static double line_width(const Terrain *terrain, double length)
{
    return clamp(length / (terrain_has(terrain, TRAIT_TRAFFIC) ? 2 : 4), 5, terrain->width_mm);
}

static double natural_width(MethodRun *run, const Terrain *terrain, double length)
{
    if (has_own_width(terrain))
        return line_width(terrain, length);
    const double stout = clamp(terrain->width_mm / terrain->length_mm, 0.55, 0.8) * length,
                 least = fmin(length, least_width(run, terrain));
    return choose_within(run, (Range){MAX(0.9 * stout, least), MAX(1.15 * stout, least)});
}

static int choose_layers(MethodRun *run, const Description *piece)
{
    const Terrain *terrain = piece->terrain;
    int layers = terrain->least_layers + random_below(&run->random, terrain->most_layers - terrain->least_layers + 1);
    while (layers > terrain->least_layers && piece->width_mm < 3 * run->battle->ledge_mm * (layers - 1) + LEAST_TOP_MM)
        layers--;
    return layers;
}

/* A player whose piece will not fit chooses a smaller one. */
static void list_smaller(const GArray *choices, const Description *piece, Path *smaller)
{
    for (double limit = piece->length_mm * piece->width_mm - 1;;) {
        Point largest = {0, 0};
        FOR_EACH_IN (const LookupRow, row, choices) {
            const Point extent = {row->result->size.length_mm.least, row->result->size.width_mm.least};
            if (extent.x * extent.y < limit && extent.x * extent.y > largest.x * largest.y)
                largest = extent;
        }
        if (largest.x == 0)
            return;
        path_add(smaller, largest);
        limit = largest.x * largest.y - 1;
    }
}

static void add_least_size(const MethodRun *run, const Pick *pick, const SizeRange *range)
{
    const Description *piece = pick->siting->piece;
    const double length = range->length_mm.least,
                 natural = has_own_width(piece->terrain) ? line_width(piece->terrain, length)
                                                         : fmax(length * fmin(1, piece->width_mm / piece->length_mm),
                                                                fmin(length, least_width(run, piece->terrain)));
    path_add(pick->siting->least_sizes, (Point){length, range->width_mm.most > 0 ? range->width_mm.least : natural});
}

/* The least of the range that it has, and of each other that the player could have chosen. */
static void list_least_sizes(const MethodRun *run, const Pick *pick, const Term *size, const SizeRange *range)
{
    add_least_size(run, pick, range);
    if (!choices_of(size))
        return;
    FOR_EACH_IN (const LookupRow, row, size->lookup->rows)
        if (row->result->kind == TERM_SIZE)
            add_least_size(run, pick, &row->result->size);
}

/* Takes one of the club's pieces or a standard hill, where one suits, and the size is then that piece's. */
static void find_ready_piece(MethodRun *run, Description *piece, const Term *size, const SizeRange *range)
{
    piece->owned = piece->owned ? piece->owned : find_owned(run, piece->terrain, size, range);
    piece->layer_count = choose_layers(run, piece);
    if (!piece->owned && run->scenario->preferences.hills == HILLS_STANDARD &&
        terrain_has(piece->terrain, TRAIT_STANDARD))
        piece->hill = find_standard(run, range, piece->layer_count);
    const Point made = piece->owned  ? (Point){piece->owned->length_mm, piece->owned->width_mm}
                       : piece->hill ? extent_of(piece->hill, piece->layer_count)
                                     : (Point){piece->length_mm, piece->width_mm};
    piece->length_mm = made.x;
    piece->width_mm = made.y;
}

void pick_size(MethodRun *run, Pick *pick, const Term *size, GString *told)
{
    Description *piece = pick->siting->piece;
    const bool crossing = terrain_is_crossing(piece->terrain), must_own = piece->owned || run->scenario->redraw;
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    g_autoptr(GString) dice = g_string_new("");
    run_resolve(run, piece->owned ? NULL : size, results, dice);
    if (crossing && results->len == 0) /* the water gives it its size */
        return;
    const SizeRange range = results->len ? ((const Term *)results->pdata[0])->size : usual_size(run, pick);
    if (dice->len && results->len)
        prose_append(told, ", %s%s", dice->str, range.words.text);
    piece->length_mm = choose_within(run, range.length_mm);
    piece->width_mm = range.width_mm.most > 0 ? choose_within(run, range.width_mm)
                      : crossing              ? 0
                                              : natural_width(run, piece->terrain, piece->length_mm);
    piece->outline = path_copy(range.outline);
    if (piece->outline || crossing) {
        piece->layer_count = choose_layers(run, piece);
        return;
    }
    if (method_routes(piece->terrain) && terrain_has(piece->terrain, TRAIT_LINEAR))
        join_lengths(run, piece, &range);
    else
        find_ready_piece(run, piece, size, &range);
    if (!piece->owned && choices_of(size))
        list_smaller(choices_of(size), piece, pick->siting->smaller);
    if (!piece->owned || !must_own)
        list_least_sizes(run, pick, size, &range);
    const bool fixed = piece->owned || (range.width_mm.most > 0 && range.width_mm.least == range.width_mm.most);
    pick->length_mm = piece->owned || piece->hill ? (Range){piece->length_mm, piece->length_mm} : range.length_mm;
    pick->width_mm = range.width_mm;
    const double narrowest = range.width_mm.most > 0 ? range.width_mm.least : least_width(run, piece->terrain);
    pick->siting->least_share = fixed ? 1 : fmax(range.length_mm.least / piece->length_mm, narrowest / piece->width_mm);
}

double pick_length_mm(const Pick *pick)
{
    const Description *piece = pick->siting->piece;
    return pick->siting->across ? HUGE_VAL : piece->outline ? MAX(piece->length_mm, piece->width_mm) : piece->length_mm;
}

static double area_of(const Description *piece)
{
    return piece->outline ? fabs(ring_area(piece->outline))
                          : shape_fill(piece->terrain->shape) * piece->length_mm * piece->width_mm;
}

static void stretch(const MethodRun *run, const Pick *pick, double factor)
{
    Description *piece = pick->siting->piece;
    const Units units = run->battle->units;
    if (pick->length_mm.least == pick->length_mm.most)
        return;
    const double length =
        clamp(length_to_tape(piece->length_mm * factor, units), pick->length_mm.least, pick->length_mm.most);
    if (pick->width_mm.most == 0 || pick->width_mm.least < pick->width_mm.most)
        pick->siting->least_share *= piece->length_mm / length;
    if (!has_own_width(piece->terrain))
        piece->width_mm = fmax(clamp(least_width(run, piece->terrain), 10, MAX(10, piece->width_mm)),
                               length_to_tape(piece->width_mm * length / piece->length_mm, units));
    if (pick->width_mm.most > 0)
        piece->width_mm = clamp(piece->width_mm, pick->width_mm.least, pick->width_mm.most);
    piece->length_mm = length;
}

void run_cover(MethodRun *run)
{
    enum { ROUNDS = 6 }; /* since some reach the end of their range, and the rest must make up for them */
    FOR_EACH_IN (const Demand, demand, run->method->demands) {
        for (int round = 0; round < ROUNDS && demand->kind == DEMAND_COVER; round++) {
            double area = 0;
            FOR_EACH_IN (const Pick, pick, run->picks)
                if (kinds_have(&demand->of, run->scenario->rules, pick_terrain(pick)))
                    area += run_copies(run) * area_of(pick->siting->piece);
            const double wanted = demand->amount * run->battle->width_mm * run->battle->depth_mm;
            FOR_EACH_IN (const Pick, pick, run->picks)
                if (kinds_have(&demand->of, run->scenario->rules, pick_terrain(pick)))
                    stretch(run, pick, sqrt(wanted / MAX(area, 1)));
        }
    }
}
