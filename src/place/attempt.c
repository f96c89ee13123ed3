#include "place/attempt.h"

#include "place/crossings.h"
#include "place/grow.h"
#include "place/lines.h"
#include "place/numbers.h"
#include "place/pieces.h"
#include "place/pins.h"
#include "place/walls.h"

enum { LINES_FIRST_EVERY = 4 }; /* tries */

Attempt attempt_table(const Task *task, const GPtrArray *standard_hills, Effort effort)
{
    Attempt attempt = {.placement = placement_new(task)};
    const gint64 work_before = *effort.work;
    g_autoptr(Ground) ground = ground_new(task, &attempt.placement, standard_hills, effort);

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
        attempt.cut_off = !lay_crossings(ground);
        attempt.lost_wall = lay_walls(ground);
    }

    number_features(ground->table);
    FOR_EACH_IN (const Request, request, task->requests)
        attempt.unplaced += ground_outcome(ground, request)->reason != NULL;
    attempt.work = *effort.work - work_before;
    return attempt;
}

int attempt_ruin(const Attempt *attempt)
{
    /* A lost line hides the other two faults, so it counts for more than both. */
    return attempt->lost_line ? 3 : attempt->cut_off + (attempt->lost_wall != NULL);
}
