#include "place/rescue.h"

#include "place/forms.h"
#include "place/search.h"

enum {
    SEARCH_WORK = 150000, /* for one size on one berth */
    RESCUE_WORK = 900000, /* for the whole table */
    HALF_HOURS = 24,
};

/* A size for which there was no room. Ground is only ever taken, so there will be none for its like. */
typedef struct {
    const Request *request;
    const GArray *bounds;
    bool apart;
    Point size;
} Failure;

typedef struct {
    const Seating *seating;
    Seat *seat;
    Random random;
    GArray *angles;
    GArray *failures; /* of all the seats so far */
} Rescue;

/* A place that has been found. It owns its form. */
typedef struct {
    Feature *form;
    Pose pose;
    const Seat *touches;
} Berthing;

static bool has_time(const Seating *seating)
{
    return *seating->ground->effort.work < RESCUE_WORK;
}

static GArray *list_angles(const Seating *seating, const Seat *seat)
{
    const Siting *siting = seat->request->siting;
    GArray *angles = g_array_new(FALSE, FALSE, sizeof(double));
    const double step = siting->angle_step_deg > 0 ? siting->angle_step_deg : 360.0 / HALF_HOURS;
    double angle = 0;
    if (seat_has_one_angle(seating, seat, &angle))
        return g_array_append_val(angles, angle);
    for (int i = 0; i * step < 360 - 1e-6; i++) {
        angle = radians(i * step);
        g_array_append_val(angles, angle);
    }
    return angles;
}

/* Square against each side of each piece that it may touch, at every mark of the tape. */
static bool search_partners(const Rescue *rescue, Berthing *found)
{
    const Seating *seating = rescue->seating;
    const Seat *seat = rescue->seat;
    const double step = length_to_tape(12, seating->ground->task->battle->units);
    for (const Seat *other = seating->seats; other < seating->seats + seating->count && has_time(seating); other++) {
        for (int way = 0; way < 16 && seat_may_touch(seating, seat, other); way++) {
            const int side = way / 4, turn = way % 4, steps = (int)(seat_play_mm(seat, other, side, turn) / step);
            for (int i = -steps; i <= steps; i++) {
                const Pose pose = seat_against(seat, other, side, turn, i * step);
                if (!seat_fits(seating, seat, pose, other, &(const Clause *){NULL}))
                    continue;
                found->pose = pose;
                found->touches = other;
                return true;
            }
        }
    }
    return false;
}

static bool try_form(const Rescue *rescue, const Feature *form, Berthing *best)
{
    Berthing found = {0};
    seat_set_form(rescue->seat, form ? feature_copy(form) : NULL);
    if (!form || !(search_ground(rescue->seating, rescue->seat, rescue->angles, SEARCH_WORK, &found.pose) ||
                   search_partners(rescue, &found)))
        return false;
    feature_free(best->form);
    *best = (Berthing){feature_copy(form), found.pose, found.touches};
    return true;
}

static int by_area(const void *a, const void *b)
{
    const Point *first = a, *second = b;
    return (first->x * first->y > second->x * second->y) - (first->x * first->y < second->x * second->y);
}

/* All but its first, from the smallest. */
static GArray *list_sizes(const Siting *siting, Units units)
{
    g_autoptr(Path) fallbacks = form_fallbacks(siting, units);
    GArray *sizes = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_append_vals(sizes, fallbacks->at, (guint)fallbacks->count);
    g_array_append_vals(sizes, siting->least_sizes->at, (guint)siting->least_sizes->count);
    g_array_sort(sizes, by_area);
    return sizes;
}

static bool are_alike(const Request *a, const Request *b)
{
    const Siting *first = a->siting, *second = b->siting;
    return a == b || (a->terrain == b->terrain && a->owner == b->owner && first->angle_clause == second->angle_clause &&
                      first->company->len == 0 && !first->piece->outline && !second->piece->outline && !first->aimed &&
                      !second->aimed);
}

