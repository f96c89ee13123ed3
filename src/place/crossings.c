/* Roads get a crossing wherever they meet water. Then the dry ground is cut into its separate banks, and fords are
 * added until every bank that matters is joined to the rest. */
#include "place/crossings.h"

#include "base/words.h"
#include "geom/curve.h"
#include "geom/offset.h"
#include "table/symmetry.h"

enum { SITES_ON_A_RIVER = 36 };

#define FORD_WIDTH_MM (3 * MM_PER_INCH)
#define BRIDGE_WIDTH_MM (2 * MM_PER_INCH) /* where no road gives it one */
#define LANDING_MM 14.0                   /* how far a crossing reaches on to each bank */
#define LEAST_BANK_MM2 40000.0            /* under half a square foot, for a margin on the promised one */
#define LONG_RIVER_MM 1600.0              /* a river gets one crossing for each such length, or part of one */

/* The banks, and the crossings that join them so far. */
typedef struct {
    Ground *ground;
    GPtrArray *banks; /* of PathIndex: the outer rings of the dry ground, largest first */
    int *joined;      /* for each bank, another in its group; a group's leader points to itself */
    GPtrArray *built; /* the description of each crossing that was asked for */
} Network;

/* A ford that could be made. */
typedef struct {
    const Feature *river;
    Point ends[2];
    int banks[2];
    double merit;
} Site;

static bool is_barrier(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_CHANNEL) && terrain_is_closed(terrain);
}

/* The depth into the nearest closed ground, or the nearest river only; negative outside, and from −range to range. */
static double closed_depth(const Ground *ground, Point point, double range, bool (*counts)(const Terrain *))
{
    double depth = -range;
    FOR_EACH (const Claim, claim, ground->claims) {
        if (claim->feature && counts(claim->terrain) && box_depth(claim->bounds, point) > -range) {
            const double own = index_depth(claim->rim, point, range);
            depth = MAX(depth, own);
        }
    }
    return depth;
}

/* The bank that holds a dry point, or −1. An island lies inside a larger bank's outer ring, so the smallest wins. */
static int bank_at(const Network *network, Point point)
{
    if (closed_depth(network->ground, point, 1, terrain_is_closed) > -1)
        return -1;
    int bank = LENGTH(network->banks) - 1;
    while (bank >= 0 && !index_contains(network->banks->pdata[bank], point))
        bank--;
    return bank;
}

static int group_of(const Network *network, int bank)
{
    while (network->joined[bank] != bank)
        bank = network->joined[bank];
    return bank;
}

/* Whether it has a position: from `features`, or as a method's orders have settled it. */
static bool is_placed(const Network *network, const Request *request)
{
    return request->siting ? !ground_outcome(network->ground, request)->reason : request->laid;
}

/* NULL if it is off the table, or not valid. */
static Path *outline_along(const Network *network, const Path *way, double width)
{
    g_autoptr(Path) whole = path_band(way, width);
    return whole ? ring_cut_to_keep(whole, network->ground->bounds) : NULL;
}

/* `request` is NULL unless `features` or a method asks for it. */
static bool add_crossing(Network *network, CrossingKind kind, const Path *way, double width, const Request *request)
{
    Path *outline = outline_along(network, way, width);
    if (!outline) { /* a side that is a hair long can fold over when it is rounded */
        g_autoptr(Path) lean = curve_simplify(way, 0.1);
        outline = outline_along(network, lean, width);
    }
    if (!outline)
        return false;
    Crossing crossing = {kind, point_round(path_middle(way).at), angle_to_keep(point_angle(path_chord(way))), outline,
                         .entry = -1};
    if (request) {
        const Description *description = request_description(request);
        crossing.at = is_placed(network, request) ? ground_outcome(network->ground, request)->at : crossing.at;
        crossing.name = description->name;
        crossing.unlabelled = description->unlabelled;
        crossing.entry = description->index;
        g_ptr_array_add(network->built, (void *)description);
    }
    g_array_append_val(network->ground->table->crossings, crossing);
    const int from = bank_at(network, way->at[0]), to = bank_at(network, path_last(way));
    if (from >= 0 && to >= 0)
        network->joined[group_of(network, from)] = group_of(network, to);
    return true;
}

static bool has_crossing(const Table *table, Point at)
{
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        if (ring_depth(crossing->outline, at) > -FORD_WIDTH_MM / 2)
            return true;
    return false;
}

static bool carries_road(const Table *table, const Crossing *crossing)
{
    FOR_EACH (const Feature, road, table->features)
        if (terrain_has(road->terrain, TRAIT_TRAFFIC) && ring_contains(road->outline, crossing->at))
            return true;
    return false;
}

