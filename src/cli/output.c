#include "cli/output.h"

#include "base/words.h"
#include "cli/disk.h"
#include "sheets/sheet.h"

#define TABLE_SUFFIX ".table.json"

static const char *const PAGE_FORMATS[] = {"pdf", "svg", "png", NULL};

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

/* `-o`, or a name in out/ that comes from the input's file name and never from its title. */
static char *output_path(const Job *job, const char *extension)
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
    g_autofree char *all = prose_join(extensions, "or");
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
    const DocumentPlan plan = {(Format)job_output_format(job, PAGE_FORMATS), job->input.paper, read_dpi(job), title};
    return document_new(job->report, job->input.theme, plan);
}

char *job_add_files(Job *job, const char *extension, const GPtrArray *files)
{
    g_autofree char *path = output_path(job, extension);
    if (files->len == 1 || !path_is_device(path))
        return outbox_add_pages(job->outbox, path, job->flags[FLAG_OUTPUT] ? NAMED_BY_USER : NAMED_BY_PROGRAM, files);
    diagnostic_hint(report_error(job->report, NOWHERE,
                                 "this makes %d files, and `%s` is a device or pipe, which can take only one",
                                 LENGTH(files), path),
                    "give `-o` a file name, and they will be numbered");
    return g_steal_pointer(&path);
}

static void add_document(Job *job, Document *document, const Table *table)
{
    const GPtrArray *files = document_finish(document);
    if (!files || files->len == 0)
        return;
    g_autofree char *names = job_add_files(job, "pdf", files);
    g_string_append_printf(job->summary, "wrote %s: %d page%s", names, document->page_count,
                           plural(document->page_count));
    if (job->flags[FLAG_SINGLE_PAGE])
        g_string_append_printf(job->summary, " of %.0f × %.0f mm", box_width(document->page),
                               box_height(document->page));
    else
        g_string_append_printf(job->summary, " on %s", job->input.paper.name.text);
    g_string_append_printf(job->summary, "%s%s\n", table ? ", seed " : "", table ? table->battle.seed : "");
}

/* The saved table that pairs with the job's pages. NULL if they go to a device, or if it is the job's own input. */
static char *paired_table(const Job *job)
{
    g_autofree char *path = output_path(job, "pdf"), *stem = path_without_extension(path);
    g_autofree char *pair = g_strconcat(stem, TABLE_SUFFIX, NULL);
    const bool is_input = job->options->operand && job->input.saved && same_file(pair, job->options->operand);
    return path_is_device(path) || is_input ? NULL : g_steal_pointer(&pair);
}

static GBytes *saved_bytes(const Job *job)
{
    char *text = input_save(&job->input, job->table);
    return g_bytes_new_take(text, strlen(text));
}

void job_close(Job *job, Document *document, const Table *table)
{
    add_document(job, document, table);
    g_autofree char *pair = job->table ? paired_table(job) : NULL;
    g_autoptr(GBytes) bytes = pair && g_file_test(pair, G_FILE_TEST_IS_REGULAR) ? saved_bytes(job) : NULL;
    if (bytes && !file_holds(pair, bytes))
        diagnostic_hint(report_warning(job->report, NOWHERE, "`%s` differs from the table on these pages", pair),
                        "`build` writes the pages and their table together");
}

/* Warns of the pages that a new `table` leaves behind, in every format but `renewed`, which may be −1. */
static void warn_of_old_pages(Job *job, const char *pair, GBytes *bytes, int renewed)
{
    if (!g_file_test(pair, G_FILE_TEST_IS_REGULAR) || file_holds(pair, bytes))
        return;
    g_autofree char *stem = g_strndup(pair, strlen(pair) - strlen(TABLE_SUFFIX));
    for (int format = 0; PAGE_FORMATS[format]; format++) {
        for (const char *const *number = NAMES("", "-01", "-001", "-0001"); *number && format != renewed; number++) {
            g_autofree char *page = g_strconcat(stem, *number, ".", PAGE_FORMATS[format], NULL);
            if (g_file_test(page, G_FILE_TEST_IS_REGULAR))
                report_warning(job->report, NOWHERE, "`%s` is older than the new `%s`, and may show another table",
                               page, pair);
        }
    }
}

void job_close_pack(Job *job, Document *document)
{
    add_document(job, document, job->table);
    if (document->page_count == 0)
        g_string_append(job->summary, "this fight needs none of those parts, so no pages were written\n");
    g_autofree char *pair = paired_table(job), *pages = output_path(job, "pdf");
    if (!pair || report_error_count(job->report))
        return;
    g_autoptr(GBytes) bytes = saved_bytes(job);
    if (document->page_count == 0 && !file_holds(pair, bytes))
        outbox_withdraw_pages(job->outbox, pages);
    warn_of_old_pages(job, pair, bytes, (int)document->plan.format);
    outbox_add(job->outbox, pair, NAMED_BY_PROGRAM, bytes);
    g_string_append_printf(job->summary, "saved the table as %s\n", pair);
}

void job_emit(Job *job, const char *text, bool record)
{
    const char *path = job->options->values[FLAG_OUTPUT];
    if (!path || g_str_equal(path, "-")) {
        g_string_append(job->result, text);
        return;
    }
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    const bool pair = g_str_has_suffix(path, TABLE_SUFFIX);
    if (pair)
        warn_of_old_pages(job, path, bytes, -1);
    outbox_add(job->outbox, path, record || pair ? NAMED_AS_RECORD : NAMED_BY_USER, bytes);
    g_string_append_printf(job->summary, "wrote %s\n", path);
}
