/* Each piece is made once, and then tried at places thrown at its region, on the marks of a tape:
 *
 *   1. In their order, each takes the best of the first few places that fit, shrinking if it may and must. If one finds
 *      none, they all start again.
 *   2. If the method has aims, each in turn is lifted and tried elsewhere, until they are met or time is up.
 *   3. On a table that is to be kept, all the ground is searched for any that still has no place.
 *   4. Those that are to slide, slide.
 *
 * A ford, a bridge or a line that is to lie by one of the pieces needs them to be down, so it parts them into batches.
 */
#include "place/passes.h"

#include "place/aims.h"
#include "place/crossings.h"
#include "place/movable.h"
#include "place/owned.h"
#include "place/twins.h"

enum {
    PLACES = 250,      /* tried for each piece, at each size */
    ENOUGH_PLACES = 3, /* that fit, to choose among */
    STARTS = 8,
    PLACES_IN_TURN = 60,  /* for a piece that has been lifted */
    MOST_STALE_TURNS = 3, /* for each piece, with nothing gained, before one is moved to a worse place */
    START_WORK = 40000,   /* after which there is no fresh start */
    AIM_WORK = 60000,
};

#define SQUARE_CHANCE 0.6 /* that a building or wall lies square to the table */
#define NUDGE_MM 100.0
#define AMPLE_SHARE 0.3 /* of the table's depth: more room than this makes a place no better */

typedef struct {
    Ground *ground;
    Aims *aims; /* or NULL */
    Random random;
} Arranger;

static double choose_angle(Arranger *arranger, const Movable *movable)
{
    const Siting *siting = movable->request->siting;
    double only = 0;
    if (movable_has_one_angle(arranger->ground, movable, &only))
        return only;
    const bool square = terrain_has(movable->request->terrain, TRAIT_BUILT | TRAIT_ENCLOSES) &&
                        random_chance(&arranger->random, SQUARE_CHANCE);
    const double step = siting->angle_step_deg > 0 ? radians(siting->angle_step_deg) : HOUR / 2;
    const double angle =
        square ? G_PI / 2 * random_below(&arranger->random, 4) : random_between(&arranger->random, 0, 2 * G_PI);
    return step * round(angle / step);
}

static Point near_to(Arranger *arranger, Point at, double reach)
{
    const Point way = point_heading(random_between(&arranger->random, 0, 2 * G_PI));
    return point_step(at, way, random_between(&arranger->random, 0, reach));
}

static Offer offer_on_tape(const Arranger *arranger, Point at, double angle)
{
    return (Offer){{ground_on_tape(arranger->ground, at), angle}, NULL};
}

/* A piece with a start tries that first, and then ever further from it. */
static Offer offer_anywhere(Arranger *arranger, const Movable *movable, int try)
{
    enum { TRIES_AT_START = 6 };
    const Siting *siting = movable->request->siting;
    const double angle = choose_angle(arranger, movable);
    const Box room = movable_room(arranger->ground, movable, angle);
    Point at;
    at.x = random_between(&arranger->random, room.x0, room.x1);
    at.y = random_between(&arranger->random, room.y0, room.y1);
    const PathIndex *rim = company_choose(arranger->ground, movable->request, random_between(&arranger->random, 0, 1));
    if (rim && !movable->apart)
        at = near_to(
            arranger, rim->path->at[random_below(&arranger->random, rim->path->count)],
            box_width(movable->shape->bounds) / 2 +
                company_reach_mm(arranger->ground, movable->request, &g_array_index(siting->company, Company, 0)));
    if (!siting->aimed)
        return offer_on_tape(arranger, at, angle);
    const Point start = box_clamp(room, siting->aim);
    if (try < 4 * TRIES_AT_START) { /* a hair's breadth off, it may lie against another */
        const Pose pose = {point_round(near_to(arranger, start, try < TRIES_AT_START ? 0 : 5 * SEAM_MM)), angle};
        return (Offer){pose, movable_partner(arranger->ground, movable, pose)};
    }
    const double share = (double)try / PLACES;
    return offer_on_tape(arranger, near_to(arranger, start, share * share * box_height(arranger->ground->bounds)),
                         angle);
}

