/* Laying the pieces: first those whose place is given, then those that the commanders choose ground for. */
#include "place/passes.h"

#include "place/spot.h"
#include "place/twins.h"

/* How many pieces of one terrain may find no room before the rest try only their least size; and how many in a row,
 * before they do not try at all. Once time has run out, the first number serves for both. */
enum { MISSES_TO_SHRINK = 2, MISSES_TO_GIVE_UP = 15 };

#define OPEN_RADIUS_MM 85.0 /* of the ground that a blank keeps open */

static bool takes_a_course(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_CHANNEL | TRAIT_TRAFFIC);
}

static const char *why_unplaced(Ground *ground, const Request *request)
{
    if (request->owned_only)
        return "no piece that the club owns fits the ground that is left";
    const Description *description = request->description;
    if (description && description->host)
        return table_text(ground->table, "no room is left for it %s %s", description->along ? "along" : "upon",
                          description->host);
    if (description && description->region_name)
        return "no room is left for it in that part of the table";
    g_autoptr(Path) token = ring_of_circle(request->at, TOKEN_WIDTH_MM / 2, 12);
    const Claim *obstacle = request->laid ? ground_obstacle(ground, &(Claimant){request, .pushy = true}, token) : NULL;
    if (obstacle)
        return table_text(ground->table, "it lies too near %s", obstacle->request->name);
    if (takes_a_course(request->terrain))
        return "it finds no course between the other features";
    return request->laid ? "there is too little room where it lies" : "no room is left for it on the table";
}

/* If it has no room at any spot, it keeps a quarter as much open, and so on. */
static void lay_blank(Ground *ground, const Request *request, const GArray *spots)
{
    for (int step = 0; step < 4; step++) {
        const double radius = OPEN_RADIUS_MM * MIN(1, ground->scale) / (1 << 2 * step);
        FOR_EACH_IN (const Spot, spot, spots) {
            g_autoptr(Path) disc = ring_of_circle(spot->pose.at, radius, 12);
            if (!ground_obstacle(ground, &(Claimant){.request = request}, disc)) {
                *ground_outcome(ground, request) = (Outcome){.at = spot->pose.at, angle_to_keep(spot->pose.angle)};
                ground_hold(ground, request, radius);
                return;
            }
        }
    }
}

/* A piece whose place is given makes a search of its own, which says nothing of the others. So does each entry of
 * `features`, whose pieces come one after another. */
static Misses *misses_of(Ground *ground, const Request *request)
{
    if (!request->laid && !request->description)
        return &ground->misses[rules_index(ground->task->rules, request->terrain)];
    if (request->laid || request->description != ground->missing)
        ground->entry_misses = (Misses){0};
    ground->missing = request->description;
    return &ground->entry_misses;
}

/* Ground is only ever taken, so where searches have failed, the same again would too. */
static bool find_room(Ground *ground, const Request *request, const GArray *spots, Random *random)
{
    Misses *misses = misses_of(ground, request);
    if (misses->in_a_row >= (effort_can_afford(&ground->effort, 0) ? MISSES_TO_GIVE_UP : MISSES_TO_SHRINK))
        return false;
    const bool cramped = misses->in_all >= MISSES_TO_SHRINK;
    const bool found =
        (takes_a_course(request->terrain) ? lay_stream : lay_area)(ground, request, spots, cramped, random);
    *misses = (Misses){misses->in_all + !found, found ? 0 : misses->in_a_row + 1};
    return found;
}

static int by_falling_score(const void *a, const void *b)
{
    const double first = ((const Spot *)a)->score, second = ((const Spot *)b)->score;
    return (first < second) - (first > second);
}

static void lay_piece(Ground *ground, const Request *request)
{
    Random random = ground_random(ground, "piece", request->number);
    g_autoptr(GArray) spots =
        (request->description && request->description->host ? host_spots : tactics_spots)(ground, request, &random);
    g_array_sort(spots, by_falling_score);
    if (spots->len)
        ground_move_token(ground, request, g_array_index(spots, Spot, 0).pose);
    if (terrain_is_blank(request->terrain)) {
        if (!request->laid)
            lay_blank(ground, request, spots);
    } else if (spots->len == 0 || !find_room(ground, request, spots, &random)) {
        ground_outcome(ground, request)->reason = why_unplaced(ground, request);
        ground_release(ground, request);
    }
    lay_twins(ground);
}

/* Each token holds its share of the ground between it and its nearest neighbour, so that the first to become a feature
 * does not crowd out the rest. */
static void hold_share(Ground *ground, const Request *request)
{
    double radius = terrain_is_blank(request->terrain) ? 0.6 * OPEN_RADIUS_MM : OPEN_RADIUS_MM;
    FOR_EACH_IN (const Request, other, ground->task->requests)
        if (other != request && other->laid)
            radius = MIN(radius, 0.4 * (point_distance(request->at, other->at) - ground->preferences->spacing_mm));
    ground_hold(ground, request, MAX(radius, 2));
}

void lay_given_areas(Ground *ground)
{
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request_is_to_lay(request, REQUEST_PIECE) && request->laid)
            hold_share(ground, request);
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request_is_to_lay(request, REQUEST_PIECE) && request->laid && !takes_a_course(request->terrain))
            lay_piece(ground, request);
}

/* A street or railway cannot wind between what is there, so it goes down before all that chance lays. */
typedef enum { TURN_SURVEYED, TURN_LANDSCAPE, TURN_USUAL } PieceTurn;

static bool is_rolled_in(const Request *request, PieceTurn turn)
{
    return request_is_to_lay(request, REQUEST_PIECE) && !request->laid && !request->description &&
           turn == (terrain_has(request->terrain, TRAIT_SURVEYED) ? TURN_SURVEYED
                    : request->early                              ? TURN_LANDSCAPE
                                                                  : TURN_USUAL);
}

static void lay_turn(Ground *ground, PieceTurn turn)
{
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (is_rolled_in(request, turn))
            lay_piece(ground, request);
}

void lay_other_pieces(Ground *ground)
{
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request_is_to_lay(request, REQUEST_PIECE) && request->laid && takes_a_course(request->terrain))
            lay_piece(ground, request);
    lay_turn(ground, TURN_SURVEYED);
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request_is_to_lay(request, REQUEST_PIECE) && !request->laid && request->description)
            lay_piece(ground, request);
    lay_turn(ground, TURN_LANDSCAPE);
    /* The two sides of a pass go down out of turn, or whatever came between them would take the second's ground. */
    g_autoptr(GPtrArray) later = g_ptr_array_new();
    int early = 0;
    FOR_EACH_IN (Request, request, ground->task->requests) {
        if (!is_rolled_in(request, TURN_USUAL))
            continue;
        const bool flanks = early < 2 && affinity_wants_pass(ground, request->terrain);
        early += flanks;
        if (flanks)
            lay_piece(ground, request);
        else
            g_ptr_array_add(later, request);
    }
    FOR_EACH (const Request, request, later)
        lay_piece(ground, request);
}
