/* Caps, floors and points. */
#include "select/run.h"

#include "table/symmetry.h"

#define INSIDE_MM 12.0 /* that a middle lies inside its cell, so that a tape can tell which it is */

/* One of the lots in which a rule counts. A part that it does not count by is not looked at. */
typedef struct {
    const Terrain *kind;
    int player, cell;
} Lot;

int run_piece_count(const MethodRun *run)
{
    int count = 0;
    FOR_EACH_IN (const Pick, pick, run->picks)
        count += pick->siting->piece->alone ? 1 : run_copies(run);
    return count;
}

static int tally(const MethodRun *run, int index, Lot lot)
{
    const Rule *rule = run->method->rules->pdata[index];
    int count = 0;
    FOR_EACH_IN (const Pick, pick, run->picks) {
        if (!kinds_have(&rule->of, run->scenario->rules, pick_terrain(pick)) ||
            (rule->each_kind && pick_terrain(pick) != lot.kind))
            continue;
        const int cell = pick->cells[index];
        count += (!rule->each_player || pick->owner == lot.player) && (!rule->each_cell || cell == lot.cell);
        if (run_copies(run) == 1 || pick->siting->piece->alone)
            continue;
        const MethodRegion home = method_region_cell(&rule->cells, cell);
        const int image = rule->each_cell && rule->cells.cell == ANY_CELL && cell >= 0
                              ? method_region_image_cell(&home, run->battle)
                              : cell;
        count += (!rule->each_player || symmetry_owner(run->battle, pick->owner) == lot.player) &&
                 (!rule->each_cell || image == lot.cell);
    }
    return count;
}

/* Whether its orders leave the piece's middle some ground among these rings. */
static bool may_lie_in(const Siting *siting, const GPtrArray *rings)
{
    enum { SAMPLES = 4 };
    FOR_EACH (const Path, ring, rings) {
        if (siting->aimed && ring_contains(ring, siting->aim))
            return true;
        const Box box = bounds_room(siting->bounds, path_bounds(ring), false);
        for (int i = 0; i < SAMPLES * SAMPLES && !siting->aimed && MIN(box_width(box), box_height(box)) > 10; i++) {
            const int row = i / SAMPLES;
            Point at = {mix(box.x0, box.x1, (i % SAMPLES + 0.5) / SAMPLES), mix(box.y0, box.y1, (row + 0.5) / SAMPLES)};
            const Bound *broken = bounds_broken(siting->bounds, &(Path){&at, 1, 0}, at);
            if (ring_contains(ring, at) && (!broken || broken->stance == STANCE_MEETS))
                return true;
        }
    }
    return false;
}

static bool is_full(const Rule *rule, int count)
{
    return rule->most.given && !rule->most.share && count >= rule->most.amount;
}

/* A rule that counts in one region does not send pieces there. False if this one must lie there, or chance says so. */
static bool send_elsewhere(MethodRun *run, const Rule *rule, const Pick *pick, bool must)
{
    Siting *siting = pick->siting;
    if (siting->aimed || !(must || random_chance(&run->random, 0.5)))
        return false;
    g_autoptr(GPtrArray) region = method_region_rings(&rule->cells, run->battle, run->deployment, pick->owner),
                         table = paths_new();
    g_ptr_array_add(table, ring_of_box(battle_bounds(run->battle)));
    bounds_add(siting->bounds, STANCE_MIDDLE_OUT, region, &rule->clause);
    const bool possible = may_lie_in(siting, table);
    g_array_set_size(siting->bounds, siting->bounds->len - !possible);
    return possible;
}

static GPtrArray *cell_rings(const MethodRun *run, const Rule *rule, const Pick *pick, int cell, double inset)
{
    const MethodRegion region = method_region_cell(&rule->cells, cell);
    Box box;
    if (!method_region_box(&region, run->battle, pick->owner, &box))
        return method_region_rings(&region, run->battle, run->deployment, pick->owner);
    GPtrArray *rings = paths_new();
    g_ptr_array_add(rings, ring_of_box(box_grow(box, -MIN(inset, MIN(box_width(box), box_height(box)) / 4))));
    return rings;
}