/* Square against one side of the other, and along it by a round figure. */
static Offer offer_against(Arranger *arranger, const Movable *movable, const Movable *other)
{
    const int side = random_below(&arranger->random, 4), turn = random_below(&arranger->random, 4);
    const double play = movable_play_mm(movable, other, side, turn),
                 along = ground_on_tape(arranger->ground, (Point){0, random_between(&arranger->random, -play, play)}).y;
    return (Offer){movable_against(movable, other, side, turn, along), other};
}

/* For a piece that has a place: near that, against another, where the aims would have one, or anywhere. */
static Offer offer_elsewhere(Arranger *arranger, const Movable *movable)
{
    const Movable *other =
        arranger->ground->movables->pdata[random_below(&arranger->random, LENGTH(arranger->ground->movables))];
    const int way = random_below(&arranger->random, 8);
    Point wanted;
    if (way < 2 && !movable->request->siting->piece->turned && movable_may_touch(arranger->ground, movable, other))
        return offer_against(arranger, movable, other);
    if (way < 5) {
        const double angle = way == 4 ? choose_angle(arranger, movable) : movable->pose.angle;
        return offer_on_tape(arranger, near_to(arranger, movable->pose.at, NUDGE_MM), angle);
    }
    if (way == 7 || !aims_suggest(arranger->aims, random_between(&arranger->random, 0, 1), &wanted))
        return offer_anywhere(arranger, movable, 0);
    const double angle = choose_angle(arranger, movable);
    wanted = near_to(arranger, wanted, NUDGE_MM);
    return offer_on_tape(arranger, box_clamp(movable_room(arranger->ground, movable, angle), wanted), angle);
}

static Screen screen_of(const Arranger *arranger, const Movable *movable, Pose pose)
{
    return (Screen){movable->request->terrain, movable->shape, pose,
                    request_has_twin(movable->request, arranger->ground->task->battle)};
}

/* Players spread their scenery, and keep what cannot be crossed out of the zones. */
static double merit(const Arranger *arranger, const Movable *movable, Point at)
{
    const Ground *ground = arranger->ground;
    const double ample = AMPLE_SHARE * box_height(ground->bounds);
    double room = MIN(ample, 2 * box_depth(ground->bounds, at));
    FOR_EACH (const Movable, other, ground->movables)
        for (int twin = 0; twin < 2 && other->rims[twin]; twin++)
            room = fmin(room, point_distance(at, box_centre(other->rims[twin]->bounds)));
    const bool in_the_way =
        terrain_is_closed(movable->request->terrain) && deployment_depth(ground->task->deployment, -1, at) > 0;
    return room / ample - in_the_way;
}

/* The first place that fits may be far from its start, so it tries ever nearer ones. */
static Pose close_in(Arranger *arranger, const Movable *movable, Pose pose, int places)
{
    const Point aim = movable->request->siting->aim;
    for (int try = 0; try < places && point_distance(pose.at, aim) > MM_PER_INCH; try++) {
        const double distance = point_distance(pose.at, aim);
        const Point at = ground_on_tape(arranger->ground, near_to(arranger, try % 2 ? aim : pose.at, distance));
        const Pose nearer = {at, choose_angle(arranger, movable)};
        if (point_distance(at, aim) < distance &&
            movable_fits(arranger->ground, movable, nearer, NULL, &(const Clause *){NULL}))
            pose = nearer;
    }
    return pose;
}

/* The blame goes to the rule that refuses most places, by Boyer and Moore's vote. */
static bool find_place(Arranger *arranger, Movable *movable, int places)
{
    const int enough = movable->request->siting->aimed || !arranger->ground->preferences->tactical ? 1 : ENOUGH_PLACES;
    Offer best = {0};
    double most = -HUGE_VAL;
    for (int try = 0, found = 0, lead = 0; try < places && found < enough; try++) {
        const Offer offer = offer_anywhere(arranger, movable, try * PLACES / places);
        const Clause *blame = NULL;
        if (movable_fits(arranger->ground, movable, offer.pose, offer.touches, &blame)) {
            const double own = merit(arranger, movable, offer.pose.at);
            best = own > most ? offer : best;
            most = MAX(most, own);
            found++;
        } else if (blame) {
            movable->blame = lead ? movable->blame : blame;
            lead += movable->blame == blame ? 1 : -1;
        }
    }
    if (most == -HUGE_VAL)
        return false;
    const Pose pose = movable->request->siting->aimed ? close_in(arranger, movable, best.pose, places) : best.pose;
    movable_move(arranger->ground, movable, &pose, point_distance(pose.at, best.pose.at) == 0 ? best.touches : NULL);
    return true;
}

