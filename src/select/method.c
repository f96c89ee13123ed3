#include "select/method.h"

#include "select/run.h"

/* A choice that misses a floor is made afresh, this many times or until so many moves have gone on it. */
enum { MOST_RUNS = 300, MOST_MOVES_IN_ALL = 3 * MOST_MOVES };

void select_objectives(const Scenario *scenario, const char *seed, Selection *selection)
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
            const Objective objective = {goal->name,
                                         goal->post == POST_CENTRE && !centre_taken,
                                         point_round(box_centre(battle_bounds(&table->battle))),
                                         goal->reach_mm,
                                         .ruled = true,
                                         .homed = goal->post == POST_ZONES,
                                         .home = i % table->battle.force_count,
                                         .span = goal->span};
            centre_taken = centre_taken || objective.laid;
            g_array_append_val(table->deployment.objectives, objective);
        }
    }
}

static void pick_clear(void *pick)
{
    g_clear_pointer(&((Pick *)pick)->siting, siting_free);
    g_array_unref(((Pick *)pick)->directions);
}

static MethodRun run_method(const Scenario *scenario, const Selection *selection, int index)
{
    Table *bare = selection->bare;
    MethodRun run = {scenario,
                     scenario->method,
                     &bare->battle,
                     &bare->deployment,
                     scenario->preferences.unique_hills ? NULL : scenario->standard_hills,
                     bare->texts,
                     random_stream(bare->battle.seed, "method", index),
                     g_array_new(FALSE, FALSE, sizeof(Pick)),
                     story_new(),
                     g_new0(Faces, scenario->method->lookups->len + 1),
                     .broken_rules = g_ptr_array_new()};
    g_array_set_clear_func(run.picks, pick_clear);
    run_steps(&run);
    if (!run.runaway)
        run_check_floors(&run);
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

/* The first that keeps every rule; or else the one that keeps most. */
static MethodRun best_run(const Scenario *scenario, const Selection *selection)
{
    MethodRun best = run_method(scenario, selection, 0);
    for (int i = 1, moves = best.moves + best.wasted;
         i < MOST_RUNS && moves < MOST_MOVES_IN_ALL && best.broken_rules->len && !best.runaway; i++) {
        MethodRun other = run_method(scenario, selection, i);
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

static void tell_run(Report *report, const MethodRun *run, Story *story, Table *table)
{
    g_array_prepend_vals(story->remarks, run->story.remarks->data, run->story.remarks->len);
    g_array_prepend_vals(story->throws, run->story.throws->data, run->story.throws->len);
    FOR_EACH (const Clause, clause, run->broken_rules) {
        diagnostic_hint(report_warning(report, clause->span, "no choice of pieces keeps to this: %s", clause->words),
                        "the steps ask for more than it allows, or cannot give what it needs");
        table_note(table, "No choice of pieces could keep to this: %s", clause->words);
    }
    if (run->ran_out)
        report_warning(report, run->ran_out->span, "this deck ran out, so some draws gave nothing");
}

/* How well a pin stands for a pick; 0 if it cannot. Under its own seed, each pin finds its own. */
static int likeness(const Description *pin, const Pick *pick)
{
    const Description *piece = pick->siting->piece;
    const Feature *feature = pin->features->len ? pin->features->pdata[0] : NULL;
    if (!pin->terrain)
        return piece->terrain == crossing_terrain(pin->crossing);
    if (pin->terrain != piece->terrain || !feature)
        return pin->terrain == piece->terrain;
    return 1 + 8 * (pin->hill == piece->hill && pin->owned == piece->owned) +
           4 * (fabs(box_width(feature_extent(feature)) - piece->length_mm) < 5) +
           2 * !bounds_broken(pick->siting->bounds, feature->outline, feature->mark) + (pin->owner == pick->owner);
}

static int request_of(const Selection *selection, const Description *pin)
{
    int index = LENGTH(selection->requests) - 1;
    while (index >= 0 && g_array_index(selection->requests, Request, index).description != pin)
        index--;
    return index;
}

enum { UNMATCHED = -2, GIVEN_UP = -1 };

/* Sets each pick's request to that of the pin which stands for it. Under another seed, a pin that finds none of its
 * own kind takes the place of the last that is left, so that the table is no fuller than the method would have it.
 * False if the pins hold a table that other dice gave. */
static bool match_pins(const MethodRun *run, const GPtrArray *pins, const Selection *selection, int *requests)
{
    g_autoptr(GPtrArray) strays = g_ptr_array_new();
    bool same_dice = true;
    FOR_EACH (const Description, pin, pins) {
        int best = -1, most = 0;
        for (int i = 0; i < LENGTH(run->picks); i++) {
            const int like = requests[i] == UNMATCHED ? likeness(pin, run_pick(run, i)) : 0;
            best = like > most ? i : best;
            most = MAX(most, like);
        }
        if (best < 0 && !pin->terrain) /* it is a crossing that its river needed */
            continue;
        if (best >= 0)
            requests[best] = request_of(selection, pin);
        else if (!pin->left_out)
            g_ptr_array_add(strays, (void *)pin);
        if (best >= 0 ? g_strcmp0(pin->left_out, NEVER_ROLLED) == 0 : pin->rolled && !pin->left_out)
            same_dice = false;
    }
    for (int i = LENGTH(run->picks) - 1, left = LENGTH(strays); i >= 0 && left > 0; i--) {
        left -= requests[i] == UNMATCHED;
        requests[i] = requests[i] == UNMATCHED ? GIVEN_UP : requests[i];
    }
    return same_dice;
}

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

/* The selection takes the pick's siting. */
static void request_pick(Selection *selection, Pick *pick)
{
    const RequestKind kind = pick_is_loose(pick)                       ? REQUEST_SITED
                             : terrain_is_crossing(pick_terrain(pick)) ? REQUEST_CROSSING
                                                                       : REQUEST_LINE;
    Siting *siting = g_steal_pointer(&pick->siting);
    Description *piece = siting->piece;
    const Line route = {piece->terrain, NULL, BANKS_ANY, EDGE_NONE, EDGE_NONE, EDGE_NONE, .span = siting->clause.span};
    if (kind == REQUEST_LINE) {
        piece->route = g_memdup2(&route, sizeof route);
        piece->route->via = path_new();
    }
    g_ptr_array_add(selection->sitings, siting);
    /* Dunes all lie across one wind, which the first that is turned settles. */
    selection_add(selection, (Request){kind, piece->terrain, .owner = pick->owner, .span = siting->clause.span,
                                       .line = piece->route, .siting = siting, .turned = piece->turned,
                                       .angle_deg = piece->angle_deg});
}

void select_method(Report *report, const Scenario *scenario, const GPtrArray *pins, Selection *selection)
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
    Story *story = &selection->story;
    g_array_set_size(story->requests, run.picks->len);
    int *requests = (int *)(void *)story->requests->data;
    for (int i = 0; i < LENGTH(run.picks); i++)
        requests[i] = UNMATCHED;
    const Remark untold[] = {
        {REMARK_HEADING, "the throws", "", -1, NULL},
        {REMARK_RESULT, "not given, as the table has been changed since it was rolled", "", -1, NULL}};
    if (match_pins(&run, pins, selection, requests))
        tell_run(report, &run, story, selection->bare);
    else
        g_array_prepend_vals(story->remarks, untold, COUNT_OF(untold));
    for (int i = 0; i < LENGTH(run.picks); i++) {
        if (requests[i] != UNMATCHED)
            continue;
        /* The dice take no notice of pins, or a pinned table's own seed would not give it again. */
        Description *piece = run_pick(&run, i)->siting->piece;
        FOR_EACH (const Description, pin, pins)
            piece->hill = piece->hill == pin->hill ? NULL : piece->hill;
        find_mates(run_pick(&run, i)->siting, requests);
        requests[i] = LENGTH(selection->requests);
        request_pick(selection, run_pick(&run, i));
    }
    g_array_append_vals(selection->demands, run.method->demands->data, run.method->demands->len);
    selection->bare->procedure = node_copy(scenario->method->procedure);
}

void record_method(const Selection *selection, const Outcome *outcomes, Table *table)
{
    table->procedure = node_copy(selection->bare->procedure);
    if (!table->procedure)
        return;
    story_record(&selection->story, outcomes, table);
    for (int i = 0; i < LENGTH(selection->requests); i++) {
        const Request *request = &g_array_index(selection->requests, Request, i);
        const Feature *feature = outcomes[i].feature;
        const Unplaced unplaced = {-1, outcomes[i].reason, -1, request->terrain->id};
        for (int left = request_piece_count(request, &table->battle); left > 0 && request->siting && unplaced.reason;
             left--)
            g_array_append_val(table->unplaced, unplaced);
        if (request->siting && feature && request->siting->slides->count) {
            Node *slide = node_append_map(node_list_in(table->procedure, "slides"));
            node_set_number(slide, "feature", feature->id);
            node_set(slide, "from", point_write(outcomes[i].at));
        }
    }
}
