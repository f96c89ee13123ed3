/* Where a command's product goes. Pages called `X` and the saved table `X.table.json` are a pair, and are never left to
 * disagree without a word. */
#pragma once

#include "cli/arguments.h"
#include "cli/write_queue.h"

/* One run of one command. What it makes waits here; main writes it all out at the end, if nothing went wrong. */
typedef struct {
    const Arguments *arguments;
    Report *report;
    WriteQueue *queue;
    Job *job; /* with its input loaded */
    Format format;
    GString *result;  /* for standard output */
    GString *summary; /* for standard error, unless quiet */
} Run;

#define TABLE_SUFFIX ".table.json"

/* formats.c: by `--json`, by the extension of `-o`, or as the loaded job asks. Reports an extension that the command
 * cannot write, and any flag that would do nothing in that format. */
Format choose_format(const Arguments *arguments, Report *report, const Job *job);

/* Has the core make the product, and queues it. */
void deliver(const Run *run);