static bool has_no_twin(const Network *network, const Crossing *crossing)
{
    FOR_EACH (const Description, description, network->built)
        if (description->alone && description->index == crossing->entry)
            return true;
    return false;
}

/* One that is given a position may have its middle on the bank. With a margin; 0 for any other. */
static double distance_ashore(const Network *network, const Crossing *crossing)
{
    const double ashore = -closed_depth(network->ground, crossing->at, MM_PER_INCH, is_barrier);
    return crossing->entry >= 0 && ashore > 0 && ashore < MM_PER_INCH ? ashore + 1 : 0;
}

/* Under a symmetry, the image of each crossing gets one too, if there is water there. A road's twin has its own. */
static void lay_twin_crossings(Network *network)
{
    const Table *table = network->ground->table;
    for (int i = 0, count = LENGTH(table->crossings); i < count && table->battle.symmetry != SYMMETRY_NONE; i++) {
        const Crossing crossing = g_array_index(table->crossings, Crossing, i);
        const Point at = symmetry_image(&table->battle, crossing.at);
        const double slack = distance_ashore(network, &crossing);
        if (has_no_twin(network, &crossing) || carries_road(table, &crossing) || has_crossing(table, at) ||
            closed_depth(network->ground, at, slack + 1, is_barrier) < -slack)
            continue;
        const Pose pose = {crossing.at, radians(crossing.angle_deg)};
        const Box extent = path_extent(crossing.outline, pose);
        g_autoptr(Path) own = path_moved(&(Path){(Point[]){{extent.x0, 0}, {extent.x1, 0}}, 2, 0}, pose),
                        way = symmetry_path(&table->battle, own);
        add_crossing(network, crossing.kind, way, box_height(extent), NULL);
    }
}

/* A road on its way over water. */
typedef struct {
    const Ground *ground;
    double landing_mm;
} Approach;

static bool is_by_water(Point point, const void *context)
{
    const Approach *approach = context;
    return closed_depth(approach->ground, point, approach->landing_mm + 1, is_barrier) > -approach->landing_mm;
}

static int count_laid(const Network *network, const Request *request)
{
    int count = 0;
    FOR_EACH (const Description, description, network->built)
        count += description == request_description(request);
    return count;
}

/* The ford or bridge that is put on this stretch of road, by its position or by the road's name; or NULL. */
static const Request *given_on(const Network *network, const Feature *road, const Path *way)
{
    const Point middle = box_clamp(network->ground->bounds, path_middle(way).at);
    FOR_EACH_IN (const Request, request, network->ground->task->requests) {
        const Description *description = request_description(request);
        if (request->kind != REQUEST_CROSSING || request->left_out ||
            count_laid(network, request) >= description->count)
            continue;
        if (is_placed(network, request) ? path_distance(way, ground_outcome(network->ground, request)->at, false) <
                                              MAX(road->width_mm, MM_PER_INCH)
                                        : road->name && words_match(road->name, description->host) &&
                                              box_depth(description->region, middle) >= 0)
            return request;
    }
    return NULL;
}

static void carry_road(Network *network, const Feature *road)
{
    const Approach approach = {network->ground, MAX(LANDING_MM, 0.35 * road->width_mm) + 4};
    g_autoptr(GPtrArray) ways = curve_runs(road->path, 10, is_by_water, &approach);
    FOR_EACH (const Path, way, ways) {
        g_autoptr(Path) steps = curve_resample(way, 3, false);
        bool wet = false;
        for (int i = 0; i < steps->count && !wet; i++)
            wet = closed_depth(network->ground, steps->at[i], 6, is_barrier) > -5;
        const Request *given = given_on(network, road, way);
        const bool placed = given && is_placed(network, given);
        if (!wet || (placed && (given->turned || request_description(given)->length_mm > 0)))
            continue;
        const CrossingKind kind = given ? request_description(given)->crossing : road->terrain->crossing;
        const double width = kind == CROSSING_FORD ? MAX(road->width_mm, 0.8 * FORD_WIDTH_MM) : road->width_mm + 10;
        /* One that is given takes the road's line, but lies where it is told to. */
        g_autoptr(Path) moved = path_moved(
            way, (Pose){placed && !given->siting ? point_sub(given->at, path_middle(way).at) : (Point){0, 0}, 0});
        add_crossing(network, kind, moved, width, given);
    }
}

Point crossing_landing(const Feature *river, Point at, Point out)
{
    double span = 0.3 * river->width_mm;
    while (span < 2 * river->width_mm && ring_contains(river->outline, point_step(at, out, span)))
        span += 0.1 * river->width_mm;
    return point_step(at, out, span + LANDING_MM);
}

