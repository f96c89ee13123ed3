/* The locale is never set, so numbers read and print the same everywhere, and all text is UTF-8. */
#include "cli/job.h"
#include "geom/region.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

static bool put_result(Report *report, const char *text)
{
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0)
        return true;
    report_error(report, NOWHERE, "cannot write to standard output: %s", g_strerror(errno));
    return false;
}

static Exit run(const Options *options, Report *report, GString *summary)
{
    if (options->values[FLAG_VERSION])
        return put_result(report, "sandtable " VERSION "\n") ? EXIT_DONE : EXIT_FAULT;
    if (options->values[FLAG_HELP] || !options->command) {
        g_autofree char *help = options_help(options->command);
        if (options->values[FLAG_HELP])
            return put_result(report, help) ? EXIT_DONE : EXIT_FAULT;
        g_string_assign(summary, help);
        return EXIT_USAGE;
    }
    g_auto(Job) job = job_new(options, report);
    options->command->run(&job);
    region_report_failure(report);
    const bool done =
        !report_error_count(report) && outbox_write(job.outbox, report, summary) && put_result(report, job.result->str);
    if (done)
        g_string_prepend(summary, job.summary->str);
    if (options->values[FLAG_QUIET])
        g_string_truncate(summary, 0);
    return done ? EXIT_DONE : job_is_misused(&job) ? EXIT_USAGE : EXIT_FAULT;
}

int main(int argc, char **argv)
{
    (void)argc;
    (void)signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then a failed write like any other */
    g_autoptr(Report) report = report_new();
    g_autoptr(GString) summary = g_string_new("");
    g_auto(Options) options = {0};
    const Exit status = options_parse(&options, report, argv) ? run(&options, report, summary) : EXIT_USAGE;
    g_autofree char *messages = report_render(report);
    g_autofree char *all = g_strconcat(messages, *messages && summary->len ? "\n" : "", summary->str, NULL);
    g_autofree char *safe = prose_for_terminal(all);
    (void)fputs(safe, stderr);
    return (int)status;
}
