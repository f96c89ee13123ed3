/* One piece, with all that its steps and the method's rules say of where it lies. Where two give a size, a start or an
 * angle, the innermost step's holds, and then the first rule's. */
#include "select/run.h"

#include "table/symmetry.h"

/* All that has been gathered for a piece, beyond what its pick holds. */
typedef struct {
    Pick *pick;
    const Term *size;
    const Action *start; /* the step that says `at`, or NULL */
    const Pick *leader;  /* the first of a group that it lies together with; or NULL */
    GString *told;
} Orders;

/* A group lies in the regions that were thrown for its first piece. False if this clause gave that none. */
static bool follow_leader(const Orders *orders, const Clause *clause)
{
    const guint before = orders->pick->directions->len;
    for (int i = 0; orders->leader && i < LENGTH(orders->leader->directions); i++) {
        Direction direction = g_array_index(orders->leader->directions, Direction, i);
        direction.told = false;
        if (direction.clause == clause)
            g_array_append_val(orders->pick->directions, direction);
    }
    return orders->pick->directions->len > before;
}

static void gather_size(Orders *orders, const Term *size, const Clause *clause)
{
    const Terrain *terrain = pick_terrain(orders->pick);
    if (orders->size || !size || (size->size.across && !method_routes(terrain)))
        return;
    if (size->size.outline && !terrain_has(terrain, TRAIT_AREA))
        pick_unused_key(orders->pick, clause, "outline", "only an area can have one");
    else
        orders->size = size;
}

/* Its mates are the picks from `first` to `last`. */
static void add_company(Pick *pick, Company company, int first, int last)
{
    company.mates = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = MAX(first, 0); i <= last; i++)
        g_array_append_val(company.mates, i);
    g_array_append_val(pick->siting->company, company);
    pick->companion = pick->companion < 0 ? last : pick->companion;
}

static int find_companion(const MethodRun *run, const Kinds *kinds)
{
    for (int i = LENGTH(run->picks) - 1; i >= run->throw_start; i--)
        if (kinds_have(kinds, run->scenario->rules, pick_terrain(run_pick(run, i))))
            return i;
    return -1;
}

static void gather_company(const MethodRun *run, Orders *orders, const Frame *frame)
{
    const Action *action = frame->action;
    if (action->together && frame->first_pick < LENGTH(run->picks)) {
        add_company(orders->pick, (Company){.together = true, .clause = &action->clause}, frame->first_pick,
                    LENGTH(run->picks) - 1);
        orders->leader = orders->leader ? orders->leader : run_pick(run, frame->first_pick);
    } else if (action->beside && !orders->leader) { /* a group is beside whatever its first piece is */
        const int companion = find_companion(run, &action->neighbours);
        add_company(orders->pick, (Company){action->neighbours, .clause = &action->clause}, companion, companion);
    }
}

static void gather_step(MethodRun *run, Orders *orders, const Frame *frame)
{
    const Action *action = frame->action;
    Siting *siting = orders->pick->siting;
    gather_company(run, orders, frame);
    if (!follow_leader(orders, &action->clause)) {
        const Direction cell = {frame->cell, .middle = action->placing.middle, .by_step = true,
                                .clause = &action->clause};
        run_direct(run, orders->pick->directions, &action->placing, &action->clause, orders->told);
        if (action->each_cell)
            g_array_append_val(orders->pick->directions, cell);
    }
    gather_size(orders, action->placing.size, &action->clause);
    if (!orders->start && !orders->leader && (action->centred || action->aimed))
        orders->start = action;
    if (action->turned && !siting->angle_clause) {
        siting->piece->turned = true;
        siting->piece->angle_deg = action->angle_deg;
        siting->angle_clause = &action->clause;
    }
    siting->clause = action->clause;
}

static void gather_rule(MethodRun *run, Orders *orders, const Rule *rule)
{
    Pick *pick = orders->pick;
    if (!follow_leader(orders, &rule->clause))
        run_direct(run, pick->directions, &rule->placing, &rule->clause, orders->told);
    gather_size(orders, rule->placing.size, &rule->clause);
    if (rule->straddle != STRADDLE_UNSAID && !pick->cross)
        pick->cross = rule;
    if (rule->angle_step_deg > 0 && !pick->siting->angle_clause) {
        pick->siting->angle_step_deg = rule->angle_step_deg;
        pick->siting->angle_clause = &rule->clause;
    }
}

/* A line is one length, like any piece, if it has a size, or a cell that it may not leave. */
static bool runs_across(const MethodRun *run, const Orders *orders)
{
    const Pick *pick = orders->pick;
    if (orders->size)
        return orders->size->size.across;
    const bool straddles = pick->cross && pick->cross->straddle != STRADDLE_NEVER;
    return method_routes(pick_terrain(pick)) && !method_sizes(run->scenario->rules, pick_terrain(pick)) &&
           (straddles || !pick_cell(pick));
}