double crossing_width(const Description *description)
{
    return description->width_mm > 0                ? description->width_mm
           : description->crossing == CROSSING_FORD ? FORD_WIDTH_MM
                                                    : BRIDGE_WIDTH_MM;
}

/* One with a position, that no road has taken. It lies square across the nearest watercourse. */
static void lay_given(Network *network, const Request *request)
{
    const Description *description = request_description(request);
    const Outcome *token = ground_outcome(network->ground, request);
    const Feature *river = features_channel_at(network->ground->table->features, token->at);
    const Pose middle = river ? path_nearest(river->path, token->at, false) : (Pose){token->at, -G_PI / 2};
    const Point out =
        point_heading(request->turned || request->siting ? radians(token->angle_deg) : middle.angle + G_PI / 2);
    double half = description->length_mm > 0 ? description->length_mm / 2 : river ? 0 : FORD_WIDTH_MM / 2;
    for (int side = -1; side <= 1 && river && description->length_mm == 0; side += 2)
        half = fmax(
            half,
            side * point_dot(point_sub(crossing_landing(river, middle.at, point_scale(out, side)), token->at), out));
    const Path way = {(Point[]){point_step(token->at, out, -half), point_step(token->at, out, half)}, 2, 0};
    add_crossing(network, description->crossing, &way, crossing_width(description), request);
}

static void survey(const Network *network, const Feature *river, GArray *sites)
{
    const Ground *ground = network->ground;
    const int stride = MAX(2, river->path->count / SITES_ON_A_RIVER);
    for (int i = 1; i < river->path->count - 1; i += stride) {
        const Point at = river->path->at[i], along = path_tangent(river->path, i, false);
        Site site = {.river = river};
        for (int side = 0; side < 2; side++) {
            site.ends[side] = crossing_landing(river, at, point_scale(point_left(along), side ? 1 : -1));
            site.banks[side] = bank_at(network, site.ends[side]);
        }
        if (site.banks[0] < 0 || site.banks[1] < 0)
            continue;
        /* Best on a straight reach with open banks, towards the middle of the table. */
        const double bend = 1 - point_dot(path_tangent(river->path, MAX(0, i - 4), false),
                                          path_tangent(river->path, MIN(river->path->count - 1, i + 4), false));
        double open = MIN(120, box_depth(ground->bounds, at) - FORD_WIDTH_MM / 2);
        FOR_EACH (const Claim, claim, ground->claims)
            if (claim->feature && claim->feature != river && box_depth(claim->bounds, at) > -open - river->width_mm)
                open = fmin(open, -index_depth(claim->rim, at, fabs(open) + river->width_mm) - river->width_mm / 2);
        site.merit = open / 100 - 2 * bend - point_distance(at, box_centre(ground->bounds)) / box_width(ground->bounds);
        g_array_append_val(sites, site);
    }
}

static double from_crossings(const Table *table, const Site *site)
{
    double nearest = 700;
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        nearest = MIN(nearest, point_distance(crossing->at, site->ends[0]));
    return nearest;
}

/* What a crossing is wanted for: one of these three. */
typedef struct {
    const Feature *river;   /* to cross it */
    const Request *request; /* because `features` asks for one */
    int bank;               /* to join its group to another */
} Need;

static bool site_serves(const Network *network, const Site *site, Need need)
{
    if (need.river)
        return site->river == need.river;
    if (need.request)
        return box_depth(need.request->description->region, point_mix(site->ends[0], site->ends[1], 0.5)) > 0 &&
               (!need.request->description->host || words_match(site->river->name, need.request->description->host));
    return (group_of(network, site->banks[0]) == group_of(network, need.bank)) !=
           (group_of(network, site->banks[1]) == group_of(network, need.bank));
}

/* At the best site that serves. */
static bool add_ford(Network *network, const GArray *sites, Need need)
{
    const Site *best = NULL;
    double most = -HUGE_VAL;
    FOR_EACH_IN (const Site, site, sites) {
        const double apart = from_crossings(network->ground->table, site),
                     merit = site->merit + apart / 400 - (apart < 1.5 * FORD_WIDTH_MM ? 5 : 0);
        if (merit > most && site_serves(network, site, need)) {
            most = merit;
            best = site;
        }
    }
    if (!best)
        return false;
    const Description *description = need.request ? need.request->description : NULL;
    const CrossingKind kind = description ? description->crossing : CROSSING_FORD;
    g_autoptr(Path) way = path_of(best->ends, 2);
    const bool added =
        add_crossing(network, kind, way, description ? crossing_width(description) : FORD_WIDTH_MM, need.request);
    if (!need.request)
        lay_twin_crossings(network);
    return added;
}

