/* Features that are laid exactly as they are given. */
#include "place/passes.h"

#include "place/owned.h"
#include "place/spot.h"
#include "place/twins.h"

#define KEEP_RADIUS_MM 30.0

static int by_pin_order(const void *a, const void *b)
{
    return (*(const Request *const *)a)->description->index - (*(const Request *const *)b)->description->index;
}

static double choose_wind(const Ground *ground)
{
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (terrain_has(request->terrain, TRAIT_WINDWARD) && (request->turned || request->pinned))
            return angle_to_keep(radians((request->pinned ? request->pinned->angle_deg : request->angle_deg) + 90));
    /* A whole hour, and never quite along or across the table, which would look ruled. */
    Random random = random_stream(ground->table->battle.seed, "wind", 0);
    const int quarter = random_below(&random, 4);
    return 90 * quarter + 30 * (1 + random_below(&random, 2));
}

/* They have had claims only to find their hosts and twins. */
static void set_contours_aside(Ground *ground)
{
    GPtrArray *features = ground->table->features;
    for (guint i = ground->claims->len; i-- > 0;)
        if (terrain_is_contour(((const Claim *)ground->claims->pdata[i])->terrain))
            g_ptr_array_remove_index(ground->claims, i);
    for (guint i = features->len; i-- > 0;)
        if (feature_is_contour(features->pdata[i]))
            g_ptr_array_insert(ground->contours, 0, g_ptr_array_steal_index(features, i));
    g_autoptr(Relief) relief = relief_new(ground->contours, ground->bounds);
    levels_add(ground->levels, relief->levels);
}

void lay_pins(Ground *ground)
{
    ground->table->wind_deg = choose_wind(ground);
    /* Even a dune that finds no room lies across the wind, since its pin may come to set it. */
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (terrain_has(request->terrain, TRAIT_WINDWARD) && !request->turned && !request->pinned)
            ground_outcome(ground, request)->angle_deg = angle_to_keep(radians(ground->table->wind_deg - 90));
    g_autoptr(GPtrArray) pins = g_ptr_array_new();
    FOR_EACH_IN (Request, request, ground->task->requests)
        if (request->pinned)
            g_ptr_array_add(pins, request);
    g_ptr_array_sort(pins, by_pin_order); /* so that they keep the order of their numbers on the map */
    FOR_EACH (const Request, request, pins) {
        Feature *feature = feature_copy(request->pinned);
        owned_take_named(ground, feature);
        ground_add(ground, request, feature);
    }
    link_hosts(ground);
    lay_twins(ground);
    set_contours_aside(ground);
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request->laid && (request->kind == REQUEST_KEEP || request->kind == REQUEST_CROSSING))
            ground_hold(ground, request, KEEP_RADIUS_MM);
}
