/* One run of one command. What it makes waits here; main writes it all out at the end, if nothing went wrong. */
#pragma once

#include "cli/arguments.h"
#include "cli/write_queue.h"

typedef struct {
    const Arguments *arguments;
    Report *report;
    WriteQueue *queue;
    Job *job;
    Format format;
    GString *result;  /* for standard output */
    GString *summary; /* for standard error, unless quiet */
} Run;