/* A piece goes to its companion's cell, or else to one that lacks its floor. One that others may lie beside goes where
 * the cap leaves most room for them. Chance settles the rest. */
static double cell_merit(MethodRun *run, int index, const Pick *pick, int cell, int count)
{
    const Rule *rule = run->method->rules->pdata[index];
    const Rules *rules = run->scenario->rules;
    const Pick *companion = pick->companion < 0 ? NULL : run_pick(run, pick->companion);
    const double merit = random_between(&run->random, 0, 1) + (count < rule->least.amount);
    if (companion && kinds_have(&rule->of, rules, pick_terrain(companion)))
        return merit + (companion->cells[index] == cell ? 2 : -1);
    const bool capped_grid = rule->most.given && rule->cells.cell == ANY_CELL;
    return merit - (capped_grid && kinds_have(&run->method->neighbours, rules, pick_terrain(pick)) ? count : 0);
}

/* Gives the pick a cell that has room for it, and holds it there. False if all in which it might lie are full. One that
 * can lie in none is not counted. */
static bool settle_cell(MethodRun *run, int index, Pick *pick)
{
    const Rule *rule = run->method->rules->pdata[index];
    const int cells = method_region_choices(&rule->cells);
    int *chosen = &pick->cells[index];
    bool possible = false;
    double best = -HUGE_VAL;
    *chosen = -1;
    run->wasted += cells / 4;
    for (int cell = 0; cell < cells; cell++) {
        g_autoptr(GPtrArray) rings = cell_rings(run, rule, pick, cell, pick->siting->aimed ? -0.01 : 0);
        if (!may_lie_in(pick->siting, rings))
            continue;
        const int count = tally(run, index, (Lot){pick_terrain(pick), pick->owner, cell});
        const double merit = cell_merit(run, index, pick, cell, count);
        possible = true;
        if (merit > best && !is_full(rule, count)) {
            best = merit;
            *chosen = cell;
        }
    }
    if (possible && cells == 1 && best < 1 && send_elsewhere(run, rule, pick, best < 0)) {
        *chosen = -1;
        return true;
    }
    g_autoptr(GPtrArray) rings = *chosen < 0 ? NULL : cell_rings(run, rule, pick, *chosen, INSIDE_MM);
    if (rings)
        bounds_add(pick->siting->bounds, pick->siting->across ? STANCE_MEETS : STANCE_MIDDLE_IN, rings, &rule->clause);
    return rings || !possible;
}

/* Whether it would be one kind more than the rule allows. */
static bool is_kind_too_many(const MethodRun *run, const Rule *rule, const Terrain *terrain)
{
    const Rules *rules = run->scenario->rules;
    Kinds seen = {0};
    int count = 1;
    seen.of[kinds_index(rules, terrain)] = true;
    FOR_EACH_IN (const Pick, pick, run->picks) {
        count += kinds_have(&rule->of, rules, pick_terrain(pick)) && !kinds_have(&seen, rules, pick_terrain(pick));
        seen.of[kinds_index(rules, pick_terrain(pick))] = true;
    }
    return count > rule->most_kinds;
}

const Rule *pick_meet_caps(MethodRun *run, Pick *pick)
{
    for (int i = 0; i < LENGTH(run->method->rules); i++) {
        const Rule *rule = run->method->rules->pdata[i];
        if (!kinds_have(&rule->of, run->scenario->rules, pick_terrain(pick)))
            continue;
        if (rule->most_kinds && is_kind_too_many(run, rule, pick_terrain(pick)))
            return rule;
        if (rule->each_cell ? !settle_cell(run, i, pick)
                            : is_full(rule, tally(run, i, (Lot){pick_terrain(pick), pick->owner, 0})))
            return rule;
    }
    return NULL;
}

