#include "api/input.h"

#include "api/stored.h"
#include "scenario/keys.h"
#include "scenario/read.h"
#include "scenario/release.h"
#include "scenario/write.h"
#include "table/saved.h"
#include "upgrade/upgrade.h"
#include "yaml/json.h"
#include "yaml/parse.h"

static bool is_saved_table(const Source *source)
{
    g_autofree char *name = g_ascii_strdown(source->name, -1);
    return source->saved_table || (g_str_has_suffix(name, ".json") && source->text[strspn(source->text, " \t\n")]);
}

/* `--terrain forest,hills` becomes `terrain: [forest, hills]`, and wins over each force's own. */
static void override_terrain(Node *root, const Node *flag)
{
    Node *list = node_set(root, "terrain", node_new(NODE_LIST, flag->span));
    g_auto(GStrv) words = g_strsplit(flag->text, ",", -1);
    Span span = flag->span;
    if (!*words)
        node_append(list, node_copy(flag)); /* to be refused as any unknown terrain is */
    for (char **word = words; *word; word++) {
        span.width = (int)g_utf8_strlen(*word, -1);
        node_append(list, node_new(NODE_TEXT, span))->text = g_strdup(*word);
        span.column += span.width + 1;
    }
    const Node *forces = node_get(root, "forces");
    for (int i = 0; i < node_count(forces); i++)
        if (node_get(node_at(forces, i), "terrain"))
            node_set((Node *)node_at(forces, i), "terrain", node_new(NODE_EMPTY, NOWHERE));
}

/* A name or a file; or in braces, one with its inputs. */
static void override_method(Node *root, Report *report, const Node *flag)
{
    Node *value = *flag->text == '{' ? tree_parse(report, flag->span.source) : node_copy(flag);
    if (value)
        node_set(root, "method", value);
}

/* A scenario that has faults stays as it is, for those to be reported. */
static void release(Input *input, const Files *files)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Scenario) held = scenario_read(files, unheard, input->tree, input->rules, input->stacks);
    if (report_error_count(unheard))
        return;
    g_autoptr(Node) typed = input->tree;
    input->tree = release_tree(held);
}

static void read_scenario(Input *input, const Host *host, Report *report, const Node *const *given)
{
    const int faults = report_error_count(report);
    if (!read_map(report, input->tree, NULL))
        return;
    if (node_get(input->tree, "steps")) {
        diagnostic_hint(read_fault(report, node_get(input->tree, "steps"), "this file is a method, and not a scenario"),
                        "name it under `method` in a scenario; or put `--method` before its name");
        return;
    }
    upgrade_seed(input->tree);
    upgrade_pins(report, input->tree, false);
    if (given[OPTION_TERRAIN])
        override_terrain(input->tree, given[OPTION_TERRAIN]);
    if (given[OPTION_SEED])
        node_set(input->tree, "seed", node_copy(given[OPTION_SEED]));
    if (given[OPTION_LEDGE])
        node_set(input->tree, "ledge", node_copy(given[OPTION_LEDGE]));
    if (given[OPTION_METHOD])
        override_method(input->tree, report, given[OPTION_METHOD]);
    Node *held = (Node *)node_get(input->tree, "held");
    method_choice_inline(&host->files, report, input->tree);
    method_choice_inline(&host->files, report, held);
    if (report_error_count(report) > faults)
        return;
    g_auto(MethodChoice) method_choice =
        method_choice_read(report, node_get(node_get(held, "method") ? held : input->tree, "method"));
    input->rules =
        rules_load(&host->files, report, given[OPTION_RULES] ? given[OPTION_RULES] : node_get(input->tree, "rules"),
                   method_choice.tree);
    /* With its rules missing or broken, a scenario's own names would all look wrong too. */
    if (report_error_count(report) > faults && !input->rules->house)
        return;
    const bool rules_are_sound = report_error_count(report) == faults;
    if (given[OPTION_AGAIN] && rules_are_sound)
        release(input, &host->files);
    input->scenario = scenario_read(&host->files, report, input->tree, input->rules, input->stacks);
    /* Choosing finds the cards that are not in the deck, which belong in the same list of faults. */
    if (rules_are_sound && input->scenario->deck_is_sound)
        input->selection = select_terrain(report, input->scenario, input->scenario->battle.seed, NULL);
}