static bool is_bound_to_fail(const Rescue *rescue, Point size)
{
    const Seat *seat = rescue->seat;
    FOR_EACH_IN (const Failure, failure, rescue->failures)
        if (size.x > failure->size.x - 0.5 && size.y > failure->size.y - 0.5 &&
            (failure->apart == seat->apart || failure->request != seat->request) &&
            are_alike(failure->request, seat->request) && bounds_match(failure->bounds, seat->bounds))
            return true;
    return false;
}

/* The largest size that fits, up to its first. It starts small, since what covers a size that failed need not be tried.
 */
static bool try_sizes(Rescue *rescue)
{
    const Ground *ground = rescue->seating->ground;
    const Siting *siting = rescue->seat->request->siting;
    const Point first = {siting->piece->length_mm, siting->piece->width_mm};
    g_autoptr(GArray) sizes = list_sizes(siting, ground->task->battle->units);
    Berthing best = {0};
    for (int i = 0; i <= LENGTH(sizes) && has_time(rescue->seating); i++) {
        const Point *own = i < LENGTH(sizes) ? &g_array_index(sizes, Point, i) : NULL, size = own ? *own : first;
        const bool needless = own && ((i && point_distance(size, own[-1]) < 0.5) ||
                                      (best.form && size.x * size.y > first.x * first.y - 1));
        if (needless || is_bound_to_fail(rescue, size))
            continue;
        g_autoptr(Feature) form = form_make(ground, siting, own, &rescue->random);
        const Failure failure = {rescue->seat->request, rescue->seat->bounds, rescue->seat->apart, size};
        if (!try_form(rescue, form, &best))
            g_array_append_val(rescue->failures, failure);
    }
    seat_set_form(rescue->seat, best.form);
    if (best.form)
        seat_move(rescue->seating, rescue->seat, &best.pose, best.touches);
    return best.form;
}

/* Whether those that moved before it have filled its cap. */
static bool is_taken(const Ground *ground, const Berth *berth)
{
    int count = 0;
    FOR_EACH (const Berth, taken, ground->berths)
        count += taken->cap == berth->cap && taken->cell == berth->cell;
    return berth->cap && count >= berth->vacancies;
}

static bool try_berths(Rescue *rescue)
{
    const Ground *ground = rescue->seating->ground;
    Seat *seat = rescue->seat;
    const Siting *siting = seat->request->siting;
    for (int i = -1; i < LENGTH(siting->berths) && has_time(rescue->seating); i++) {
        const Berth *berth = i < 0 ? NULL : &g_array_index(siting->berths, Berth, i);
        seat->bounds = berth ? berth->bounds : siting->bounds;
        if ((berth && is_taken(ground, berth)) || !try_sizes(rescue))
            continue;
        if (berth) {
            ground_outcome(ground, seat->request)->elsewhere = berth->words;
            g_ptr_array_add(ground->berths, (void *)berth);
        }
        return true;
    }
    return false;
}

static void rescue_seat(const Seating *seating, Seat *seat, GArray *failures)
{
    g_autoptr(GArray) angles = list_angles(seating, seat);
    Rescue rescue = {seating, seat, ground_random(seating->ground, "rescue", seat->request->number), angles, failures};
    seat->snug = true;
    seat->apart = false;
    if (!try_berths(&rescue) && company_choose(seating, seat->request, 0)) {
        seat->apart = true;
        try_berths(&rescue);
    }
}

void rescue_seats(const Seating *seating)
{
    Effort *effort = &seating->ground->effort;
    gint64 *work = effort->work;
    g_autoptr(GArray) failures = g_array_new(FALSE, FALSE, sizeof(Failure));
    effort->work = effort->search;
    for (Seat *seat = seating->seats; seat < seating->seats + seating->count; seat++)
        if (!seat->rims[0])
            rescue_seat(seating, seat, failures);
    effort->work = work;
}
