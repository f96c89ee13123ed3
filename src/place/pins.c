#include "place/pins.h"

#include "place/owned.h"

static int by_pin_order(const void *a, const void *b)
{
    return (*(const Request *const *)a)->pinned->id - (*(const Request *const *)b)->pinned->id;
}

static double choose_wind(const Ground *ground)
{
    FOR_EACH_IN (const Request, request, ground->task->requests)
        if (request->terrain->shape == SHAPE_CRESCENT && request->turned)
            return angle_to_keep(radians(request->angle_deg + 90));
    /* A whole hour, and never quite along or across the table, which would look ruled. */
    Random random = random_stream(ground->table->battle.seed, "wind", 0);
    const int quarter = random_below(&random, 4);
    return 90 * quarter + 30 * (1 + random_below(&random, 2));
}

void lay_pins(Ground *ground)
{
    ground->table->wind_deg = choose_wind(ground);
    g_autoptr(GPtrArray) pins = g_ptr_array_new();
    FOR_EACH_IN (Request, request, ground->task->requests)
        if (request->pinned)
            g_ptr_array_add(pins, request);
    g_ptr_array_sort(pins, by_pin_order); /* so that they keep the order of their numbers on the map */
    FOR_EACH (const Request, request, pins) {
        Feature *feature = feature_copy(request->pinned);
        if (feature->terrain->shape == SHAPE_CRESCENT)
            ground->table->wind_deg = angle_to_keep(radians(feature->angle_deg + 90));
        owned_take_pinned(ground, feature);
        ground_add(ground, request, feature);
    }
}
