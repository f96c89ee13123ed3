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

/* Has the core make the product, and queues it. */
void deliver(const Run *run);
