#include "select/select.h"

#include "select/cards.h"
#include "select/features.h"
#include "select/method.h"

static void select_lines(const Scenario *scenario, Selection *selection)
{
    for (int i = 0; i < LENGTH(scenario->lines); i++) {
        const Line *line = &g_array_index(scenario->lines, Line, i);
        Request request = {REQUEST_LINE, line->terrain, .owner = -1, .span = line->span, .line = line};
        FOR_EACH_IN (const Pin, pin, scenario->pins)
            if (pin->feature->line == i)
                request.pinned = pin->feature;
        FOR_EACH (const Description, pin, scenario->features) {
            if (!request.pinned && pin->line == i + 1 && pin->terrain == line->terrain) {
                request.description = pin;
                request.pinned = selection_use(selection, pin);
            }
        }
        selection_add(selection, request);
    }
}

/* `walls` is how many lengths each force has bought, less those pinned under `features`. */
static void select_walls(const Scenario *scenario, Selection *selection, const int *walls)
{
    const Terrain *wall = rules_find_trait(scenario->rules, TRAIT_BOUGHT);
    for (int force = 0; force < scenario->battle.force_count; force++) {
        int left = walls[force];
        FOR_EACH_IN (const Pin, pin, scenario->pins) {
            if (feature_is_wall(pin->feature) && pin->feature->owner == force) {
                selection_add(selection,
                              (Request){REQUEST_WALL, pin->feature->terrain, .owner = force, .pinned = pin->feature});
                left--;
            }
        }
        for (; left > 0; left--)
            selection_add(selection,
                          (Request){REQUEST_WALL, wall, .owner = force, .span = scenario->wall_spans[force]});
    }
}

Selection *select_terrain(Report *report, const Scenario *scenario, const char *seed, const char *round_seed)
{
    const int faults = report_error_count(report);
    Battle battle = scenario->battle;
    battle.seed = seed;
    g_autoptr(Selection) selection = selection_new(scenario->rules, &battle);
    g_string_assign(selection->bare->notes, scenario->notes);
    deployment_clear(&selection->bare->deployment);
    selection->bare->deployment = deployment_copy(&scenario->deployment);
    if (scenario->method)
        select_objectives(scenario, round_seed ? round_seed : seed, selection);
    select_lines(scenario, selection);
    select_cards(report, scenario, selection);
    int walls[LIMIT_FORCES];
    memcpy(walls, scenario->walls, sizeof walls);
    g_autoptr(GPtrArray) pins = select_features(scenario, selection, walls);
    if (scenario->method)
        select_method(report, scenario, pins, selection);
    select_walls(scenario, selection, walls);
    return report_error_count(report) == faults ? g_steal_pointer(&selection) : NULL;
}

void select_record(const Selection *selection, const Outcome *outcomes, Table *table)
{
    g_string_prepend(table->notes, table->notes->len && selection->bare->notes->len ? "\n" : "");
    g_string_prepend(table->notes, selection->bare->notes->str);
    record_cards(selection, outcomes, table);
    record_features(selection, outcomes, table);
    record_method(selection, outcomes, table);
}