/* Those that no road has taken: with a position, or else without. */
static void lay_requested(Network *network, const GArray *sites, bool laid)
{
    const Description *entry = NULL;
    int carried = 0;
    FOR_EACH_IN (const Request, request, network->ground->task->requests) {
        if (request->kind != REQUEST_CROSSING || is_placed(network, request) != laid ||
            ground_outcome(network->ground, request)->reason)
            continue;
        carried = entry && request_description(request) == entry ? carried : count_laid(network, request);
        entry = request_description(request);
        if (carried-- > 0)
            continue;
        if (laid)
            lay_given(network, request);
        else if (!add_ford(network, sites, (Need){.request = request}))
            ground_outcome(network->ground, request)->reason = "there is no water there for it to cross";
    }
}

/* A river that can be walked round needs no crossing. One that is described has what its author gave it. */
static int crossings_wanted(const Ground *ground, const Feature *river)
{
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature == river && river->fixed && !claim->request->description->saved)
            return 0;
    for (int side = 0; side < 2; side++) {
        const Point end = path_end(river->path, side);
        bool closed = box_depth(ground->bounds, end) < river->width_mm;
        FOR_EACH (const Feature, other, ground->table->features)
            closed = closed || (other != river && terrain_is_closed(other->terrain) &&
                                ring_depth(other->outline, end) > -river->width_mm);
        if (!closed)
            return 0;
    }
    int wanted = river->branch ? 1 : (int)ceil(path_length(river->path) / LONG_RIVER_MM);
    FOR_EACH_IN (const Crossing, crossing, ground->table->crossings)
        wanted -= ring_contains(river->outline, crossing->at);
    return wanted;
}

/* The largest bank that a force's front touches; −1 if it is all sea, and −2 if it is all closed otherwise. */
static int bank_of_force(const Network *network, int force)
{
    enum { SAMPLES = 24 };
    const Battle *battle = &network->ground->table->battle;
    const Front front = battle_front(battle, force);
    int largest = G_MAXINT;
    for (int i = 0; i < SAMPLES; i++) {
        const int bank = bank_at(network, front_point(&front, (i + 0.5) / SAMPLES, 2));
        largest = bank >= 0 ? MIN(largest, bank) : largest;
    }
    return largest < G_MAXINT ? largest : ground_has_sea(network->ground, battle->forces[force].edge) ? -1 : -2;
}

static bool join_to_mainland(Network *network, const GArray *sites, int bank)
{
    while (group_of(network, bank) != group_of(network, 0))
        if (!add_ford(network, sites, (Need){.bank = bank}))
            return false;
    return true;
}

bool lay_crossings(Ground *ground)
{
    g_autoptr(Region) dry = table_dry_ground(ground->table);
    g_autoptr(GPtrArray) parts = region_parts(dry), banks = indexes_new();
    FOR_EACH (const Path, part, parts)
        g_ptr_array_add(banks, index_new(part, true));
    g_autofree int *joined = g_new(int, banks->len);
    for (int i = 0; i < LENGTH(banks); i++)
        joined[i] = i;
    g_autoptr(GPtrArray) built = g_ptr_array_new();
    Network network = {ground, banks, joined, built};

    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
    FOR_EACH (const Feature, feature, ground->table->features) {
        if (feature_has(feature, TRAIT_TRAFFIC))
            carry_road(&network, feature);
        else if (is_barrier(feature->terrain))
            survey(&network, feature, sites);
    }
    effort_spend(&ground->effort, (gint64)WORK_SITE * LENGTH(sites));
    lay_requested(&network, sites, true);
    lay_requested(&network, sites, false);
    lay_twin_crossings(&network);
    /* A river that is hemmed in has no site, and needs none unless it parts two banks, which the next step finds. */
    FOR_EACH (const Feature, feature, ground->table->features)
        for (int wanted = is_barrier(feature->terrain) ? crossings_wanted(ground, feature) : 0; wanted > 0; wanted--)
            add_ford(&network, sites, (Need){.river = feature});
    bool sound = banks->len > 0;
    for (int bank = 1; sound && bank < LENGTH(banks) && ring_area(parts->pdata[bank]) > LEAST_BANK_MM2; bank++)
        sound = join_to_mainland(&network, sites, bank);
    for (int force = 0; sound && force < ground->table->battle.force_count; force++) {
        const int bank = bank_of_force(&network, force);
        sound = bank == -1 || (bank >= 0 && join_to_mainland(&network, sites, bank));
    }
    return sound;
}
