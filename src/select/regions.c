/* From what steps and rules say of regions to the bounds within which a piece is laid. */
#include "select/run.h"

#include "method/explain.h"

#define CROSSING_MM 12.0 /* how far into each of two cells a piece must reach, to lie in both */

enum { SIDES = 4 };

void run_direct(MethodRun *run, GArray *directions, const PlacingTerms *placing, const Clause *clause, GString *told)
{
    for (int outside = 0; outside < 2; outside++) {
        g_autoptr(GPtrArray) results = g_ptr_array_new();
        g_autoptr(GString) dice = g_string_new("");
        run_resolve(run, outside ? placing->outside : placing->in, results, dice);
        FOR_EACH (const Term, result, results) {
            /* To be in a grid is to be in one of its cells. */
            const int cell = outside ? ANY_CELL : random_below(&run->random, method_region_cell_count(&result->region));
            const Direction direction = {method_region_cell(&result->region, cell),
                                         result,
                                         outside,
                                         placing->middle,
                                         .by_step = !clause->lasting,
                                         .told = dice->len > 0,
                                         .clause = clause};
            g_array_append_val(directions, direction);
            g_autofree char *words = direction.told ? explain_region(&direction.region, outside) : NULL;
            if (words)
                prose_append(told, ", %s%s", result_at ? "" : dice->str, words);
        }
    }
}

Direction *pick_region(const Pick *pick, bool (*is)(const MethodRegion *region))
{
    FOR_EACH_IN (Direction, direction, pick->directions)
        if (direction->by_step && !direction->outside && (!is || is(&direction->region)))
            return direction;
    return NULL;
}

const MethodRegion *pick_cell(const Pick *pick)
{
    FOR_EACH_IN (const Direction, direction, pick->directions)
        if (!direction->outside && direction->region.kind == REGION_GRID)
            return &direction->region;
    return NULL;
}

static void bound_by_box(GArray *bounds, Stance stance, Box box, const Clause *clause)
{
    g_autoptr(GPtrArray) rings = paths_new();
    g_ptr_array_add(rings, ring_of_box(box));
    bounds_add(bounds, stance, rings, clause);
}

/* A line from edge to edge need only pass through a region. */
static void bound_plainly(const MethodRun *run, GArray *bounds, const Direction *direction, int owner, bool across)
{
    g_autoptr(GPtrArray) rings = method_region_rings(&direction->region, run->battle, run->deployment, owner);
    if (rings->len == 0) /* a table may have no zones */
        return;
    if (direction->outside) {
        bounds_add(bounds, direction->middle && !across ? STANCE_MIDDLE_OUT : STANCE_CLEAR, rings, direction->clause);
        return;
    }
    if (across || !direction->middle)
        bounds_add(bounds, across ? STANCE_MEETS : STANCE_WITHIN, rings, direction->clause);
    if (direction->middle)
        bounds_add(bounds, STANCE_MIDDLE_IN, rings, direction->clause);
}

/* The cell that a piece may reach out of, and those into which it could. */
typedef struct {
    const Direction *direction; /* NULL if it may reach into none */
    Box home, neighbours[SIDES];
    int count;
} Straddling;

static Straddling find_neighbours(const MethodRun *run, const Pick *pick)
{
    const Direction *direction = pick_region(pick, method_region_is_box);
    Straddling straddling = {0};
    if (!pick->cross || pick->cross->straddle == STRADDLE_NEVER || !direction || direction->loose)
        return straddling;
    method_region_box(&direction->region, run->battle, pick->owner, &straddling.home);
    const Box home = straddling.home;
    for (int i = 0; i < SIDES; i++) {
        const Point way = point_heading(i * G_PI / 2);
        const Box next = box_at(home.x0 + round(way.x) * box_width(home), home.y0 + round(way.y) * box_height(home),
                                box_width(home), box_height(home));
        if (box_holds(box_grow(battle_bounds(run->battle), 1), next))
            straddling.neighbours[straddling.count++] = next;
    }
    straddling.direction = straddling.count ? direction : NULL;
    return straddling;
}

