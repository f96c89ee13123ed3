#include "scenario/read.h"

#include "base/words.h"
#include "scenario/cards.h"
#include "scenario/collection.h"
#include "scenario/features.h"
#include "scenario/forces.h"
#include "scenario/idle_keys.h"
#include "scenario/lines.h"
#include "scenario/objectives.h"
#include "scenario/size.h"
#include "scenario/zones.h"

static const char *const KEYS[] = {
    "title",      "seed",       "table",      "units",     "scale",    "terrain", "forces", "lines",  "prefer",
    "substitute", "draws",      "cards",      "placement", "balance",  "spacing", "hills",  "ledge",  "collection",
    "shortage",   "pinned",     "conditions", "notes",     "rules",    "paper",   "theme",  "method", "features",
    "deployment", "objectives", "thickness",  "figures",   "symmetry", NULL};

static const char *read_one_line(Scenario *scenario, Report *report, const Node *node, int most_chars,
                                 const char *fallback)
{
    const char *text = read_short_text(report, node, most_chars, "");
    g_autofree char *line = g_strstrip(words_one_line(text, most_chars));
    return g_string_chunk_insert(scenario->texts, *line ? line : fallback);
}

/* A seed keeps its deck, and in a YAML file its wide spaces count as plain ones, unless the file escapes them as `pin`
 * does. */
static const char *read_seed(Scenario *scenario, Report *report, const Node *node)
{
    g_autoptr(GString) seed = g_string_new(read_one_line(scenario, report, node, LIMIT_SEED_CHARS, "1"));
    if (node && node->span.line && node->span.source->path && !strstr(node->span.source->text, "\\u3000"))
        g_string_replace(seed, "\u3000", " ", 0);
    return g_string_chunk_insert(scenario->texts, seed->str);
}

/* "Battlefield: forest and hills", from the landscapes that the forces stand in. Without cards they shape nothing. */
static char *default_title(const Scenario *scenario)
{
    const Node *title = node_get(scenario->method_choice.tree, "title");
    if (!battle_has_cards(&scenario->battle))
        return g_strdup(title && title->text ? title->text : "Battlefield");
    const char *names[LIMIT_FORCES + 1] = {0};
    for (int i = 0, count = 0; i < scenario->battle.force_count; i++)
        if (!g_strv_contains(names, scenario->battle.forces[i].landscape->name))
            names[count++] = scenario->battle.forces[i].landscape->name;
    g_autofree char *landscapes = prose_join(names, "and");
    return prose("Battlefield: %s", landscapes);
}

static void read_words(Scenario *scenario, Report *report, const Node *root)
{
    g_autofree char *title = default_title(scenario);
    g_autofree char *short_title = words_one_line(title, LIMIT_TITLE_CHARS - 1);
    scenario->battle.title = read_one_line(scenario, report, node_get(root, "title"), LIMIT_TITLE_CHARS, short_title);
    scenario->battle.seed = read_seed(scenario, report, node_get(root, "seed"));

    const Node *notes = node_get(root, "notes");
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < node_count(notes); i++)
        g_string_append_printf(text, "%s\n", read_text(report, node_at(notes, i), ""));
    scenario->notes = g_string_chunk_insert(scenario->texts, g_strstrip(text->str));
}

