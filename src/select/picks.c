/* One piece, with all that its steps and the method's rules say of where it lies. */
#include "select/run.h"

#include "method/explain.h"
#include "table/symmetry.h"

#define CROSSING_MM 12.0 /* how far into each of two cells a piece must reach, to lie in both */

/* What is said of one region. */
typedef struct {
    Tract tract;
    bool outside, middle;
    bool by_step;
    const Clause *clause;
} Direction;

/* All that has been gathered for a piece. */
typedef struct {
    GArray *directions; /* the innermost step's first, and the rules' last */
    bool line;
    const Term *size;
    bool priced;         /* by its size, which must then stay as it was chosen */
    const Action *start; /* the step that says `at`, or NULL */
    Straddle straddle;
    const Clause *straddle_clause;
    GString *told;
} Orders;

static void gather(MethodRun *run, Orders *orders, const PlacingTerms *placing, bool by_step, const Clause *clause)
{
    for (int outside = 0; outside < 2; outside++) {
        g_autoptr(GPtrArray) results = g_ptr_array_new();
        g_autoptr(GString) dice = g_string_new("");
        run_resolve(run, outside ? placing->outside : placing->in, results, dice);
        FOR_EACH (const Term, result, results) {
            if (outside && orders->line && tract_is_margin(&result->tract))
                continue; /* every line runs from edge to edge */
            /* To be in a grid is to be in one of its cells. */
            const int cell = outside ? ANY_CELL : random_below(&run->random, tract_cell_count(&result->tract));
            const Direction direction = {tract_cell(&result->tract, cell), outside, placing->middle, by_step, clause};
            g_array_append_val(orders->directions, direction);
            g_autofree char *words = dice->len ? explain_tract(&direction.tract, outside) : NULL;
            if (words)
                prose_append(orders->told, ", %s%s", result_at ? "" : dice->str, words);
        }
    }
    orders->size = orders->size ? orders->size : placing->size;
}

static void gather_steps(MethodRun *run, Orders *orders, const Frame *frame, Siting *siting)
{
    for (; frame; frame = frame->outer) {
        const Action *action = frame->action;
        if (!action)
            continue;
        gather(run, orders, &action->placing, true, &action->clause);
        const Direction cell = {frame->cell, false, action->placing.middle, true, &action->clause};
        if (action->each_cell)
            g_array_append_val(orders->directions, cell);
        if (!orders->start && (action->centred || action->aimed))
            orders->start = action;
        if (action->turned && !siting->piece->turned) {
            siting->piece->turned = true;
            siting->piece->angle_deg = action->angle_deg;
        }
        if (action->beside)
            siting->beside = action->neighbours;
        orders->priced = orders->priced || action->cost_count;
        siting->clause = action->clause;
    }
}

static void gather_rules(MethodRun *run, Orders *orders, Siting *siting)
{
    FOR_EACH (const Rule, rule, run->method->rules) {
        if (!kinds_have(&rule->of, run->scenario->rules, siting->piece->terrain))
            continue;
        gather(run, orders, &rule->placing, false, &rule->clause);
        if (rule->straddle && !orders->straddle) {
            orders->straddle = rule->straddle;
            orders->straddle_clause = &rule->clause;
        }
        siting->angle_step_deg = siting->angle_step_deg > 0 ? siting->angle_step_deg : rule->angle_step_deg;
    }
}

static void bound_by_box(const Siting *siting, Stance stance, Box box, const Clause *clause)
{
    g_autoptr(GPtrArray) rings = paths_new();
    g_ptr_array_add(rings, ring_of_box(box));
    bounds_add(siting->bounds, stance, rings, clause);
}

/* Its middle stays at home, and the rest may reach into one neighbour. False if there is no neighbour. */
static bool bound_straddling(MethodRun *run, const Orders *orders, const Siting *siting, Box home, const Clause *clause)
{
    Box neighbours[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const Point way = point_heading(i * G_PI / 2);
        neighbours[count] = box_at(home.x0 + round(way.x) * box_width(home), home.y0 + round(way.y) * box_height(home),
                                   box_width(home), box_height(home));
        count += box_holds(box_grow(battle_bounds(run->battle), 1), neighbours[count]);
    }
    if (count == 0)
        return false;
    const Box other = neighbours[random_below(&run->random, count)];
    const Box both = box_include(box_include(home, (Point){other.x0, other.y0}), (Point){other.x1, other.y1});
    const bool line = orders->line;
    bound_by_box(siting, STANCE_WITHIN, box_grow(both, line ? 0.1 : 0), clause);
    bound_by_box(siting, line ? STANCE_MEETS : STANCE_MIDDLE_IN, box_grow(home, -CROSSING_MM), clause);
    if (orders->straddle == STRADDLE_MUST)
        bound_by_box(siting, STANCE_MEETS, box_grow(other, -CROSSING_MM), orders->straddle_clause);
    return true;
}

