/* Warnings of keys that can do nothing where they stand. */
#include "scenario/readers.h"

#include "base/words.h"
#include "scenario/read.h"

void warn_of_idle_keys(const Scenario *scenario, Report *report, const Node *entry, const Description *description)
{
    const Battle *battle = &scenario->battle;
    const Terrain *terrain = description->terrain;
    const bool crossing = !terrain, blank = terrain_is_blank(terrain), wall = terrain_has(terrain, TRAIT_BOUGHT),
               linear = terrain_has(terrain, TRAIT_LINEAR), placed = description_has_position(description),
               border = description_is_border(description), has_points = description->outline || description->path,
               steered = description->route || (terrain_has(terrain, TRAIT_CHANNEL) && !placed && !border);
    const struct {
        const char *key;
        bool idle;
        const char *why;
    } IDLE[] = {
        {"angle", linear && has_points && !description->laid, "points are turned only about an `at`"},
        {"angle", !linear && !placed && description->along, "a piece lies square to what it is `along`"},
        {"angle", crossing && !placed, "with no `at`, it lies square across the water"},
        {"angle", !crossing && blank, "a blank keeps a round patch of ground open"},
        {"curved", !has_points && !(linear && placed), "there are no points to join"},
        {"shape", steered || (wall && !placed), "with no position, the seed gives its shape"},
        {"width", terrain_has(terrain, TRAIT_COASTAL) && placed, "its position settles where the shore is"},
        {"force", !wall && battle->method != METHOD_DATA && (placed || description->route || description->host),
         "only a sangar, or a piece that its force is free to place, has an owner"},
        {"twin", !description->alone && battle->symmetry == SYMMETRY_NONE, "this table has no `symmetry`"},
        {"twin", !description->alone && wall, "a sangar never has a twin"},
        {"branch", description->branch && (!placed || blank), "it is for terrain with a position"},
        {"shrunk", description->shrunk && (!placed || blank), "it is for terrain with a position"},
    };
    for (int i = 0; i < COUNT_OF(IDLE) && !description_is_pin(description); i++) {
        const Node *node = node_get(entry, IDLE[i].key);
        if (node && IDLE[i].idle)
            diagnostic_set_sort(report_warning(report, node->key_span, "`%s` does nothing for this `%s`: %s",
                                               IDLE[i].key, description_written_kind(description), IDLE[i].why),
                                IDLE[i].why);
    }
    if (crossing && !placed && node_get(entry, "size"))
        report_warning(
            report, node_get(entry, "size")->key_span,
            "with no `at`, a `%s` is as long as its water needs, and on a road as wide as that, whatever its `size`",
            description_written_kind(description));
}

/* Whether any terrain is left for the engine to lay, now or when its pins are dropped. */
static bool has_choices(const Scenario *scenario)
{
    bool any = scenario->battle.method != METHOD_NONE || scenario->lines->len;
    for (int i = 0; i < scenario->battle.force_count; i++)
        any = any || scenario->walls[i];
    FOR_EACH (const Description, description, scenario->features)
        any = any || !description_has_position(description) || description_is_pin(description);
    return any;
}

/* Where every piece is locked, the players mean no seed to change the table; and `method: none` asks for no more. */
static void warn_if_held(const Scenario *scenario, Report *report)
{
    const Node *seed = node_get(scenario->root, "seed"), *method = node_get(scenario->root, "method");
    bool unlocked = false;
    FOR_EACH (const Description, entry, scenario->features)
        unlocked = unlocked || (entry->pin.rolled && !entry->pin.left_out);
    g_autoptr(Report) unheard = report_new();
    g_auto(MethodChoice) wanted = method_choice_read(unheard, method);
    if (unlocked && seed && !words_match(seed->text, scenario->battle.seed))
        diagnostic_hint(report_warning(report, seed->span, "this table is held, so another seed does not change it"),
                        "to roll whatever is not locked, press Roll again in the editor; or add `--again`");
    if (method && wanted.kind != METHOD_NONE &&
        (wanted.kind != scenario->battle.method || !node_equal(wanted.tree, scenario->method_choice.tree)))
        diagnostic_hint(
            report_warning(report, method->span, "this table is held, so another method does not change it"),
            "to roll by that method, press Roll again in the editor; or use `sandtable pin --keep none`");
}

void warn_of_idle_settings(const Scenario *scenario, Report *report)
{
    const Node *root = scenario->root, *terrain = node_get(root, "terrain");
    if (terrain && forces_overrule_terrain(node_get(root, "forces")))
        report_warning(report, terrain->key_span, "`terrain` does nothing here: every force has its own");
    if (scenario->preferences.fair && !has_choices(scenario))
        report_warning(report, node_get(root, "balance")->key_span,
                       "`balance` does nothing here: every piece has a position, so none can be moved");
    if (!scenario->preferences.tactical && !has_choices(scenario))
        report_warning(report, node_get(root, "placement")->key_span,
                       "`placement` does nothing here: every piece has a position");
    if (scenario->held)
        warn_if_held(scenario, report);
}

/* The parts of a method that ask for zones, on a table that has none. */
void warn_if_zoneless(const Scenario *scenario, Report *report)
{
    if (!scenario->method)
        return;
    FOR_EACH (const Term, term, scenario->method->terms)
        if (term->kind == TERM_REGION && term->region.kind == REGION_ZONES && scenario->deployment.zones->len == 0 &&
            !node_is_built_in(term->node))
            diagnostic_hint(report_warning(report, term->node->span, "this table has no zones, so this does nothing"),
                            "add `deployment: edges`");
}

static void warn_of_keys(const Battle *battle, Report *report, const Node *map, const char *const *keys)
{
    for (; *keys; keys++)
        if (node_get(map, *keys))
            report_warning(report, node_get(map, *keys)->key_span, "`%s` does nothing with %s, which draws no cards",
                           *keys, battle->method == METHOD_NONE ? "`method: none`" : "this method");
}

void warn_of_card_keys(const Scenario *scenario, Report *report)
{
    const Node *forces = node_get(scenario->root, "forces");
    if (battle_has_cards(&scenario->battle))
        return;
    warn_of_keys(&scenario->battle, report, scenario->root, NAMES("cards", "draws", "prefer", "substitute"));
    for (int i = 0; i < node_count(forces); i++)
        warn_of_keys(&scenario->battle, report, node_at(forces, i), NAMES("contact"));
}
