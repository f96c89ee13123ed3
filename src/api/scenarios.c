/* The products that are scenarios: the starter, and one that stands alone with its pins. */
#include "api/making.h"

#include "api/pins.h"
#include "api/roll.h"
#include "scenario/read.h"
#include "scenario/write.h"
#include "table/describe.h"
#include "upgrade/upgrade.h"
#include "yaml/parse.h"

static bool keeps(const Job *job, const char *word)
{
    const Node *keep = job->flags.given[OPTION_KEEP];
    return choice_find(keep ? keep->text : "none", NAMES(word)) == 0;
}

static bool was_rolled(const Job *job, const Feature *feature)
{
    return !feature->fixed || (feature->entry >= 0 &&
                               ((const Description *)job->input.scenario->features->pdata[feature->entry])->pin.rolled);
}

/* The features that `--keep` names. With them go their hosts and twins, a landform's hills, a hill's ridge, and
 * whatever they run into, without which a stream would end in a field. */
static GPtrArray *choose_kept(const Making *making)
{
    const Job *job = making->job;
    const Table *table = making->table;
    GPtrArray *kept = g_ptr_array_new();
    if (keeps(job, "none"))
        return kept;
    const Node *keep = job->flags.given[OPTION_KEEP];
    g_auto(GStrv) words = g_strsplit_set(keep->text, ", ", -1);
    for (char **word = words; *word; word++) {
        bool found = !**word;
        FOR_EACH (Feature, feature, table->features) {
            g_autofree char *id = g_strdup_printf("%d", feature_number(feature));
            if (g_str_equal(id, *word) && !g_ptr_array_find(kept, feature, NULL))
                g_ptr_array_add(kept, feature);
            found = found || g_str_equal(id, *word);
        }
        if (!found)
            diagnostic_hint(read_fault(job->report, keep, "this table has no feature `%s`", *word),
                            "it has %d; `sandtable roll` lists their numbers", table_listed_count(table));
    }
    FOR_EACH (const Feature, feature, kept) { /* which grows as it goes */
        FOR_EACH (Feature, other, table->features) {
            const bool crowns = feature_is_contour(feature) && other->foot == feature;
            const bool bears = feature->stack.count && feature->foot == other && was_rolled(job, other);
            if ((feature->host == other || feature->twin == other || crowns || bears ||
                 feature_runs_into(feature, other)) &&
                !g_ptr_array_find(kept, other, NULL)) {
                g_ptr_array_add(kept, other);
                if (feature_is_listed(other) && feature_is_listed(feature))
                    g_string_append_printf(making->output->remarks, "kept %d as well, because %d %s it\n", other->id,
                                           feature->id,
                                           feature->twin == other   ? "is the twin of"
                                           : crowns                 ? "lies under"
                                           : bears                  ? "stands on"
                                           : feature->host != other ? "runs into"
                                           : feature->along         ? "is along"
                                                                    : "is upon");
            }
        }
    }
    return kept;
}

/* The scenario in one fixed form, standing alone. NULL after an error. */
static Draft *draft_afresh(Job *job, const Scenario *scenario)
{
    g_autoptr(Node) root = scenario_write(scenario);
    input_complete(&job->input, root);
    g_autofree char *yaml = tree_to_yaml(job->report, root);
    g_autofree char *text =
        yaml ? g_strconcat("# The `features` that have a position stay as they are.\n", yaml, NULL) : NULL;
    g_autoptr(GBytes) bytes = text ? g_bytes_new(text, strlen(text)) : NULL;
    return bytes ? draft_new(job->report, "the pinned scenario", bytes) : NULL;
}

/* Writes in the options that overrode the text, and the files that it names. */
static void make_self_contained(Draft *draft, const Job *job, const Scenario *scenario)
{
    const Node *const *given = job->flags.given;
    g_autoptr(Node) fixed = scenario_write(scenario);
    input_complete(&job->input, fixed);
    if (given[OPTION_SEED])
        draft_set(draft, "seed", write_seed(scenario->held ? given[OPTION_SEED]->text : scenario->battle.seed));
    if (given[OPTION_LEDGE])
        draft_set(draft, "ledge", node_copy(node_get(fixed, "ledge")));
    if (given[OPTION_TERRAIN]) {
        const Node *landscapes = node_get(job->input.tree, "terrain");
        draft_set(draft, "terrain", node_copy(node_count(landscapes) == 1 ? node_at(landscapes, 0) : landscapes));
        for (int i = 0; i < scenario->battle.force_count; i++)
            draft_set(draft, short_text("forces.%d.terrain", i).text, NULL);
    }
    g_auto(MethodChoice) choice = method_choice_read(job->report, node_get(job->input.tree, "method"));
    if (given[OPTION_METHOD] || (choice.tree && !choice.built_in && !draft_get(draft, "method.steps"))) {
        draft_set(draft, "method", NULL);
        draft_set(draft, "method", method_choice_write(&choice));
    }
    for (const char *const *key = NAMES("rules", "collection", "theme", "paper"); *key; key++) {
        const Node *said = draft_get(draft, *key);
        const bool is_file = said && said->text && !g_str_equal(*key, "paper") &&
                             (!g_str_equal(*key, "theme") || theme_names_a_file(said));
        if (is_file || (g_str_equal(*key, "rules") && given[OPTION_RULES]) || node_get(job->input.restyle, *key))
            draft_set(draft, *key, node_copy(node_get(fixed, *key)));
    }
}