static void bound_plainly(const MethodRun *run, GArray *bounds, const Direction *direction, int owner, bool line)
{
    g_autoptr(GPtrArray) rings = tract_rings(&direction->tract, run->battle, run->deployment, owner);
    const Stance stance = direction->outside  ? (direction->middle && !line ? STANCE_MIDDLE_OUT : STANCE_CLEAR)
                          : line              ? STANCE_MEETS
                          : direction->middle ? STANCE_MIDDLE_IN
                                              : STANCE_WITHIN;
    if (rings->len) /* a table may have no zones */
        bounds_add(bounds, stance, rings, direction->clause);
}

static void settle_ground(MethodRun *run, const Orders *orders, const Pick *pick)
{
    Siting *siting = pick->siting;
    const Action *start = orders->start;
    bool homeless = true, centreless = start && start->centred;
    siting->aimed = start;
    siting->aim = start && start->aimed ? start->aim : box_centre(battle_bounds(run->battle));
    FOR_EACH_IN (const Direction, direction, orders->directions) {
        Box home;
        const bool inside = direction->by_step && !direction->outside,
                   is_home = inside && homeless && tract_box(&direction->tract, run->battle, pick->owner, &home);
        homeless = homeless && !is_home;
        g_autoptr(GPtrArray) rings =
            inside && centreless ? tract_rings(&direction->tract, run->battle, run->deployment, pick->owner) : NULL;
        centreless = centreless && !inside;
        if (rings && rings->len)
            siting->aim = box_clamp(battle_bounds(run->battle), ring_centroid(rings->pdata[0]));
        /* A piece that scatters only starts in its region. */
        if ((inside && start && start->drifts) ||
            (is_home && orders->straddle && bound_straddling(run, orders, siting, home, direction->clause)))
            continue;
        bound_plainly(run, siting->bounds, direction, pick->owner, orders->line);
    }
    if (start && start->drifts)
        siting->aim = point_add(siting->aim, run_drift(run, start, LENGTH(run->picks), orders->told));
    siting->aim = point_round(box_clamp(box_grow(battle_bounds(run->battle), -1), siting->aim));
    siting->piece->alone = start && point_distance(siting->aim, symmetry_image(run->battle, siting->aim)) < 1;
}

static int find_companion(const MethodRun *run, const Siting *siting)
{
    for (int i = LENGTH(run->picks) - 1; i >= run->throw_start; i--)
        if (kinds_have(&siting->beside, run->scenario->rules, pick_terrain(run_pick(run, i))))
            return i;
    return -1;
}

static bool can_afford(const MethodRun *run, const Frame *frame)
{
    for (; frame; frame = frame->outer)
        if (frame->action && frame->action->spends && frame->points > 0 &&
            run_spent(run, frame->action, frame->first_pick) > frame->points)
            return false;
    return true;
}

bool run_add_pick(MethodRun *run, const Frame *frame, const Terrain *terrain, const Owned *owned)
{
    g_autoptr(GArray) directions = g_array_new(FALSE, FALSE, sizeof(Direction));
    g_autoptr(GString) told = g_string_new("");
    Orders orders = {directions, method_routes(terrain), .told = told};
    Pick pick = {siting_new(terrain), .owner = frame->owner};
    Description *piece = pick.siting->piece;
    gather_steps(run, &orders, frame, pick.siting);
    pick.companion = find_companion(run, pick.siting);
    gather_rules(run, &orders, pick.siting);
    settle_ground(run, &orders, &pick);
    piece->owned = owned;
    if (!orders.line)
        pick_size(run, &pick, orders.size, told);
    if (orders.priced) {
        pick.length_mm = (Range){piece->length_mm, piece->length_mm};
        pick.siting->least_share = 1;
        pick.siting->smaller->count = 0;
    }
    run->broken = pick_meet_caps(run, &pick);
    g_array_append_val(run->picks, pick);
    const bool lacking = run->scenario->redraw && run->scenario->preferences.collection && frame->chancy &&
                         !piece->owned && !orders.line;
    const bool kept = !run->broken && !lacking && can_afford(run, frame);
    if (!kept)
        g_array_set_size(run->picks, run->picks->len - 1);
    const Remark remark = {REMARK_RESULT, terrain_word(terrain),
                           kept ? g_string_chunk_insert_const(run->texts, told->str) : ", one too many",
                           kept ? LENGTH(run->picks) - 1 : -1};
    g_array_append_val(run->story.remarks, remark);
    return kept;
}

void run_bound_objectives(MethodRun *run, GArray *bounds)
{
    g_autoptr(GArray) directions = g_array_new(FALSE, FALSE, sizeof(Direction));
    g_autoptr(GString) told = g_string_new("");
    Orders orders = {directions, .told = told};
    FOR_EACH (const Rule, rule, run->method->rules)
        if (rule->of.objectives)
            gather(run, &orders, &rule->placing, false, &rule->clause);
    FOR_EACH_IN (const Direction, direction, directions)
        bound_plainly(run, bounds, direction, -1, false);
}
