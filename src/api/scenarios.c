#include "api/scenarios.h"

#include "scenario/write.h"
#include "yaml/parse.h"

/* The features that `--keep` names, and whatever they run into, without which a stream would end in a field. */
static GPtrArray *choose_kept(const Making *making)
{
    const Job *job = making->job;
    const Table *table = making->table;
    GPtrArray *kept = g_ptr_array_new();
    const Node *keep = job->order.given[OPTION_KEEP];
    g_auto(GStrv) words =
        g_strsplit_set(!keep || choice_find(keep->text, NAMES("none")) == 0 ? "" : keep->text, ", ", -1);
    for (char **word = words; *word; word++) {
        bool found = !**word;
        FOR_EACH (Feature, feature, table->features) {
            g_autofree char *id = g_strdup_printf("%d", feature->id);
            if (g_str_equal(id, *word) && !g_ptr_array_find(kept, feature, NULL))
                g_ptr_array_add(kept, feature);
            found = found || g_str_equal(id, *word);
        }
        if (!found)
            diagnostic_hint(read_fault(job->report, keep, "this table has no feature `%s`", *word),
                            "it has %d; `sandtable roll` lists their numbers", LENGTH(table->features));
    }
    FOR_EACH (const Feature, feature, kept) { /* which grows as it goes */
        FOR_EACH (Feature, other, table->features) {
            if (feature_runs_into(feature, other) && !g_ptr_array_find(kept, other, NULL)) {
                g_ptr_array_add(kept, other);
                g_string_append_printf(making->output->remarks, "kept %d as well, because %d runs into it\n", other->id,
                                       feature->id);
            }
        }
    }
    return kept;
}

void make_pins(const Making *making)
{
    Job *job = making->job;
    const Scenario *scenario = input_scenario(&job->input, job->report);
    if (!scenario)
        return;
    g_autoptr(GPtrArray) kept = choose_kept(making);
    g_autoptr(Node) root = scenario_write_pinned(scenario, making->table, kept);
    input_complete(&job->input, root);
    g_autofree char *yaml = tree_to_yaml(job->report, root);
    if (!yaml)
        return;
    g_autofree char *text = g_strconcat(
        "# The features under `pinned` stay as they are. Change `seed` to roll the rest again.\n", yaml, NULL);
    making_add_text(making, text);
}

void make_starter(const Making *making)
{
    const Node *given = making->job->order.given[OPTION_SEED];
    g_autoptr(Node) entry = node_new(NODE_MAP, NOWHERE);
    Node *seed = node_set(entry, "seed", node_new_text(given ? given->text : "1"));
    seed->literal = *seed->text != '0' && g_ascii_string_to_unsigned(seed->text, 10, 1, G_MAXINT, NULL, NULL);
    g_autofree char *line = tree_to_yaml(making->job->report, entry);
    if (!line)
        return;
    g_strchomp(line);
    g_autoptr(GString) text = g_string_new(source_builtin("templates/starter.yaml"));
    g_string_replace(text, "seed: SEED", line, 1);
    making_add_text(making, text->str);
    g_string_append(making->output->contents, line);
}
