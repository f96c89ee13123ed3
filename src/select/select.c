/* First comes all that the table calls for, as slots: by chance, or for a held table from its record. Then the pins
 * take theirs. Each pin, and each slot that is still open, becomes a request. */
#include "select/select.h"

#include "select/sources.h"
#include "table/record.h"

static void list_lines_and_walls(const Scenario *scenario, Matching *matching)
{
    for (int i = 0; i < LENGTH(scenario->lines); i++)
        matching_add(matching, (Slot){SLOT_LINE, i, g_array_index(scenario->lines, Line, i).terrain, .owner = -1});
    const Terrain *wall = rules_find_trait(scenario->rules, TRAIT_BOUGHT);
    for (int force = 0; force < scenario->battle.force_count; force++)
        if (scenario->walls[force])
            matching_add(matching, (Slot){SLOT_WALLS, force, wall, force, .open = scenario->walls[force]});
}

static void request_lines(const Scenario *scenario, Selection *selection)
{
    FOR_EACH_SLOT (slot, SLOT_LINE, &selection->matching) {
        const Line *line = &g_array_index(scenario->lines, Line, slot->index);
        Request request = {REQUEST_LINE, line->terrain, .owner = -1, .span = line->span, .line = line};
        request_pin(&request, slot->pin);
        selection_add(selection, request);
    }
}

static void request_walls(const Scenario *scenario, Selection *selection)
{
    FOR_EACH_SLOT (slot, SLOT_WALLS, &selection->matching)
        for (int i = 0; i < slot->open; i++)
            selection_add(selection, (Request){REQUEST_WALL, slot->terrain, .owner = slot->owner,
                                               .span = scenario->wall_spans[slot->owner]});
}

static void roll(Report *report, const Scenario *scenario, const char *round_seed, Selection *selection)
{
    note_shore(scenario, selection);
    if (battle_has_cards(&scenario->battle)) {
        deal_cards(report, scenario, selection);
        list_landscape_pieces(scenario, selection);
    }
    if (scenario->method && !scenario->own_objectives)
        throw_for_objectives(scenario, round_seed, selection);
    if (scenario->method)
        throw_for_pieces(report, scenario, selection);
}

Selection *select_terrain(Report *report, const Scenario *scenario, const char *seed, const char *round_seed)
{
    const int faults = report_error_count(report);
    Battle battle = scenario->battle;
    battle.seed = scenario->held ? battle.seed : seed;
    g_autoptr(Selection) selection = selection_new(scenario->rules, &battle);
    Table *bare = selection->bare;
    g_string_assign(bare->notes, scenario->notes);
    deployment_clear(&bare->deployment);
    bare->deployment = deployment_copy(&scenario->deployment);
    bare->procedure = scenario->method ? node_copy(scenario->method->procedure) : NULL;

    list_lines_and_walls(scenario, &selection->matching);
    list_features(scenario, &selection->matching);
    if (!scenario->held)
        roll(report, scenario, round_seed ? round_seed : seed, selection);
    else if (record_read(report, scenario->held, bare))
        list_card_slots(scenario, selection, NULL);
    if (report_error_count(report) > faults)
        return NULL;

    match_pins(&selection->matching, scenario->features);
    request_lines(scenario, selection);
    request_cards(scenario, selection);
    request_landscape_pieces(scenario, selection);
    request_features(scenario, selection);
    if (scenario->method)
        request_picks(scenario, selection);
    request_walls(scenario, selection);
    return g_steal_pointer(&selection);
}

void select_record(const Scenario *scenario, const Selection *selection, const Outcome *outcomes, Table *table)
{
    g_string_prepend(table->notes, table->notes->len && selection->bare->notes->len ? "\n" : "");
    g_string_prepend(table->notes, selection->bare->notes->str);
    record_cards(selection, outcomes, table);
    record_unplaced(selection, outcomes, table);
    table->procedure = node_copy(selection->bare->procedure);
    if (table->procedure && scenario->held)
        record_renumber(table, scenario->features);
    else if (table->procedure)
        record_method(selection, outcomes, table);
}
