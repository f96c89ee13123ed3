/* A method's way of choosing terrain: its steps are followed with the seed's dice. */
#include "select/sources.h"

#include "select/run.h"
#include "table/saved.h"

/* A choice that misses a floor is made afresh, this many times or until so many moves have gone on it. */
enum { MOST_RUNS = 300, MOST_MOVES_IN_ALL = 3 * MOST_MOVES };

void throw_for_objectives(const Scenario *scenario, const char *seed, Selection *selection)
{
    Table *table = selection->bare;
    Random random = random_stream(seed, "objectives", 0);
    bool centre_taken = false;
    FOR_EACH_IN (const Goal, goal, scenario->method->goals) {
        const int count = (int)amount_throw(&goal->count, &random);
        const Throw throw = {"objectives", goal->count.words, short_text("%d", count), -1, true};
        const Remark remarks[] = {
            {REMARK_HEADING, "objectives", "", -1, NULL},
            {REMARK_RESULT, table_text(table, "%s gave %d", goal->count.words.text, count), "", -1, NULL}};
        if (goal->count.thrown) {
            g_array_append_val(selection->story.throws, throw);
            g_array_append_vals(selection->story.remarks, remarks, COUNT_OF(remarks));
        }
        for (int i = 0; i < count; i++) {
            const bool centred = goal->post == POST_CENTRE && !centre_taken;
            const Objective objective = {goal->name,
                                         centred,
                                         point_round(box_centre(battle_bounds(&table->battle))),
                                         goal->reach_mm,
                                         .random = true,
                                         .counted = true,
                                         .centred = centred,
                                         .homed = goal->post == POST_ZONES,
                                         .home = i % table->battle.force_count,
                                         .span = goal->span};
            centre_taken = centre_taken || centred;
            g_array_append_val(table->deployment.objectives, objective);
        }
    }
}

static void pick_clear(void *pick)
{
    g_clear_pointer(&((Pick *)pick)->siting, siting_free);
    g_array_unref(((Pick *)pick)->directions);
}

static MethodRun run_new(const Scenario *scenario, const Selection *selection, int index)
{
    Table *bare = selection->bare;
    MethodRun run = {scenario, scenario->method, &bare->battle, &bare->deployment, bare->texts, .story = story_new()};
    run.random = random_stream(bare->battle.seed, "method", index);
    run.picks = g_array_new(FALSE, FALSE, sizeof(Pick));
    run.drawn = g_new0(Faces, scenario->method->lookups->len + 1);
    run.broken_rules = g_ptr_array_new();
    g_array_set_clear_func(run.picks, pick_clear);
    return run;
}

static void run_clear(MethodRun *run)
{
    g_array_unref(run->picks);
    story_clear(&run->story);
    g_free(run->drawn);
    g_ptr_array_unref(run->broken_rules);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MethodRun, run_clear)

/* If the first cells took all the club's pieces, half the table would be bare, so it is run again to share them out. */
static MethodRun run_whole(const Scenario *scenario, const Selection *selection, int index)
{
    MethodRun run = run_new(scenario, selection, index);
    run_steps(&run);
    const Shortage shortage = run.shortage;
    if (!shortage.action || run.runaway)
        return run;
    run_clear(&run);
    run = run_new(scenario, selection, index);
    run.shortage = shortage;
    run_steps(&run);
    return run;
}

/* The first that keeps every rule; or else the one that keeps most. */
static MethodRun best_run(const Scenario *scenario, const Selection *selection)
{
    MethodRun best = run_whole(scenario, selection, 0);
    for (int i = 1, moves = best.moves + best.wasted;
         i < MOST_RUNS && moves < MOST_MOVES_IN_ALL && best.broken_rules->len && !best.runaway; i++) {
        MethodRun other = run_whole(scenario, selection, i);
        const bool better = other.broken_rules->len < best.broken_rules->len && !other.runaway;
        moves += other.moves + other.wasted;
        run_clear(better ? &best : &other);
        best = better ? other : best;
    }
    return best;
}

static void report_runaway(Report *report, const MethodRun *run)
{
    diagnostic_hint(
        run_piece_count(run) > MOST_PIECES
            ? read_fault(report, run->runaway, "this method lays more than the limit of %d pieces", MOST_PIECES)
            : read_fault(report, run->runaway, "this method does not come to an end within the limit of 20,000 steps"),
        "look for counts within counts, or for tables that lead back to themselves");
}

static void warn_of_run(Report *report, const MethodRun *run, Table *table)
{
    FOR_EACH (const Clause, clause, run->broken_rules) {
        diagnostic_hint(report_warning(report, clause->span, "no choice of pieces keeps to this: %s", clause->words),
                        "the steps ask for more than it allows, or cannot give what it needs");
        table_note(table, "No choice of pieces could keep to this: %s", clause->words);
    }
    if (run->ran_out)
        report_warning(report, run->ran_out->span, "this deck ran out, so some draws gave nothing");
}

static int request_of(const Selection *selection, const Description *pin)
{
    int index = LENGTH(selection->requests) - 1;
    while (index >= 0 && g_array_index(selection->requests, Request, index).description != pin)
        index--;
    return index;
}