/* Its middle stays at home, and the rest may reach into the one neighbour. */
static void bound_straddling(GArray *bounds, const Pick *pick, const Straddling *straddling, int neighbour)
{
    const Box home = straddling->home, other = straddling->neighbours[neighbour];
    const Box both = box_union(home, other);
    const Clause *clause = straddling->direction->clause;
    const bool across = pick->siting->across;
    bound_by_box(bounds, STANCE_WITHIN, box_grow(both, across ? 0.1 : 0), clause);
    bound_by_box(bounds, across ? STANCE_MEETS : STANCE_MIDDLE_IN, box_grow(home, -CROSSING_MM), clause);
    if (pick->cross->straddle == STRADDLE_MUST)
        bound_by_box(bounds, STANCE_MEETS, box_grow(other, -CROSSING_MM), &pick->cross->clause);
}

static void add_bounds(const MethodRun *run, const Pick *pick, const Straddling *straddling, int neighbour,
                       GArray *bounds)
{
    const bool at_edge = pick->siting->across || terrain_has(pick_terrain(pick), TRAIT_COASTAL);
    FOR_EACH_IN (const Direction, direction, pick->directions) {
        if (direction == straddling->direction)
            bound_straddling(bounds, pick, straddling, neighbour);
        else if (!direction->loose && !(at_edge && direction->outside && method_region_is_margin(&direction->region)))
            bound_plainly(run, bounds, direction, pick->owner, pick->siting->across);
    }
}

void pick_bound(MethodRun *run, Pick *pick)
{
    const Straddling straddling = find_neighbours(run, pick);
    add_bounds(run, pick, &straddling, straddling.count ? random_below(&run->random, straddling.count) : 0,
               pick->siting->bounds);
    pick->own_bounds = LENGTH(pick->siting->bounds);
    if (pick->cross && pick->cross->straddle == STRADDLE_MUST && !straddling.direction)
        pick_unused_key(pick, &pick->cross->clause, "cross", "no step holds it in a cell that has a neighbour");
}

/* One for each neighbour that the pick, with its directions as they are now, could reach into. */
static void add_fallbacks(const MethodRun *run, const Pick *pick, const Direction *changed)
{
    const Straddling straddling = find_neighbours(run, pick);
    const char *words =
        changed && changed->told ? prose_keep(run->texts, explain_region(&changed->region, false)) : NULL;
    for (int i = 0; i < MAX(straddling.count, changed != NULL); i++) {
        const Fallback fallback = {bounds_new(), .words = words};
        add_bounds(run, pick, &straddling, i, fallback.bounds);
        bounds_extend(fallback.bounds, pick->siting->bounds, pick->own_bounds);
        g_array_append_val(pick->siting->fallbacks, fallback);
    }
}

/* For each part of `region` but the one that the direction has. */
static void add_other_fallbacks(const MethodRun *run, const Pick *pick, Direction *direction, const Term *region)
{
    const MethodRegion own = direction->region;
    for (int cell = 0; cell < method_region_choices(&region->region); cell++) {
        direction->region = method_region_cell(&region->region, cell);
        if (region != direction->term || direction->region.cell != own.cell)
            add_fallbacks(run, pick, direction);
    }
    direction->region = own;
}

void pick_list_fallbacks(const MethodRun *run, const Pick *pick)
{
    g_array_append_vals(pick->siting->fallbacks, &(Fallback){.bounds = g_array_ref(pick->siting->bounds)}, 1);
    add_fallbacks(run, pick, NULL);
    FOR_EACH_IN (Direction, direction, pick->directions) {
        if (!direction->term || direction->outside || direction->loose)
            continue;
        const Lookup *choice = direction->term->choice;
        for (int i = 0; i < (choice ? LENGTH(choice->rows) : 1); i++) {
            const Term *region = choice ? g_array_index(choice->rows, LookupRow, i).result : direction->term;
            if (region->kind == TERM_REGION)
                add_other_fallbacks(run, pick, direction, region);
        }
    }
}

void run_bound_objectives(MethodRun *run, GArray *bounds)
{
    g_autoptr(GArray) directions = g_array_new(FALSE, FALSE, sizeof(Direction));
    g_autoptr(GString) told = g_string_new("");
    FOR_EACH (const Rule, rule, run->method->rules)
        if (rule->of.objectives)
            run_direct(run, directions, &rule->placing, &rule->clause, told);
    FOR_EACH_IN (const Direction, direction, directions)
        bound_plainly(run, bounds, direction, -1, false);
}
