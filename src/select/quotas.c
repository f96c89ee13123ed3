/* Caps, floors and points. */
#include "select/run.h"

/* One of the lots in which a rule counts. A part that it does not count by is not looked at. */
typedef struct {
    const Terrain *kind;
    int player, cell;
} Lot;

static int tally(const Run *run, int index, Lot lot)
{
    const Rule *rule = run->method->rules->pdata[index];
    int count = 0;
    FOR_EACH_IN (const Pick, pick, run->picks)
        count += kinds_have(&rule->of, run->scenario->rules, pick_terrain(pick)) &&
                 (!rule->each_kind || pick_terrain(pick) == lot.kind) &&
                 (!rule->each_player || pick->owner == lot.player) &&
                 (!rule->each_cell || pick->cells[index] == lot.cell);
    /* A twin is the other player's, and lies in another cell. */
    return rule->each_player || rule->each_cell ? count : count * run_copies(run);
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

/* Gives the pick a cell that has room for it, and holds it there: one that lacks its floor, or else any. False if all
 * in which it might lie are full. One that can lie in none is not counted. */
static bool settle_cell(Run *run, int index, Pick *pick)
{
    const Rule *rule = run->method->rules->pdata[index];
    const int cells = rule->cells.cell == ANY_CELL ? tract_cell_count(&rule->cells) : 1;
    g_autoptr(GPtrArray) chosen = NULL;
    bool possible = false;
    double best = -HUGE_VAL;
    pick->cells[index] = -1;
    for (int cell = 0; cell < cells; cell++) {
        const Tract tract = tract_cell(&rule->cells, cell);
        g_autoptr(GPtrArray) rings = tract_rings(&tract, run->battle, run->deployment, pick->owner);
        if (!may_lie_in(pick->siting, rings))
            continue;
        const int count = tally(run, index, (Lot){pick_terrain(pick), pick->owner, cell});
        const double merit = random_between(&run->random, 0, 1) + (count < rule->least.amount);
        possible = true;
        if (merit > best && !(rule->most.given && !rule->most.share && count >= rule->most.amount)) {
            best = merit;
            pick->cells[index] = cell;
            g_clear_pointer(&chosen, g_ptr_array_unref);
            chosen = g_steal_pointer(&rings);
        }
    }
    run->moves += cells / 4;
    /* Where the rule has one region and that is full, the piece goes elsewhere; and it need not go there at all. */
    const bool optional = cells == 1 && best < 1;
    const Tract whole = tract_cell(&rule->cells, 0);
    g_autoptr(GPtrArray) only = optional ? tract_rings(&whole, run->battle, run->deployment, pick->owner) : NULL;
    if (optional && possible && (!chosen || random_chance(&run->random, 0.5))) {
        bounds_add(pick->siting->bounds, STANCE_MIDDLE_OUT, only, &rule->clause);
        g_autoptr(GPtrArray) table = paths_new();
        g_ptr_array_add(table, ring_of_box(battle_bounds(run->battle)));
        const bool elsewhere = pick->siting->aimed ? false : may_lie_in(pick->siting, table);
        if (elsewhere) {
            pick->cells[index] = -1;
            return true;
        }
        g_array_set_size(pick->siting->bounds, pick->siting->bounds->len - 1);
    }
    if (chosen)
        bounds_add(pick->siting->bounds, method_routes(pick_terrain(pick)) ? STANCE_MEETS : STANCE_MIDDLE_IN, chosen,
                   &rule->clause);
    return chosen || !possible;
}

const Rule *pick_meet_caps(Run *run, Pick *pick)
{
    for (int i = 0; i < LENGTH(run->method->rules); i++) {
        const Rule *rule = run->method->rules->pdata[i];
        if (!kinds_have(&rule->of, run->scenario->rules, pick_terrain(pick)))
            continue;
        if (rule->each_cell ? !settle_cell(run, i, pick)
                            : rule->most.given && !rule->most.share &&
                                  tally(run, i, (Lot){pick_terrain(pick), pick->owner, 0}) >= rule->most.amount)
            return rule;
    }
    return NULL;
}

static bool lot_is_sound(const Run *run, int index, Lot lot)
{
    const Rule *rule = run->method->rules->pdata[index];
    const double all = LENGTH(run->picks) * run_copies(run), count = tally(run, index, lot);
    return count >= rule->least.amount * (rule->least.share ? all : 1) - 1e-6 &&
           (!rule->most.share || count <= rule->most.amount * all + 1e-6);
}

static bool floor_is_met(Run *run, int index)
{
    const Rule *rule = run->method->rules->pdata[index];
    const Rules *rules = run->scenario->rules;
    /* Under a symmetry, twins fill the rest. */
    const int players = rule->each_player && run_copies(run) == 1 ? run->battle->force_count : 1,
              cells = rule->each_cell && rule->cells.cell == ANY_CELL ? tract_cell_count(&rule->cells) : 1;
    for (int kind = 0; kind < (rule->each_kind ? rules->terrain_count : 1); kind++) {
        for (int i = 0; i < players * cells && (!rule->each_kind || rule->of.of[kind]); i++) {
            run->moves++;
            if (!lot_is_sound(run, index, (Lot){&rules->terrains[kind], i % players, i / players}))
                return false;
        }
    }
    return true;
}

void run_check_floors(Run *run)
{
    FOR_EACH (const Rule, rule, run->method->rules)
        if ((rule->least.given || rule->most.share) && !floor_is_met(run, (int)rule_at) &&
            !g_ptr_array_find(run->unkept, &rule->clause, NULL))
            g_ptr_array_add(run->unkept, (void *)&rule->clause);
}

int run_spent(const Run *run, const Action *action, int first)
{
    int spent = 0;
    for (int i = first; i < LENGTH(run->picks); i++) {
        int band = 0;
        while (band + 1 < action->cost_count &&
               run_pick(run, i)->siting->piece->length_mm > amount_least(&action->costs[band].longest) + 0.5)
            band++;
        spent += action->cost_count ? action->costs[band].points : 1;
    }
    return spent;
}
