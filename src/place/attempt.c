/* One try at laying a whole table. */
#include "place/passes.h"

#include "geom/region.h"
#include "place/crossings.h"
#include "place/ridges.h"
#include "place/spot.h"

enum { LINES_FIRST_EVERY = 4 }; /* tries */

#define MOST_CLOSED_SHARE 0.2 /* of a deployment zone, that placement may fill with water or impassable ground */

/* The sea is where the players put it, and a landing force starts on it. */
static int count_cramped_zones(const Table *table)
{
    g_autoptr(GPtrArray) rings = g_ptr_array_new();
    FOR_EACH (const Feature, feature, table->features)
        if (terrain_is_closed(feature->terrain) && !feature->fixed && !feature_has(feature, TRAIT_COASTAL))
            g_ptr_array_add(rings, feature->outline);
    g_autoptr(Region) closed = table->deployment.zones->len ? region_of_rings(rings) : NULL;
    int count = 0;
    FOR_EACH_IN (const Zone, zone, table->deployment.zones) {
        g_autoptr(Region) whole = region_new(zone->outline), lost = region_intersect(whole, closed);
        count += region_area(lost) > MOST_CLOSED_SHARE * ring_area(zone->outline);
    }
    return count;
}

Attempt attempt_table(const Task *task, Effort effort)
{
    Ground *ground = ground_new(task, effort);
    Attempt attempt = {ground, .work_before = *effort.work};

    lay_pins(ground);
    /* Lines go round the pieces that the players laid. If they cannot, they go first, as on a real table. */
    const bool lines_first = (effort.try + 1) % LINES_FIRST_EVERY == 0;
    if (lines_first)
        attempt.lost_line = lay_lines(ground);
    lay_given_areas(ground);
    if (!lines_first)
        attempt.lost_line = lay_lines(ground);
    if (!attempt.lost_line) {
        lay_other_pieces(ground);
        grow_areas(ground);
        lay_sited(ground);
        link_hosts(ground);
        lay_borders(ground, false);
        attempt.cut_off = !lay_crossings(ground);
        lay_borders(ground, true);
        link_hosts(ground);
        attempt.lost_wall = lay_walls(ground);
        lay_ridges(ground);
    }

    g_ptr_array_extend_and_steal(ground->table->features, g_steal_pointer(&ground->contours));
    ground->contours = features_new();
    table_survey(ground->table);
    number_features(ground->table);
    FOR_EACH_IN (const Request, request, task->requests) {
        const Outcome *outcome = ground_outcome(ground, request); /* a border may be laid in part */
        attempt.unplaced += outcome->reason && !outcome->feature && !request->left_out;
    }
    attempt.cramped_zones = count_cramped_zones(ground->table);
    attempt.work = *effort.work - attempt.work_before;
    return attempt;
}

int attempt_faults(const Attempt *attempt)
{
    /* A lost line hides the other two faults, so it counts for more than both. */
    return attempt->lost_line ? 3 : attempt->cut_off + (attempt->lost_wall != NULL);
}