static bool place_piece(Arranger *arranger, int slot, bool last_start)
{
    const Ground *ground = arranger->ground;
    Movable *movable = ground->movables->pdata[slot], *before = slot ? ground->movables->pdata[slot - 1] : NULL;
    const Siting *siting = movable->request->siting;
    const Effort *effort = &ground->effort;
    if (!effort_can_afford(effort, 0) && !movable->form && before && !before->rims[0])
        return false; /* time is up, and the table is full */
    const int places = effort_is_hasty(effort) ? PLACES / 5 : PLACES;
    if (!movable->form)
        movable_set_form(movable, form_make(ground, siting, NULL, &arranger->random));
    bool placed = movable->form && find_place(arranger, movable, places);
    g_autoptr(Path) sizes = form_fallbacks(siting, ground->task->battle->units);
    for (int i = 0; !placed && last_start && i < sizes->count; i = effort_next(effort, i, sizes->count)) {
        movable_set_form(movable, form_make(ground, siting, &sizes->at[i], &arranger->random));
        placed = movable->form && find_place(arranger, movable, places);
    }
    movable->apart = !placed && last_start && movable->form && company_choose(arranger->ground, movable->request, 0);
    return movable->apart ? find_place(arranger, movable, places) : placed;
}

static void place_all(Arranger *arranger)
{
    const Ground *ground = arranger->ground;
    const gint64 before = *ground->effort.work;
    for (int start = 1, placed = 0; placed < LENGTH(ground->movables); start++) {
        const bool last =
            start == STARTS || *ground->effort.work - before > START_WORK || effort_is_hasty(&ground->effort);
        FOR_EACH (Movable, movable, ground->movables)
            movable_move(ground, movable, NULL, NULL);
        placed = 0;
        while (placed < LENGTH(ground->movables) && (place_piece(arranger, placed, last) || last))
            placed++;
    }
}

/* Moves it to the best place that is offered; and with `restless`, even to a worse one. Returns the table's cost. */
static double improve(Arranger *arranger, int slot, bool restless)
{
    Movable *movable = arranger->ground->movables->pdata[slot];
    aims_lift(arranger->aims, slot);
    Screen screen = screen_of(arranger, movable, movable->pose);
    const double now = aims_cost(arranger->aims, &screen);
    double least = restless && now > 0 ? HUGE_VAL : now;
    Offer best = {0};
    bool moved = false;
    for (int try = 0; try < PLACES_IN_TURN && least > 0 && !(restless && moved); try++) {
        const Offer offer = restless ? offer_anywhere(arranger, movable, 0) : offer_elsewhere(arranger, movable);
        if (!movable_fits(arranger->ground, movable, offer.pose, offer.touches, &(const Clause *){NULL}))
            continue;
        screen.pose = offer.pose;
        const double cost = aims_cost(arranger->aims, &screen);
        if (cost <= least) {
            least = cost;
            best = offer;
            moved = true;
        }
    }
    if (moved) {
        movable_move(arranger->ground, movable, &best.pose, best.touches);
        screen.pose = best.pose;
        aims_put(arranger->aims, slot, &screen);
    }
    effort_spend(&arranger->ground->effort, 1 + aims_take_work(arranger->aims));
    return moved ? least : now;
}

static void pursue_aims(Arranger *arranger)
{
    const Ground *ground = arranger->ground;
    const int count = LENGTH(ground->movables);
    g_autofree Offer *best = g_new0(Offer, ground->movables->len);
    g_autofree bool *can_move = g_new(bool, ground->movables->len);
    bool any_moves = false;
    for (int i = 0; i < count; i++) {
        const Movable *movable = ground->movables->pdata[i];
        const Screen screen = screen_of(arranger, movable, movable->pose);
        aims_put(arranger->aims, i, movable->rims[0] ? &screen : NULL);
        can_move[i] = movable->rims[0] && !movable->request->siting->aimed && !movable_is_followed(ground, movable);
        any_moves = any_moves || can_move[i];
    }
    double least = HUGE_VAL, last = HUGE_VAL;
    const gint64 before = *ground->effort.work;
    for (int turn = 0, stale = 0; any_moves && least > 0 && *ground->effort.work - before < AIM_WORK; turn++) {
        if (!can_move[turn % count])
            continue;
        const bool restless = stale > MOST_STALE_TURNS * count;
        const double cost = improve(arranger, turn % count, restless);
        stale = restless || cost < last ? 0 : stale + 1;
        last = cost;
        if (cost >= least)
            continue;
        least = cost;
        FOR_EACH (const Movable, movable, ground->movables)
            best[movable_at] = (Offer){movable->pose, movable->touches};
    }
    for (int i = 0; i < count && least < last; i++)
        if (can_move[i])
            movable_move(ground, ground->movables->pdata[i], &best[i].pose, best[i].touches);
}

