#include "scenario/manner.h"

#include "scenario/positions.h"

void read_method_choice(Scenario *scenario, Report *report, const Node *value)
{
    scenario->method_choice = method_choice_read(report, value);
    scenario->battle.method = scenario->method_choice.kind;
}

void write_method_choice(Node *root, const Scenario *scenario)
{
    if (!battle_has_cards(&scenario->battle))
        node_set(root, "method", method_choice_write(&scenario->method_choice));
}

/* A method that is set for the desert is played on sand, unless the scenario says where the forces stand. */
static void follow_inputs(Scenario *scenario, const Node *root)
{
    const Node *forces = node_get(root, "forces");
    bool said = node_get(root, "terrain");
    for (int i = 0; i < node_count(forces); i++)
        said = said || node_get(node_at(forces, i), "terrain");
    FOR_EACH_IN (const Setting, setting, scenario->method->settings)
        for (int i = 0; i < scenario->battle.force_count && setting->landscape && !said; i++)
            scenario->battle.forces[i].landscape = setting->landscape;
}

void read_method(Scenario *scenario, Report *report)
{
    Battle *battle = &scenario->battle;
    const Node *objectives = node_get(scenario->root, "objectives");
    bool counted = !objectives; /* the method has asked for them, so its chart still tells how */
    for (int i = 0; i < node_count(objectives); i++)
        counted = counted || node_get(node_at(objectives, i), "counted");
    scenario->own_objectives = objectives;
    if (!scenario->method_choice.tree)
        return;
    scenario->method = method_read(report, scenario->method_choice.tree, scenario->rules, battle, counted);
    follow_inputs(scenario, scenario->root);
    battle->method_name = scenario->method->name;
    battle->unscaled = !scenario->rules->chainmail && !node_get(scenario->root, "scale");
}

void read_draws(Scenario *scenario, Report *report, const Node *value)
{
    scenario->cards_each = read_says(value, "all")
                               ? ALL_CARDS
                               : read_whole(report, value, (Range){0, LIMIT_CARDS}, scenario->rules->cards_each);
}

void follow_method_spacing(Scenario *scenario, Report *report, const Node *value)
{
    const double own = scenario->preferences.spacing_mm,
                 spacing = scenario->method ? method_spacing_mm(scenario->method, scenario->rules, own) : own;
    scenario->preferences.spacing_mm = spacing;
    if (value && fabs(spacing - own) > 0.01)
        report_warning(report, value->key_span,
                       "`spacing` does nothing with this method, which keeps its own gap of %s",
                       length_fine(spacing, scenario->battle.units).text);
}

void write_spacing(Node *root, const Scenario *scenario)
{
    if (!scenario->method || method_spacing_mm(scenario->method, scenario->rules, -1) < 0)
        node_set_text(root, "spacing", length_exact(scenario->preferences.spacing_mm, scenario->battle.units).text);
}

void read_conditions(Scenario *scenario, Report *report, const Node *value)
{
    battle_read_conditions(&scenario->battle, scenario->rules, report, value);
}

void write_conditions(Node *root, const Scenario *scenario)
{
    battle_write_conditions(&scenario->battle, root);
}