static void add_vacancies(const MethodRun *run, int index, const Pick *pick)
{
    const Rule *rule = run->method->rules->pdata[index];
    const int cells = method_region_choices(&rule->cells);
    /* A rule that counts in one region has the rest of the table too, as cell −1. */
    for (int cell = cells == 1 ? -1 : 0; cell < cells; cell++) {
        const int count = cell < 0 ? 0 : tally(run, index, (Lot){pick_terrain(pick), pick->owner, cell});
        const bool capped = cell >= 0 && rule->most.given;
        if (cell == pick->cells[index] || (capped && (rule->most.share || is_full(rule, count))))
            continue;
        const Fallback fallback = {bounds_new(), NULL, capped ? &rule->clause : NULL, run_copies(run) > 1 ? -1 : cell,
                                   (int)rule->most.amount - count};
        /* The pick's own, but for the one that holds it where the rule counts it. */
        bounds_extend(fallback.bounds, pick->siting->bounds, 0);
        for (int i = LENGTH(fallback.bounds) - 1; i >= pick->own_bounds; i--)
            if (g_array_index(fallback.bounds, Bound, i).clause == &rule->clause)
                g_array_remove_index(fallback.bounds, (guint)i);
        g_autoptr(GPtrArray) rings = cell_rings(run, rule, pick, MAX(cell, 0), cell < 0 ? 0 : INSIDE_MM);
        bounds_add(fallback.bounds, cell < 0 ? STANCE_MIDDLE_OUT : STANCE_MIDDLE_IN, rings, &rule->clause);
        g_array_append_val(pick->siting->fallbacks, fallback);
    }
}

void pick_list_vacancies(const MethodRun *run, const Pick *pick)
{
    FOR_EACH (const Rule, rule, run->method->rules)
        if (rule->each_cell && siting_is_loose(pick->siting) &&
            kinds_have(&rule->of, run->scenario->rules, pick_terrain(pick)))
            add_vacancies(run, (int)rule_at, pick);
}

static bool lot_is_sound(const MethodRun *run, int index, Lot lot)
{
    const Rule *rule = run->method->rules->pdata[index];
    const double all = LENGTH(run->picks) * run_copies(run), count = tally(run, index, lot);
    return count >= rule->least.amount * (rule->least.share ? all : 1) - 1e-6 &&
           (!rule->most.share || count <= rule->most.amount * all + 1e-6);
}

static bool floor_is_met(MethodRun *run, int index)
{
    const Rule *rule = run->method->rules->pdata[index];
    const Rules *rules = run->scenario->rules;
    const int players = rule->each_player ? run->battle->force_count : 1, cells = method_region_choices(&rule->cells);
    for (int kind = 0; kind < (rule->each_kind ? kinds_count(rules) : 1); kind++) {
        for (int i = 0; i < players * cells && (!rule->each_kind || rule->of.of[kind]); i++) {
            run->wasted++;
            if (!lot_is_sound(run, index, (Lot){kinds_at(rules, kind), i % players, i / players}))
                return false;
        }
    }
    return true;
}

void run_give_way(MethodRun *run, const Clause *clause)
{
    if (!g_ptr_array_find(run->broken_rules, clause, NULL))
        g_ptr_array_add(run->broken_rules, (void *)clause);
}

void run_check_floors(MethodRun *run)
{
    FOR_EACH (const Rule, rule, run->method->rules)
        if ((rule->least.given || rule->most.share) && !floor_is_met(run, (int)rule_at))
            run_give_way(run, &rule->clause);
}

int run_spent(const MethodRun *run, const Action *action, int first)
{
    int spent = 0;
    for (int i = first; i < LENGTH(run->picks); i++)
        spent += action_price(action, pick_length_mm(run_pick(run, i)));
    return spent;
}