static void slide(const Ground *ground, Movable *movable, Point way)
{
    enum { STEP_MM = 4 };
    const int steps = (int)ceil(point_length(way) / STEP_MM);
    Pose pose = movable->pose;
    for (int step = 1; step <= steps; step++) {
        const Pose next = {point_round(point_step(movable->pose.at, way, (double)step / steps)), pose.angle};
        if (!effort_can_afford(&ground->effort, 0) || !movable_can_slide(ground, movable, next))
            break;
        pose = next;
    }
    movable_move(ground, movable, &pose, NULL);
}

/* Where it lies before it slides, and how that falls short of its orders. */
static void record_start(Ground *ground, const Movable *movable)
{
    const Siting *siting = movable->request->siting;
    Outcome *outcome = ground_outcome(ground, movable->request);
    ground_move_token(ground, movable->request, movable->pose);
    if (!movable->rims[0])
        return;
    outcome->displaced = siting->aimed && point_distance(movable->pose.at, siting->aim) > MM_PER_INCH;
    outcome->parted = company_lacked(ground, movable->request, movable->rims[0]->path);
}

static void lay_batch(Ground *ground, int batch)
{
    GPtrArray *movables = ground->movables;
    const bool aiming = batch == 0 || !effort_is_hasty(&ground->effort);
    g_autoptr(Aims) aims = aiming ? aims_new(ground, LENGTH(movables)) : NULL;
    Arranger arranger = {ground, aims, ground_random(ground, "sited", batch)};
    place_all(&arranger);
    if (aims)
        pursue_aims(&arranger);
    if (ground->effort.search)
        rescue_movables(ground);
    FOR_EACH (Movable, movable, movables) {
        if (movable->snug && movable->rims[0] && movable->request->siting->aimed && !movable->touches) {
            const Pose nearer = close_in(&arranger, movable, movable->pose, PLACES);
            movable_move(ground, movable, &nearer, NULL);
        }
    }
    FOR_EACH (const Movable, movable, movables)
        record_start(ground, movable);
    FOR_EACH (Movable, movable, movables)
        for (int i = 0; i < movable->request->siting->slides->count && movable->rims[0]; i++)
            slide(ground, movable, movable->request->siting->slides->at[i]);
    FOR_EACH (Movable, movable, movables) {
        if (movable->rims[0]) {
            Feature *feature = g_steal_pointer(&movable->form);
            feature_move(feature, movable->pose);
            owned_take_named(ground, feature);
            ground_add(ground, movable->request, feature);
            lay_twins(ground);
        } else {
            ground_drop(ground, movable->request, movable->blame);
        }
        movable_set_form(movable, NULL);
    }
    g_ptr_array_set_size(movables, 0);
}

void lay_sited(Ground *ground)
{
    int batch = 0;
    FOR_EACH_IN (const Request, request, ground->task->requests) {
        if (!request->siting)
            continue;
        const bool crossing = request->kind == REQUEST_CROSSING;
        if (request->kind == REQUEST_SITED)
            g_ptr_array_add(ground->movables,
                            g_memdup2(&(Movable){request, .bounds = request->siting->bounds}, sizeof(Movable)));
        if (!crossing && !line_waits(request))
            continue;
        if (ground->movables->len)
            lay_batch(ground, batch++);
        (crossing ? site_crossing : lay_method_line)(ground, request);
    }
    if (ground->movables->len)
        lay_batch(ground, batch);
    /* Its water may have come after it. */
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request->siting && request->kind == REQUEST_CROSSING && ground_outcome(ground, request)->reason)
            site_crossing(ground, request);
}
