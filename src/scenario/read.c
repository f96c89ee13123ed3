#include "scenario/read.h"

#include "scenario/cards.h"
#include "scenario/idle_keys.h"
#include "scenario/keys.h"
#include "scenario/manner.h"
#include "scenario/size.h"
#include "scenario/zones.h"

static void refuse_unknown_keys(Report *report, const Node *root)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Key *key = KEYS; key->name; key++)
        g_ptr_array_add(names, (void *)key->name);
    g_ptr_array_add(names, NULL);
    read_map(report, root, (const char *const *)names->pdata);
}

static const Node *value_of(const Scenario *scenario, const Key *key)
{
    if (key->recorded && node_get(scenario->held, key->name))
        return node_get(scenario->held, key->name);
    return key->from_method ? method_choice_default(&scenario->method_choice, scenario->root, key->name)
                            : node_get(scenario->root, key->name);
}

static void read_key(Scenario *scenario, Report *report, const Key *key)
{
    const Node *value = value_of(scenario, key);
    if (key->type != KEY_IRREGULAR)
        key_read(key, (char *)scenario + key->field.offset, report, value, units_mm(scenario->battle.units),
                 scenario->texts);
    if (key->read)
        key->read(scenario, report, value);
}

/* The keys that are `early`, each after those that it depends on. `report` had `faults` before any was looked at. */
static void read_early_keys(Scenario *scenario, Report *report, int faults)
{
    read_key(scenario, report, key_find("method"));
    const bool has_method = report_error_count(report) == faults;
    read_key(scenario, report, key_find("units"));
    read_key(scenario, report, key_find("table"));
    read_map_choice(scenario, report, value_of(scenario, key_find("deployment")));

    faults = report_error_count(report);
    read_key(scenario, report, key_find("forces"));
    read_key(scenario, report, key_find("symmetry"));
    warn_of_card_keys(scenario, report);
    read_method(scenario, report);
    read_deck_changes(scenario, report, scenario->root);
    scenario->deck_is_sound = has_method && report_error_count(report) == faults;

    faults = report_error_count(report);
    read_key(scenario, report, key_find("scale"));
    read_key(scenario, report, key_find("ledge"));
    if (report_error_count(report) == faults)
        warn_if_too_gentle(scenario, report);

    read_key(scenario, report, key_find("deployment"));
    warn_if_zoneless(scenario, report);
}

Scenario *scenario_read(const Files *files, Report *report, const Node *root, const Rules *rules)
{
    Scenario *scenario = scenario_new(rules);
    scenario->root = root;
    scenario->held = node_get(root, "held");
    scenario->files = files;
    const int faults = report_error_count(report);
    refuse_unknown_keys(report, root);
    read_early_keys(scenario, report, faults);
    for (const Key *key = KEYS; key->name; key++)
        if (!key->early)
            read_key(scenario, report, key);
    if (report_error_count(report) == faults)
        warn_of_idle_settings(scenario, report);
    scenario->files = NULL;
    return scenario;
}
