#include "cli/job.h"

#include "api/roll.h"
#include "base/source.h"
#include "yaml/parse.h"

#include <stdio.h>
#include <unistd.h>

ShortText fresh_seed(void)
{
    return short_text("%d", g_random_int_range(1000, 1000000));
}

Job job_new(const Options *options, Report *report)
{
    Job job = {options,          report,
               outbox_new(),     g_string_new(""),
               g_string_new(""), .tables = g_ptr_array_new_with_free_func((GDestroyNotify)table_free)};
    for (Flag flag = 0; flag < FLAG_TOTAL; flag++) {
        const char *value = options->values[flag];
        const ShortText seed =
            flag == FLAG_SEED && value && g_ascii_strcasecmp(value, "random") == 0 ? fresh_seed() : (ShortText){""};
        if (value)
            job.flags[flag] = tree_from_flag(report, flag_name(flag).text, *seed.text ? seed.text : value);
    }
    return job;
}

void job_clear(Job *job)
{
    g_ptr_array_unref(job->tables);
    input_clear(&job->input);
    for (int i = 0; i < FLAG_TOTAL; i++)
        node_free(job->flags[i]);
    g_string_free(job->result, TRUE);
    g_string_free(job->summary, TRUE);
    outbox_free(job->outbox);
}

bool job_is_misused(const Job *job)
{
    /* A fault in a flag that names a file, or stands in for one, is bad input. */
    for (Flag flag = 0; flag < FLAG_TOTAL; flag++) {
        const Node *value = job->flags[flag];
        const bool file =
            value && (flag == FLAG_TERRAIN || flag == FLAG_RULES || (flag == FLAG_THEME && theme_names_a_file(value)));
        if (value && !file && report_blames(job->report, value->span.source))
            return true;
    }
    return job->misused;
}

bool job_has_input(const Job *job)
{
    return job->options->operand || job->flags[FLAG_TERRAIN];
}

bool job_read(Job *job)
{
    Node *const *flags = job->flags;
    if (flags[FLAG_SEED] && !job_has_input(job))
        read_fault(job->report, flags[FLAG_SEED], "`--seed` needs a scenario or `--terrain` to roll");
    paper_read(job->report, flags[FLAG_PAPER]);
    job->misused = report_error_count(job->report) > 0;
    if (job->misused)
        return false;

    const char *path = job->options->operand;
    g_autoptr(GBytes) bytes = path ? source_read(job->report, path, LIMIT_SAVED_BYTES, NOWHERE) : NULL;
    const Source *source = bytes ? source_decode(job->report, path, bytes) : NULL;
    if (path && !source)
        return false;
    const bool sound = input_read(&job->input, job->report, source,
                                  (Overrides){flags[FLAG_TERRAIN], flags[FLAG_SEED], flags[FLAG_PAPER],
                                              flags[FLAG_THEME], flags[FLAG_RULES], flags[FLAG_LEDGE]});
    FOR_EACH (const Source, read, report_sources(job->report))
        if (read->path)
            outbox_protect(job->outbox, g_str_equal(read->path, "-") ? "/dev/stdin" : read->path);
    return sound;
}

static const Table *keep(Job *job, Table *table)
{
    if (table)
        g_ptr_array_add(job->tables, table);
    return table;
}

const Table *job_deal(Job *job)
{
    const Scenario *scenario = job->input.scenario;
    if (job->input.saved || !job_has_input(job))
        return job->input.saved;
    g_autoptr(Selection) selection = select_terrain(job->report, scenario, scenario->battle.seed);
    return keep(job, g_steal_pointer(&selection->bare));
}

const Table *job_roll(Job *job)
{
    const Scenario *scenario = job->input.scenario;
    const Table *table = job->input.saved || !job_has_input(job)
                             ? job->input.saved
                             : keep(job, roll_seed(job->report, scenario, scenario->battle.seed));
    job->table = table;
    for (int i = 0; table && i < LENGTH(table->unplaced); i++) {
        const Unplaced *unplaced = &g_array_index(table->unplaced, Unplaced, i);
        const bool recorded = scenario && unplaced->card < LENGTH(scenario->cards);
        report_warning(job->report, recorded ? g_array_index(scenario->cards, DrawnCard, unplaced->card).span : NOWHERE,
                       "card %d (`%s`) is not placed: %s", unplaced->card + 1,
                       table_card(table, unplaced->card)->terrain->id, unplaced->reason);
    }
    return table;
}

/* 12, 13, 14; or for text, autumn, autumn-2, autumn-3. */
static char *seed_in_series(const char *first, int index)
{
    guint64 number = 0;
    if (index == 0)
        return g_strdup(first);
    return g_ascii_string_to_unsigned(first, 10, 0, G_MAXINT64, &number, NULL)
               ? g_strdup_printf("%" G_GUINT64_FORMAT, number + (guint64)index)
               : g_strdup_printf("%s-%d", first, index + 1);
}

const GPtrArray *job_roll_series(Job *job, int count)
{
    const Scenario *scenario = input_scenario(&job->input, job->report);
    for (int i = 0; scenario && i < count; i++) {
        g_autofree char *seed = seed_in_series(scenario->battle.seed, i);
        if (!keep(job, roll_seed(job->report, scenario, seed)))
            return NULL;
        job_progress(job, "rolling table", i + 1, count);
    }
    return scenario ? job->tables : NULL;
}

void job_progress(const Job *job, const char *doing, int done, int count)
{
    if (count < 10 || job->flags[FLAG_QUIET] || !isatty(STDERR_FILENO))
        return;
    if (done < count)
        (void)fprintf(stderr, "\r%s %d of %d", doing, done, count);
    else
        (void)fputs("\r\033[K", stderr);
}