/* A saved table holds its rules and theme whole, and never sends the program to read another file. */
static bool is_self_contained(Report *report, const Node *root)
{
    const int faults = report_error_count(report);
    const Node *theme = node_get(root, "theme"), *collection = node_get(node_get(root, "scenario"), "collection");
    read_map(report, node_get(root, "rules"), NULL);
    if (theme && theme->kind != NODE_MAP)
        read_choice(report, theme, "theme", NAMES("colour", "ink-saver"), 0);
    if (collection && collection->kind != NODE_LIST)
        read_fault(report, collection, "`collection` takes a list");
    return report_error_count(report) == faults;
}

static void read_saved(Input *input, Report *report, const Node *const *given)
{
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (given[option] && OPTIONS[option].rolls)
            diagnostic_hint(read_fault(report, given[option], "`%s` cannot change a saved table", given[option]->key),
                            "give the scenario instead; `sandtable pin` writes one from a saved table");
    if (!upgrade_saved(report, input->tree) || !is_self_contained(report, input->tree))
        return;
    input->rules = rules_load(NULL, report, node_get(input->tree, "rules"), node_get(input->tree, "procedure"));
    if (report_error_count(report) == 0)
        input->saved = saved_read(report, input->tree, input->rules);
    if (!input->saved)
        return;
    keys_load(input->saved, report, input->tree);
    upgrade_owned_pieces(input->saved, node_get(input->tree, "scenario"));
}

static void read_style(Input *input, const Host *host, Report *report, const Node *const *given)
{
    const Node *paper = node_get(input->tree, "paper"), *theme = node_get(input->tree, "theme");
    const Season season = input->saved      ? input->saved->battle.season
                          : input->scenario ? input->scenario->battle.season
                                            : SEASON_SUMMER;
    input->style = node_new(NODE_MAP, NOWHERE);
    input->paper = paper_read(report, paper, host->letter_paper);
    node_set_text(input->style, "paper", paper ? input->paper.key.text : NULL);
    input->theme = theme_load(&host->files, report, theme, season);
    if (input->theme->own)
        node_set(input->style, "theme", node_copy(input->theme->own));
    input->restyle = node_new(NODE_MAP, NOWHERE);
    if (given[OPTION_PAPER]) {
        input->paper = paper_read(report, given[OPTION_PAPER], host->letter_paper);
        node_set_text(input->restyle, "paper", input->paper.key.text);
    }
    if (given[OPTION_THEME]) {
        theme_free(input->theme);
        input->theme = theme_load(&host->files, report, given[OPTION_THEME], season);
        node_set(input->restyle, "theme", input->theme->own ? node_copy(input->theme->own) : node_new_text("colour"));
    }
}

static void read_material(Input *input, Report *report)
{
    const Node *thickness = node_get(input->tree, "thickness"), *figures = node_get(input->tree, "figures");
    const double thickness_mm = thickness_read(report, thickness, 0), figure_mm = figures_read(report, figures, 0);
    node_set_text(input->style, "thickness", thickness_mm > 0 ? short_text("%.9gmm", thickness_mm).text : NULL);
    node_set_text(input->style, "figures", figure_mm > 0 ? short_text("%.9gmm", figure_mm).text : NULL);
    input->theme->figure_mm = figure_mm;
    if (report_error_count(report))
        return;
    input->material = material_plan(input->rules, thickness_mm, figure_mm);
    input->material.span = thickness ? thickness->span : NOWHERE;
}

