/* The commands whose result is text. */
#include "cli/commands.h"

#include "base/source.h"
#include "base/words.h"
#include "cli/disk.h"
#include "cli/output.h"
#include "scenario/write.h"
#include "sheets/phrases.h"
#include "table/saved.h"
#include "yaml/json.h"
#include "yaml/parse.h"

static void append_padded(GString *text, const char *words, int width)
{
    for (const char *at = words; *at; at = g_utf8_next_char(at))
        width -= words_columns(g_utf8_get_char(at));
    g_string_append_printf(text, "%s%*s", words, MAX(1, width), "");
}

static GString *start_telling(const Table *table)
{
    GString *text = g_string_new("");
    g_autofree char *scale = phrase_table(&table->battle);
    g_auto(GStrv) exchanges = phrase_exchanges(table);
    g_string_printf(text, "%s\n%s · seed %s\n\nExchange\n%s", table->battle.title, scale, table->battle.seed,
                    *exchanges ? "" : "  None: the base deck.\n");
    for (char **cause = exchanges; *cause; cause += 2)
        g_string_append_printf(text, "  %s: %s\n", cause[0], cause[1]);
    return text;
}

static void finish_telling(Job *job, GString *text, const Table *table)
{
    g_auto(GStrv) notes = g_strsplit(table->notes->str, "\n", -1);
    for (char **note = notes; *note; note++)
        g_string_append_printf(text, "%s  %s\n", note == notes ? "\nNotes\n" : "", *note);
    g_string_replace(text, "\u00a0", " ", 0);
    g_autofree char *safe = prose_for_terminal(text->str);
    job_emit(job, safe, false);
}

void run_deck(Job *job)
{
    const Table *table = job_read(job) ? job_deal(job) : NULL;
    if (table && job->flags[FLAG_JSON]) {
        g_autoptr(Node) root = saved_write_deck(table);
        g_autofree char *json = tree_to_json(root);
        job_emit(job, json, false);
    }
    if (!table || job->flags[FLAG_JSON])
        return;
    const Rules *rules = table->rules;
    const int draws = LENGTH(table->deal.cards);
    g_autoptr(GString) text = start_telling(table);
    g_string_append_printf(text, "\nThe deck of %d, and the odds in %d draw%s\n", deck_size(&table->deal.deck), draws,
                           plural(draws));
    g_string_append(text, "                      this fight          in the clear\n  card       count   some     none  "
                          "     some     none\n");
    for (int i = 0; i < rules->terrain_count; i++) {
        if (table->deal.deck.of[i] + rules->base.of[i] == 0)
            continue;
        const double odds = 100 * deck_odds(&table->deal.deck, i, draws),
                     clear = 100 * deck_odds(&rules->base, i, draws);
        append_padded(g_string_append(text, "  "), rules->terrains[i].id, 13);
        prose_append(text, "%3d %5.1f%% %7.1f%% %9.1f%% %7.1f%%\n", table->deal.deck.of[i], odds, 100 - odds, clear,
                     100 - clear);
    }
    finish_telling(job, text, table);
}

static void tell_feature(GString *text, const Table *table, const Feature *feature)
{
    g_autofree char *size = phrase_size(&table->battle, feature), *piece = phrase_piece(table, feature),
                    *direction = phrase_direction(feature);
    g_autofree char *place =
        feature->path ? phrase_course(table, feature) : phrase_place(&table->battle, feature->mark);
    g_string_append_printf(text, "  %2d  ", feature->id);
    append_padded(text, feature_name(feature, &table->battle), 15);
    g_string_append_printf(text, "%s%s%s\n%21s%s%s%s\n", size, *piece ? "; " : "", piece, "", place,
                           feature->path ? "" : "; ", feature->path ? "" : direction);
}