enum { GIVEN_UP = -1 }; /* in place of a request: a pin of another kind has the pick's place */

/* From picks to the requests that stand for them. */
static void find_mates(const Siting *siting, const int *requests)
{
    FOR_EACH_IN (const Company, company, siting->company) {
        for (guint i = company->mates->len; i-- > 0;) {
            int *mate = &g_array_index(company->mates, int, i);
            *mate = requests[*mate];
            if (*mate == GIVEN_UP)
                g_array_remove_index(company->mates, i);
        }
    }
}

static void request_pick(Selection *selection, const Siting *siting, int owner)
{
    Description *piece = siting->piece;
    const RequestKind kind = siting_is_loose(siting)               ? REQUEST_SITED
                             : terrain_is_crossing(piece->terrain) ? REQUEST_CROSSING
                                                                   : REQUEST_LINE;
    const Line route = {piece->terrain, NULL, BANKS_ANY, EDGE_NONE, EDGE_NONE, EDGE_NONE, .span = siting->clause.span};
    if (kind == REQUEST_LINE) {
        piece->route = g_memdup2(&route, sizeof route);
        piece->route->via = path_new();
    }
    /* Dunes all lie across one wind, which the first that is turned settles. */
    selection_add(selection,
                  (Request){kind, piece->terrain, .owner = owner, .span = siting->clause.span, .line = piece->route,
                            .siting = siting, .turned = piece->turned, .angle_deg = piece->angle_deg});
}

void throw_for_pieces(Report *report, const Scenario *scenario, Selection *selection)
{
    g_auto(MethodRun) run = best_run(scenario, selection);
    if (run.runaway) {
        report_runaway(report, &run);
        return;
    }
    run_cover(&run);
    FOR_EACH_IN (const Pick, pick, run.picks) {
        pick_list_fallbacks(&run, pick);
        pick_list_vacancies(&run, pick);
    }
    run_bound_objectives(&run, selection->objective_bounds);
    story_add_pieces(&selection->story, &run.story);
    warn_of_run(report, &run, selection->bare);
    for (int i = 0; i < LENGTH(run.picks); i++) {
        Siting *siting = g_steal_pointer(&run_pick(&run, i)->siting);
        g_ptr_array_add(selection->sitings, siting);
        matching_add(&selection->matching, (Slot){SLOT_PICK, i, siting->piece->terrain, run_pick(&run, i)->owner,
                                                  .changeable = true, .form = siting->piece, .bounds = siting->bounds});
    }
}

/* The dice take no notice of pins, so they may have chosen a standard hill that one of the method's own has. */
static bool is_pinned(const Scenario *scenario, const Matching *matching, const StandardHill *hill)
{
    FOR_EACH (const Description, pin, scenario->features) {
        const Slot *slot = matching_slot(matching, pin);
        if (pin->hill == hill && pin->pin.origin == ORIGIN_COUNTED && (!slot || slot->kind == SLOT_PICK))
            return true;
    }
    return false;
}

/* Whether a piece that is written down only to hold it still is none that these dice gave. */
static bool has_other_roll(const Scenario *scenario, const Matching *matching)
{
    FOR_EACH (const Description, pin, scenario->features) {
        const Slot *slot = matching_slot(matching, pin);
        if (pin->pin.rolled && pin->pin.origin == ORIGIN_COUNTED && pin->features->len &&
            (!slot || slot->terrain != pin->terrain))
            return true;
    }
    return false;
}

void request_picks(const Scenario *scenario, Selection *selection)
{
    if (scenario->held) { /* an objective may yet be added */
        g_auto(MethodRun) run = run_new(scenario, selection, 0);
        run_bound_objectives(&run, selection->objective_bounds);
    } else if (has_other_roll(scenario, &selection->matching)) {
        story_withhold_pieces(&selection->story);
    }
    GArray *requests = selection->story.requests;
    FOR_EACH_SLOT (slot, SLOT_PICK, &selection->matching) {
        const Siting *siting = selection->sitings->pdata[slot->index];
        const int request = !slot->pin                                        ? LENGTH(selection->requests)
                            : description_terrain(slot->pin) == slot->terrain ? request_of(selection, slot->pin)
                                                                              : GIVEN_UP;
        g_array_append_val(requests, request);
        if (slot->pin)
            continue;
        if (is_pinned(scenario, &selection->matching, siting->piece->hill))
            siting->piece->hill = NULL;
        find_mates(siting, (const int *)(void *)requests->data);
        request_pick(selection, siting, slot->owner);
    }
    g_array_append_vals(selection->demands, scenario->method->demands->data, scenario->method->demands->len);
}

void record_method(const Selection *selection, const Outcome *outcomes, Table *table)
{
    story_record(&selection->story, outcomes, table);
    for (int i = 0; i < LENGTH(selection->requests); i++) {
        const Siting *siting = g_array_index(selection->requests, Request, i).siting;
        if (siting && outcomes[i].feature && siting->slides->count) {
            Node *slide = node_append_map(node_list_in(table->procedure, "slides"));
            node_set_number(slide, "feature", outcomes[i].feature->id);
            node_set(slide, "from", point_write(outcomes[i].at));
        }
    }
}