static void read_print(Input *input, Report *report)
{
    const Node *print = node_get(input->tree, "print");
    stored_check(report, print);
    input->print = report_error_count(report) ? NULL : print;
    Node *written = input->print ? stored_write(print) : NULL;
    if (written)
        node_set(input->style, "print", written);
}

bool input_read(Input *input, const Host *host, Report *report, const Source *source, const Order *order)
{
    const bool saved = source && is_saved_table(source);
    if (source && !saved && !source_fits(report, source->name, source->size_bytes, LIMIT_FILE_BYTES, NOWHERE))
        return false;
    input->tree = !source ? node_new(NODE_MAP, NOWHERE)
                  : saved ? tree_parse_json(report, source)
                          : tree_parse(report, source);
    if (!input->tree)
        return false;
    if (saved)
        read_saved(input, report, order->given);
    else
        read_scenario(input, host, report, order->given);
    if (!saved || input->saved) {
        read_style(input, host, report, order->given);
        read_material(input, report);
        read_print(input, report);
    }
    return report_error_count(report) == 0;
}

void input_clear(Input *input)
{
    table_free(input->saved);
    selection_free(input->selection);
    scenario_free(input->sequel);
    scenario_free(input->scenario);
    theme_free(input->theme);
    rules_free(input->rules);
    node_free(input->restyle);
    node_free(input->style);
    node_free(input->released);
    node_free(input->tree);
}

const Scenario *input_scenario(Input *input, Report *report)
{
    const Node *tree = input->scenario ? NULL : read_required(report, input->tree, "scenario");
    if (read_map(report, tree, NULL))
        input->scenario = scenario_read(NULL, report, tree, input->rules, input->stacks);
    return report_error_count(report) ? NULL : input->scenario;
}

const Scenario *input_sequel(Input *input, const Files *files)
{
    if (!input->released && scenario_can_release(input->scenario)) {
        g_autoptr(Report) unheard = report_new(); /* it can say nothing that the first reading has not */
        input->released = release_tree(input->scenario);
        input->sequel = scenario_read(files, unheard, input->released, input->rules, input->stacks);
    }
    return input->sequel ? input->sequel : input->scenario;
}

double input_spacing_mm(const Input *input)
{
    if (input->scenario)
        return scenario_least_gap_mm(input->scenario);
    g_autoptr(Report) unheard = report_new();
    const Node *tree = node_get(input->tree, "scenario");
    g_autoptr(Scenario) scenario = tree ? scenario_read(NULL, unheard, tree, input->rules, input->stacks) : NULL;
    return scenario && report_error_count(unheard) == 0 ? scenario_least_gap_mm(scenario) : 0;
}

char *input_save(const Input *input, const Table *table)
{
    if (input->saved)
        return json_source_text(input->tree->span.source);
    g_autoptr(Node) root = saved_write(table);
    keys_save(root, &table->battle);
    node_merge(root, input->style);
    node_set(root, "scenario", scenario_write(input->scenario));
    return tree_to_json(root);
}

/* House rules and themes are kept as text. This marks their numbers and flags, so that they are written as such. */
static void mark_values(Node *node)
{
    if (!node || (node->key && g_strv_contains(NAMES("name", "aliases", "movement", "charge", "effects", "footnote",
                                                     "row", "blocks", "texts", "weather", "font"),
                                               node->key)))
        return;
    if (node->text)
        node->literal = g_regex_match_simple("^(yes|no|true|false|-?(0|[1-9][0-9]*)([.][0-9]+)?)$", node->text,
                                             G_REGEX_DOLLAR_ENDONLY, 0);
    for (int i = 0; node->items && i < LENGTH(node->items); i++)
        mark_values(node->items->pdata[i]);
}

void input_complete(const Input *input, Node *scenario)
{
    node_merge(scenario, input->style);
    FOR_EACH (const Node, value, input->restyle->items)
        node_set(scenario, value->key, node_copy(value));
    mark_values((Node *)node_get(scenario, "theme"));
    if (input->rules->house)
        mark_values(node_set(scenario, "rules", node_copy(input->rules->house)));
}
