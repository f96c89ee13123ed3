/* The last chance for a method's pieces that have found no room. */
#include "place/movable.h"

enum {
    SEARCH_WORK = 150000, /* for one size on one fallback */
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
    const Ground *ground;
    Movable *movable;
    Random random;
    GArray *angles;
    GArray *failures; /* of all the movables so far */
} Rescue;

static bool has_time(const Ground *ground)
{
    return *ground->effort.work < RESCUE_WORK;
}

static GArray *list_angles(const Ground *ground, const Movable *movable)
{
    const Siting *siting = movable->request->siting;
    GArray *angles = g_array_new(FALSE, FALSE, sizeof(double));
    const double step = siting->angle_step_deg > 0 ? siting->angle_step_deg : 360.0 / HALF_HOURS;
    double angle = 0;
    if (movable_has_one_angle(ground, movable, &angle))
        return g_array_append_val(angles, angle);
    for (int i = 0; i * step < 360 - 1e-6; i++) {
        angle = radians(i * step);
        g_array_append_val(angles, angle);
    }
    return angles;
}

/* Square against each side of each piece that it may touch, at every mark of the tape. */
static bool search_partners(const Rescue *rescue, Offer *found)
{
    const Ground *ground = rescue->ground;
    const Movable *movable = rescue->movable;
    const double step = length_to_tape(12, ground->task->battle->units);
    FOR_EACH (const Movable, other, ground->movables) {
        if (!has_time(ground))
            break;
        for (int way = 0; way < 16 && movable_may_touch(ground, movable, other); way++) {
            const int side = way / 4, turn = way % 4, steps = (int)(movable_play_mm(movable, other, side, turn) / step);
            for (int i = -steps; i <= steps; i++) {
                *found = (Offer){movable_against(movable, other, side, turn, i * step), other};
                if (movable_fits(ground, movable, found->pose, other, &(const Clause *){NULL}))
                    return true;
            }
        }
    }
    return false;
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
    const Movable *movable = rescue->movable;
    FOR_EACH_IN (const Failure, failure, rescue->failures)
        if (size.x > failure->size.x - 0.5 && size.y > failure->size.y - 0.5 &&
            (failure->apart == movable->apart || failure->request != movable->request) &&
            are_alike(failure->request, movable->request) && bounds_match(failure->bounds, movable->bounds))
            return true;
    return false;
}

/* The largest size that fits, up to its first. It starts small, since what covers a size that failed need not be tried.
 */
static bool try_sizes(Rescue *rescue)
{
    const Ground *ground = rescue->ground;
    Movable *movable = rescue->movable;
    const Siting *siting = movable->request->siting;
    const Point first = {siting->piece->length_mm, siting->piece->width_mm};
    g_autoptr(GArray) sizes = list_sizes(siting, ground->task->battle->units);
    Feature *largest = NULL;
    Offer best = {0};
    for (int i = 0; i <= LENGTH(sizes) && has_time(ground); i++) {
        const Point *own = i < LENGTH(sizes) ? &g_array_index(sizes, Point, i) : NULL, size = own ? *own : first;
        const bool needless =
            own && ((i && point_distance(size, own[-1]) < 0.5) || (largest && size.x * size.y > first.x * first.y - 1));
        if (needless || is_bound_to_fail(rescue, size))
            continue;
        movable_set_form(movable, form_make(ground, siting, own, &rescue->random));
        Offer found = {0};
        if (movable->form && (search_ground(ground, movable, rescue->angles, SEARCH_WORK, &found.pose) ||
                              search_partners(rescue, &found))) {
            feature_free(largest);
            largest = g_steal_pointer(&movable->form);
            best = found;
        } else {
            const Failure failure = {movable->request, movable->bounds, movable->apart, size};
            g_array_append_val(rescue->failures, failure);
        }
    }
    movable_set_form(movable, largest);
    if (largest)
        movable_move(ground, movable, &best.pose, best.touches);
    return largest;
}

/* Whether those that moved before it have filled its cap. */
static bool is_taken(const Ground *ground, const Fallback *fallback)
{
    int count = 0;
    FOR_EACH (const Fallback, taken, ground->fallbacks)
        count += taken->cap == fallback->cap && taken->cell == fallback->cell;
    return fallback->cap && count >= fallback->vacancies;
}

static bool try_fallbacks(Rescue *rescue)
{
    Movable *movable = rescue->movable;
    FOR_EACH_IN (Fallback, fallback, movable->request->siting->fallbacks) {
        movable->bounds = fallback->bounds;
        if (has_time(rescue->ground) && !is_taken(rescue->ground, fallback) && try_sizes(rescue)) {
            ground_outcome(rescue->ground, movable->request)->elsewhere = fallback->words;
            g_ptr_array_add(rescue->ground->fallbacks, fallback);
            return true;
        }
    }
    return false;
}

void rescue_movables(Ground *ground)
{
    gint64 *work = ground->effort.work;
    g_autoptr(GArray) failures = g_array_new(FALSE, FALSE, sizeof(Failure));
    ground->effort.work = ground->effort.search;
    FOR_EACH (Movable, movable, ground->movables) {
        if (movable->rims[0])
            continue;
        g_autoptr(GArray) angles = list_angles(ground, movable);
        Rescue rescue = {ground, movable, ground_random(ground, "rescue", movable->request->number), angles, failures};
        movable->snug = true;
        movable->apart = false;
        if (!try_fallbacks(&rescue) && company_choose(ground, movable->request, 0)) {
            movable->apart = true;
            try_fallbacks(&rescue);
        }
    }
    ground->effort.work = work;
}