/* Where it starts, before it scatters. It may scatter out of the region whose centre that is. */
static Point find_start(const MethodRun *run, const Pick *pick, const Action *start)
{
    const Box table = battle_bounds(run->battle);
    Direction *region = pick_region(pick, NULL);
    if (start->aimed)
        return (Point){amount_least(&start->aim[0]), amount_least(&start->aim[1])};
    if (!region)
        return box_centre(table);
    region->loose = start->drifts;
    g_autoptr(GPtrArray) rings = method_region_rings(&region->region, run->battle, run->deployment, pick->owner);
    return rings->len ? box_clamp(table, ring_centroid(rings->pdata[0])) : box_centre(table);
}

/* Any scatter goes into `motion`. */
static void settle_ground(MethodRun *run, Pick *pick, const Action *start, GString *motion)
{
    Siting *siting = pick->siting;
    Point aim = start ? find_start(run, pick, start) : (Point){0, 0};
    pick_bound(run, pick);
    if (!start)
        return;
    if (start->drifts)
        aim = point_add(aim, run_drift(run, start, LENGTH(run->picks), motion));
    siting->aimed = true;
    siting->aim = point_round(box_clamp(box_grow(battle_bounds(run->battle), -1), aim));
    siting->piece->alone = point_distance(siting->aim, symmetry_image(run->battle, siting->aim)) < 1;
}

/* A piece that is priced by its size changes that only to escape being dropped, and then keeps to its price. */
static void keep_price(Pick *pick, const Action *action)
{
    Siting *siting = pick->siting;
    Path *sizes = siting->least_sizes;
    int kept = 0;
    for (int i = 0; i < sizes->count; i++)
        if (action_price(action, sizes->at[i].x) == action_price(action, pick_length_mm(pick)))
            sizes->at[kept++] = sizes->at[i];
    sizes->count = kept;
    pick->length_mm = (Range){siting->piece->length_mm, siting->piece->length_mm};
    siting->least_share = 1;
    siting->smaller->count = 0;
}

static bool can_afford(const MethodRun *run, const Frame *frame)
{
    for (; frame; frame = frame->outer)
        if (frame->action && frame->action->spends && frame->points > 0 &&
            run_spent(run, frame->action, frame->first_pick) > frame->points)
            return false;
    return true;
}

/* Whether the club's collection rules it out: it is of the wrong size, or would have to be made. */
static bool is_lacking(const MethodRun *run, const Frame *frame, const Orders *orders, const Owned *chosen)
{
    const Siting *siting = orders->pick->siting;
    if (chosen)
        return orders->size && !size_could_give(orders->size, (Point){chosen->length_mm, chosen->width_mm}, 3);
    return run->scenario->redraw && run->scenario->preferences.collection && frame->chancy && !siting->piece->owned &&
           !method_routes(siting->piece->terrain) && !terrain_is_crossing(siting->piece->terrain);
}

/* With a stream of its own, so that the throws which follow a line are the same whether or not it has a size. */
static void size_line(MethodRun *run, Pick *pick, const Orders *orders)
{
    const Random random = run->random;
    run->random = random_stream(run->battle->seed, "line size", run->moves + run->wasted);
    pick_size(run, pick, orders->size, orders->told);
    run->random = random;
}

bool run_add_pick(MethodRun *run, const Frame *frame, const Terrain *terrain, const Terrain *style, const Owned *owned)
{
    g_autoptr(GString) told = g_string_new(""), motion = g_string_new("");
    Pick pick = {siting_new(terrain), frame->owner, -1, .directions = g_array_new(FALSE, FALSE, sizeof(Direction))};
    Orders orders = {&pick, .told = told};
    for (const Frame *outer = frame; outer; outer = outer->outer)
        if (outer->action)
            gather_step(run, &orders, outer);
    FOR_EACH (const Rule, rule, run->method->rules)
        if (kinds_have(&rule->of, run->scenario->rules, terrain))
            gather_rule(run, &orders, rule);
    pick.siting->across = runs_across(run, &orders);
    settle_ground(run, &pick, orders.start, motion);
    pick.siting->piece->owned = owned;
    pick.siting->piece->style = style;
    if (!method_routes(terrain))
        pick_size(run, &pick, orders.size, told);
    else if (!pick.siting->across)
        size_line(run, &pick, &orders);
    for (const Frame *outer = frame; outer; outer = outer->outer)
        if (outer->action && outer->action->cost_count)
            keep_price(&pick, outer->action);
    run->broken = pick_meet_caps(run, &pick);
    g_array_append_val(run->picks, pick);
    run->lacked = !run->broken && is_lacking(run, frame, &orders, owned);
    const bool kept = !run->broken && !run->lacked && can_afford(run, frame);
    if (!kept)
        g_array_set_size(run->picks, run->picks->len - 1);
    const Remark remark = {REMARK_RESULT, terrain_word(style ? style : terrain),
                           kept ? g_string_chunk_insert_const(run->texts, told->str) : ", one too many",
                           kept ? LENGTH(run->picks) - 1 : -1,
                           kept && motion->len ? g_string_chunk_insert_const(run->texts, motion->str) : NULL};
    g_array_append_val(run->story.remarks, remark);
    return kept;
}