/* The user's own text, standing alone and with any pins; or fresh text, if there is none or it cannot take them. NULL
 * after an error. */
static char *write_alone(Job *job, const Scenario *scenario, const PinOrder *pins)
{
    const Source *source = job->input.saved || job->flags.given[OPTION_AGAIN] ? NULL : job->input.tree->span.source;
    if (source && source->typed) {
        g_autoptr(Report) unheard = report_new();
        g_autoptr(GBytes) text = g_bytes_new(source->typed, strlen(source->typed));
        g_autoptr(Draft) own = upgrade_draft(draft_new(unheard, source->name, text));
        if (own)
            make_self_contained(own, job, scenario);
        if (pins && report_error_count(unheard) == 0)
            pins_write(own, pins);
        if (report_error_count(unheard) == 0)
            return g_strdup(draft_text(own));
    }
    g_autoptr(Draft) fresh = draft_afresh(job, scenario);
    if (fresh && pins)
        pins_write(fresh, pins);
    if (!job_is_sound(job))
        return NULL;
    if (source)
        diagnostic_hint(
            report_warning(
                job->report, (Span){.source = source},
                "this text cannot take the pins safely, so the scenario is written afresh, without its comments"),
            "that happens where an anchor (`&name`) shares a value that must change");
    return g_strdup(draft_text(fresh));
}

static bool gives_the_table(const Job *job, const char *text, const Table *table)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(Node) tree = tree_parse(unheard, source_decode(unheard, "", bytes));
    g_autoptr(Scenario) scenario = scenario_read(NULL, unheard, tree, job->input.rules, NULL);
    g_autoptr(Table) again = report_error_count(unheard) ? NULL : roll_seed(unheard, scenario, table->battle.seed);
    return again && tables_match(table, again);
}

/* `kept` and `locks` are as for a PinOrder. NULL after an error. */
static char *pinned_text(Job *job, const GPtrArray *kept, bool locks)
{
    const Scenario *scenario = input_scenario(&job->input, job->report);
    if (!scenario || !job_is_sound(job))
        return NULL;
    /* A saved table does not say which of its notes came of the roll, or what each of its pins stood for. */
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Selection) again =
        job->input.saved ? select_terrain(unheard, scenario, scenario->battle.seed, NULL) : NULL;
    PinOrder order = {scenario, job->table, job->input.saved ? again : job->input.selection, kept, locks, FIT_SHORT};
    for (;; order.fit++) {
        g_autofree char *text = write_alone(job, scenario, &order);
        if (!text || kept || (!locks && order.fit == FIT_CLOSE) || gives_the_table(job, text, job->table))
            return g_steal_pointer(&text);
        if (order.fit == FIT_EXACT) {
            diagnostic_hint(report_warning(job->report, NOWHERE, "the pins do not give quite the same table"),
                            "only a saved table keeps it exactly");
            return g_steal_pointer(&text);
        }
    }
}

char *standalone_text(Job *job, bool held)
{
    if (held)
        return sandtable_roll(job) ? pinned_text(job, NULL, false) : NULL;
    return write_alone(job, job->input.scenario, NULL);
}

void make_pins(Making *making)
{
    g_autoptr(GPtrArray) kept = keeps(making->job, "all") ? NULL : choose_kept(making);
    g_autofree char *text = pinned_text(making->job, kept, true);
    if (text)
        making_add_text(making, text);
}

void make_starter(Making *making)
{
    const Node *given = making->job->flags.given[OPTION_SEED];
    g_autoptr(Node) entry = node_new(NODE_MAP, NOWHERE);
    node_set(entry, "seed", write_seed(given ? given->text : "1"));
    g_autofree char *line = tree_to_yaml(making->job->report, entry);
    if (!line)
        return;
    g_strchomp(line);
    g_autoptr(GString) text = g_string_new(source_builtin("templates/starter.yaml"));
    g_string_replace(text, "seed: SEED", line, 1);
    making_add_text(making, text->str);
    g_string_append(making->output->contents, line);
}
