/* One run of one command. Commands read flags, then the input, and put what they make in the job; main writes it all
 * out at the end, and only if nothing went wrong. */
#pragma once

#include "cli/input.h"
#include "cli/options.h"
#include "cli/outbox.h"

struct Job {
    const Options *options;
    Report *report;
    Outbox *outbox;
    GString *result;  /* for standard output */
    GString *summary; /* for standard error, unless quiet */
    bool misused;     /* a flag was at fault */
    Node *flags[FLAG_TOTAL];
    Input input;
    GPtrArray *tables;  /* the tables rolled */
    const Table *table; /* what job_roll gave */
};

Job job_new(const Options *options, Report *report);
void job_clear(Job *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

/* Whether a scenario, a saved table or `--terrain` was given. */
bool job_has_input(const Job *job);

/* Whether the command line is at fault, rather than a file. */
bool job_is_misused(const Job *job);

/* Reads the input. Call it after the flags: any fault so far is then bad usage. False after any fault. */
bool job_read(Job *job);

/* The saved table, or the scenario rolled. It belongs to the job. NULL with no input, or after a fault. */
const Table *job_roll(Job *job);

/* The same, but a scenario is only dealt. */
const Table *job_deal(Job *job);

/* `count` tables with seeds counting up from the input's. NULL after a fault. */
const GPtrArray *job_roll_series(Job *job, int count);

/* Shows how far a long run has got, on a terminal only. */
void job_progress(const Job *job, const char *doing, int done, int count);

/* A seed of up to six digits that nobody chose. */
ShortText fresh_seed(void);
