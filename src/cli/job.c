#include "cli/job.h"

#include "base/source.h"
#include "base/words.h"
#include "engine/engine.h"
#include "sheets/sheets.h"
#include "yaml/parse.h"

#include <stdio.h>
#include <unistd.h>

static const char *const PAGE_FORMATS[] = {"pdf", "svg", "png", NULL};

Said fresh_seed(void)
{
    Said said;
    g_snprintf(said.text, sizeof said.text, "%d", g_random_int_range(1000, 1000000));
    return said;
}

Job job_new(const Options *options, Report *report)
{
    Job job = {options,          report,
               outbox_new(),     g_string_new(""),
               g_string_new(""), .fields = g_ptr_array_new_with_free_func((GDestroyNotify)battlefield_free)};
    for (Flag flag = 0; flag < FLAG_TOTAL; flag++) {
        const char *value = options->values[flag];
        const Said seed =
            flag == FLAG_SEED && value && g_ascii_strcasecmp(value, "random") == 0 ? fresh_seed() : (Said){""};
        if (value)
            job.flags[flag] = tree_from_flag(report, flag_name(flag).text, *seed.text ? seed.text : value);
    }
    return job;
}

void job_clear(Job *job)
{
    g_ptr_array_unref(job->fields);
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

static const Battlefield *keep(Job *job, Battlefield *field)
{
    if (field)
        g_ptr_array_add(job->fields, field);
    return field;
}

const Battlefield *job_deal(Job *job)
{
    const Scenario *scenario = job->input.scenario;
    return job->input.saved || !job_has_input(job)
               ? job->input.saved
               : keep(job, engine_deal(job->report, scenario, scenario->brief.seed));
}

const Battlefield *job_roll(Job *job)
{
    const Scenario *scenario = job->input.scenario;
    const Battlefield *field = job->input.saved || !job_has_input(job)
                                   ? job->input.saved
                                   : keep(job, engine_roll(job->report, scenario, scenario->brief.seed));
    for (int i = 0; field && i < LENGTH(field->unplaced); i++) {
        const Unplaced *unplaced = &g_array_index(field->unplaced, Unplaced, i);
        const bool recorded = scenario && unplaced->draw < LENGTH(scenario->records);
        report_warning(job->report, recorded ? g_array_index(scenario->records, Record, unplaced->draw).span : NOWHERE,
                       "card %d (`%s`) is not placed: %s", unplaced->draw + 1,
                       battlefield_draw(field, unplaced->draw)->card->id, unplaced->reason);
    }
    return field;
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
        g_autofree char *seed = seed_in_series(scenario->brief.seed, i);
        if (!keep(job, engine_roll(job->report, scenario, seed)))
            return NULL;
        job_progress(job, "rolling table", i + 1, count);
    }
    return scenario ? job->fields : NULL;
}

static char *input_stem(const Job *job)
{
    const char *path = job->options->operand;
    if (!path) {
        g_autofree char *hexes = g_strdup(job->flags[FLAG_TERRAIN] ? job->flags[FLAG_TERRAIN]->text : NULL);
        return hexes ? words_fold(g_strdelimit(hexes, ",/", ' ')) : NULL;
    }
    g_autofree char *name = g_str_equal(path, "-") ? g_strdup("stdin") : g_path_get_basename(path);
    char *stem = path_without_extension(name);
    if (job->input.saved && g_str_has_suffix(stem, ".table"))
        stem[strlen(stem) - strlen(".table")] = '\0';
    return stem;
}

char *job_output_path(const Job *job, const char *extension)
{
    if (job->options->values[FLAG_OUTPUT])
        return g_strdup(job->options->values[FLAG_OUTPUT]);
    const char *command = job->options->command->name;
    g_autofree char *stem = input_stem(job);
    if (stem && g_str_equal(command, "build"))
        return g_strdup_printf("out/%s.%s", stem, extension);
    return g_strdup_printf("out/%s%s%s.%s", stem ? stem : "", stem ? "-" : "", command, extension);
}

int job_output_format(Job *job, const char *const *extensions)
{
    const char *path = job->options->values[FLAG_OUTPUT];
    if (!path)
        return 0;
    g_autofree char *stem = path_without_extension(path);
    const char *extension = path + strlen(stem);
    const int format = *extension ? choice_find(extension + 1, extensions) : -1;
    g_autofree char *all = words_join(extensions, "or");
    if (format < 0 && !path_is_device(path))
        diagnostic_hint(
            read_fault(job->report, job->flags[FLAG_OUTPUT], "this name does not say which format to write"),
            "give a file name whose extension is %s", all);
    return MAX(format, 0);
}

static double read_dpi(Job *job)
{
    return read_number(job->report, job->flags[FLAG_DPI], (Range){10, 1200}, 150);
}

bool job_read_for_print(Job *job)
{
    read_dpi(job);
    if (job_output_format(job, PAGE_FORMATS) != FORMAT_PNG && job->flags[FLAG_DPI])
        read_fault(job->report, job->flags[FLAG_DPI], "`--dpi` applies only to PNG: add `-o NAME.png`");
    return job_read(job);
}

Document *job_open(Job *job, const char *title, bool only_cards)
{
    const Paper paper = paper_upright(job->input.paper);
    if (!only_cards && (paper.width_mm < LEAST_PAPER_WIDTH_MM || paper.height_mm < LEAST_PAPER_HEIGHT_MM))
        report_error(job->report, NOWHERE, "%s paper is too small for these pages, which need %g × %g mm or more",
                     paper.name.text, LEAST_PAPER_WIDTH_MM, LEAST_PAPER_HEIGHT_MM);
    if (report_error_count(job->report))
        return NULL;
    g_autofree char *path = job_output_path(job, "pdf"), *stamp = outbox_stamp(path);
    DocumentPlan plan = {(Format)job_output_format(job, PAGE_FORMATS), job->input.paper, read_dpi(job), title, {""}};
    g_strlcpy(plan.stamp.text, stamp, sizeof plan.stamp.text);
    return document_new(job->report, job->input.theme, plan);
}

void job_close(Job *job, Document *document, const Battlefield *field)
{
    const GPtrArray *files = document_finish(document);
    if (!files || files->len == 0)
        return;
    g_autofree char *path = job_output_path(job, "pdf"), *names = outbox_add_pages(job->outbox, path, files);
    g_string_append_printf(job->summary, "wrote %s: %d page%s", names, document->page_count,
                           plural(document->page_count));
    if (job->flags[FLAG_SINGLE_PAGE])
        g_string_append_printf(job->summary, " of %.0f × %.0f mm", box_width(document->page),
                               box_height(document->page));
    else
        g_string_append_printf(job->summary, " on %s", job->input.paper.name.text);
    g_string_append_printf(job->summary, "%s%s\n", field ? ", seed " : "", field ? field->brief.seed : "");
}

void job_emit(Job *job, const char *text, bool record)
{
    const char *path = job->options->values[FLAG_OUTPUT];
    if (!path || g_str_equal(path, "-")) {
        g_string_append(job->result, text);
        return;
    }
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    (record || g_str_has_suffix(path, ".table.json") ? outbox_add_record : outbox_add)(job->outbox, path, bytes);
    g_string_append_printf(job->summary, "wrote %s\n", path);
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