static void read_scale(Scenario *scenario, Report *report, const Node *root)
{
    Battle *battle = &scenario->battle;
    const Node *scale = node_get(root, "scale"), *ledge = node_get(root, "ledge");
    const int faults = report_error_count(report);
    const char *text = read_text(report, scale, "1in = 10yd");
    if (!measure_parse_ratio(text, &battle->ground_ratio))
        diagnostic_hint(read_fault(report, scale, "`%s` is not a ground scale", text),
                        "write it like `1in = 10yd` or `1:360`");
    else if (battle->ground_ratio < RATIO_RANGE.least || battle->ground_ratio > RATIO_RANGE.most)
        read_fault(report, scale, "the ground scale must be from 1:%g to 1:%g", RATIO_RANGE.least, RATIO_RANGE.most);
    battle->ledge_mm = read_length(report, ledge, units_mm(battle->units), LEDGE_RANGE_MM, STANDARD_LEDGE_MM);
    if (report_error_count(report) > faults)
        return;

    /* Compared as printed, so that the published 1 in = 20 yd, at 8.3%, and a rounded 7.0% both pass. */
    const double grade = rules_grade(scenario->rules, battle->ledge_mm, battle->ground_ratio);
    if (scenario->rules->chainmail && round(grade * 10) < scenario->rules->least_grade * 10)
        diagnostic_hint(
            report_warning(report,
                           ledge   ? ledge->span
                           : scale ? scale->span
                                   : NOWHERE,
                           "this ledge and ground scale give a grade of %.1f%%, and a hill needs %g%%", grade,
                           scenario->rules->least_grade),
            "a ledge of %s or less would be steep enough",
            length_fine(battle->ledge_mm * grade / scenario->rules->least_grade * 0.93, battle->units).text);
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

static void warn_if_zoneless(const Scenario *scenario, Report *report)
{
    FOR_EACH (const Term, term, scenario->method->terms)
        if (term->kind == TERM_REGION && term->region.kind == REGION_ZONES && scenario->deployment.zones->len == 0 &&
            !node_is_built_in(term->node))
            diagnostic_hint(report_warning(report, term->node->span, "this table has no zones, so this does nothing"),
                            "add `deployment: edges`");
}

static void warn_of_card_keys(const Battle *battle, Report *report, const Node *map, const char *const *keys)
{
    for (; *keys; keys++)
        if (node_get(map, *keys))
            report_warning(report, node_get(map, *keys)->key_span, "`%s` does nothing with %s, which draws no cards",
                           *keys, battle->method == METHOD_NONE ? "`method: none`" : "this method");
}

/* After the forces, whose landscapes may settle its inputs. */
static void read_method(Scenario *scenario, Report *report, const Node *root)
{
    Battle *battle = &scenario->battle;
    const Node *symmetry = method_choice_default(&scenario->method_choice, root, "symmetry");
    battle->method = scenario->method_choice.kind;
    battle->symmetry = (Symmetry)read_choice(report, symmetry, "symmetry", SYMMETRY_NAMES, SYMMETRY_NONE);
    if (!battle_has_cards(battle)) {
        warn_of_card_keys(battle, report, root, NAMES("cards", "draws", "prefer", "substitute"));
        for (int i = 0; i < node_count(node_get(root, "forces")); i++)
            warn_of_card_keys(battle, report, node_at(node_get(root, "forces"), i), NAMES("contact"));
    }
    scenario->own_objectives = node_get(root, "objectives");
    if (!scenario->method_choice.tree)
        return;
    scenario->method =
        method_read(report, scenario->method_choice.tree, scenario->rules, battle, !scenario->own_objectives);
    follow_inputs(scenario, root);
    scenario->standard_hills = standard_hills_load();
    battle->method_name = scenario->method->name;
    battle->unscaled = !scenario->rules->chainmail && !node_get(root, "scale");
}

static void read_spacing(Scenario *scenario, Report *report, const Node *node)
{
    const Units units = scenario->battle.units;
    const double own = read_length(report, node, units_mm(units), (Range){0, 2 * MM_PER_FOOT}, 2 * MM_PER_INCH),
                 spacing = scenario->method ? method_spacing_mm(scenario->method, scenario->rules, own) : own;
    scenario->preferences.spacing_mm = spacing;
    if (node && fabs(spacing - own) > 0.01)
        report_warning(report, node->key_span, "`spacing` does nothing with this method, which keeps its own gap of %s",
                       length_fine(spacing, units).text);
}

static void read_manner(Scenario *scenario, Report *report, const Node *root)
{
    const Node *draws = node_get(root, "draws"), *shortage = node_get(root, "shortage");
    const bool all = draws && draws->text && choice_find(draws->text, NAMES("all")) == 0;
    scenario->cards_each =
        all ? ALL_CARDS : read_whole(report, draws, (Range){0, LIMIT_CARDS}, scenario->rules->cards_each);
    scenario->preferences.tactical =
        read_choice(report, node_get(root, "placement"), "placement", NAMES("random", "tactical"), 1);
    scenario->preferences.fair = read_choice(report, node_get(root, "balance"), "balance", NAMES("any", "fair"), 0);
    scenario->preferences.unique_hills =
        read_choice(report, node_get(root, "hills"), "kind of hills", NAMES("standard", "unique"), 0);
    scenario->redraw = read_choice(report, shortage, "`shortage`", NAMES("make", "redraw"), 0);
    read_spacing(scenario, report, node_get(root, "spacing"));
    if (scenario->redraw && !node_get(root, "collection"))
        read_fault(report, shortage, "`shortage: redraw` needs a `collection`");
}

Scenario *scenario_read(const Files *files, Report *report, const Node *root, const Rules *rules)
{
    Scenario *scenario = scenario_new(rules);
    const int faults_before = report_error_count(report);
    read_map(report, root, KEYS);
    const int faults_in_keys = report_error_count(report) - faults_before;
    scenario->method_choice = method_choice_read(report, node_get(root, "method"));
    const bool has_method_choice = report_error_count(report) == faults_before + faults_in_keys;
    const Node *deployment = method_choice_default(&scenario->method_choice, root, "deployment");
    read_table(scenario, report, root);
    read_map_choice(scenario, report, deployment);
    const int faults = report_error_count(report);
    read_forces(scenario, report, root);
    read_method(scenario, report, root);
    read_deck_changes(scenario, report, root);
    scenario->deck_is_sound = faults_in_keys == 0 && has_method_choice && report_error_count(report) == faults;

    read_words(scenario, report, root);
    read_scale(scenario, report, root);
    read_manner(scenario, report, root);
    battle_read_conditions(&scenario->battle, rules, report, node_get(root, "conditions"));
    read_lines(scenario, report, node_get(root, "lines"));
    read_cards(scenario, report, node_get(root, "cards"));
    read_collection(scenario, files, report, node_get(root, "collection"));
    read_pins(scenario, report, node_get(root, "pinned"));
    read_zones(scenario, report, deployment);
    if (scenario->method)
        warn_if_zoneless(scenario, report);
    read_features(scenario, report, node_get(root, "features"));
    read_objectives(scenario, report, node_get(root, "objectives"));
    if (report_error_count(report) == faults_before)
        warn_of_idle_settings(scenario, report, root);
    return scenario;
}