void run_roll(Job *job)
{
    const Table *table = job_read(job) ? job_roll(job) : NULL;
    if (table && job->flags[FLAG_JSON]) {
        g_autofree char *json = input_save(&job->input, table);
        job_emit(job, json, true);
    }
    if (!table || job->flags[FLAG_JSON])
        return;
    g_autoptr(GString) text = g_string_append(start_telling(table), "\nContact and draw\n");
    for (int i = 0; i < table->battle.force_count; i++) {
        const Force *force = &table->battle.forces[i];
        g_autofree char *cards = phrase_draws(table, i);
        g_string_append_printf(text, "  %s (%s, %s edge) threw %d, and drew %s\n", force->name, force->hex->name,
                               choice_name(EDGE_NAMES, force->edge).text, table->deal.throws[i], cards);
    }
    g_string_append(text, table->features->len ? "\nFeatures\n" : "\nAn open field: there is no terrain to lay.\n");
    bool lines = false;
    FOR_EACH (const Feature, feature, table->features) {
        tell_feature(text, table, feature);
        lines = lines || feature->path;
    }
    g_autofree char *key = phrase_key(&table->battle);
    if (lines)
        g_string_append_printf(text, "  %s\n", key);
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced)
        g_string_append_printf(text, "  Not placed: card %d (%s), as %s\n", unplaced->card + 1,
                               table_card(table, unplaced->card)->terrain->id, unplaced->reason);
    finish_telling(job, text, table);
}

/* The features that `--keep` names, and whatever they run into, without which a stream would end in a field. */
static GPtrArray *choose_kept(Job *job, const Table *table)
{
    GPtrArray *kept = g_ptr_array_new();
    const Node *keep = job->flags[FLAG_KEEP];
    g_auto(GStrv) words = g_strsplit_set(choice_find(keep->text, NAMES("none")) == 0 ? "" : keep->text, ", ", -1);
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
                g_string_append_printf(job->summary, "kept %d as well, because %d runs into it\n", other->id,
                                       feature->id);
            }
        }
    }
    return kept;
}

void run_pin(Job *job)
{
    if (!job->flags[FLAG_KEEP])
        diagnostic_hint(report_error(job->report, NOWHERE, "`pin` needs `--keep`"),
                        "give the numbers on the map, like `--keep 1,4`");
    const Table *table = job_read(job) ? job_roll(job) : NULL;
    const Scenario *scenario = table ? input_scenario(&job->input, job->report) : NULL;
    if (!scenario)
        return;
    g_autoptr(GPtrArray) kept = choose_kept(job, table);
    g_autoptr(Node) root = scenario_write_pinned(scenario, table, kept);
    input_complete(&job->input, root);
    g_autofree char *yaml = tree_to_yaml(job->report, root);
    if (!yaml)
        return;
    g_autofree char *text = g_strconcat(
        "# The features under `pinned` stay as they are. Change `seed` to roll the rest again.\n", yaml, NULL);
    job_emit(job, text, true);
}

void run_new(Job *job)
{
    const char *path = job->options->operand ? job->options->operand : job->options->values[FLAG_OUTPUT];
    g_autoptr(Node) entry = node_new(NODE_MAP, NOWHERE);
    Node *seed =
        node_set(entry, "seed", node_new_text(job->flags[FLAG_SEED] ? job->flags[FLAG_SEED]->text : fresh_seed().text));
    seed->literal = *seed->text != '0' && g_ascii_string_to_unsigned(seed->text, 10, 1, G_MAXINT, NULL, NULL);
    g_autofree char *line = tree_to_yaml(job->report, entry);
    if (!line)
        return;
    g_strchomp(line);
    g_autoptr(GString) text = g_string_new(source_builtin("templates/starter.yaml"));
    g_string_replace(text, "seed: SEED", line, 1);
    if (job->options->operand && job->flags[FLAG_OUTPUT]) {
        read_fault(job->report, job->flags[FLAG_OUTPUT], "`new` writes one file, and this is a second");
    } else if (!path || g_str_equal(path, "-")) {
        g_string_append(job->result, text->str);
    } else if (path_is_taken(path) && !path_is_device(path)) {
        diagnostic_hint(report_error(job->report, NOWHERE, "`%s` already exists, and `new` overwrites nothing", path),
                        "choose another name");
    } else {
        g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
        outbox_add(job->outbox, path, NAMED_BY_USER, bytes);
        g_string_append_printf(job->summary, "wrote %s, with %s\nedit it, then run: sandtable build %s\n", path, line,
                               path);
    }
}

void run_check(Job *job)
{
    const Table *table = job_read(job) ? job_roll(job) : NULL;
    if (!table)
        return;
    fonts_free(fonts_new(job->report, job->input.theme)); /* for its warning about a missing font */
    g_string_append_printf(job->summary, "no errors in %s: %d forces and %d feature%s, seed %s\n",
                           job->options->operand ? job->options->operand : "this scenario", table->battle.force_count,
                           LENGTH(table->features), plural(LENGTH(table->features)), table->battle.seed);
}
