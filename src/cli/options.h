/* The commands and their flags. One table serves the parser and the help. */
#pragma once

#include "yaml/read.h"

typedef enum {
    FLAG_OUTPUT,
    FLAG_TERRAIN,
    FLAG_SEED,
    FLAG_PAPER,
    FLAG_THEME,
    FLAG_RULES,
    FLAG_DPI,
    FLAG_QUIET,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_ONLY,
    FLAG_COUNT,
    FLAG_RECON,
    FLAG_RATIO,
    FLAG_SINGLE_PAGE,
    FLAG_SET,
    FLAG_SIZE,
    FLAG_BACKS,
    FLAG_BLEED,
    FLAG_BACK_OFFSET,
    FLAG_PIECES,
    FLAG_LEDGE,
    FLAG_SEPARATE,
    FLAG_CALIBRATE,
    FLAG_SHEET,
    FLAG_KERF,
    FLAG_CREATURE,
    FLAG_KEEP,
    FLAG_JSON,
    FLAG_TOTAL,
} Flag;

typedef enum { EXIT_DONE, EXIT_FAULT, EXIT_USAGE } Exit;

typedef struct Job Job;

typedef struct {
    const char *name;
    const char *operand; /* "INPUT", "[INPUT]" or "[FILE]" */
    void (*run)(Job *job);
    guint32 flags; /* a bit for each that it takes */
    const char *summary, *example;
} Command;

typedef struct {
    const Command *command; /* NULL with only --help or --version */
    char *operand;
    char *values[FLAG_TOTAL]; /* NULL if not given; "" for a switch that is on */
} Options;

/* False after reporting bad usage. */
bool options_parse(Options *options, Report *report, char **arguments);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* "--seed" */
ShortText flag_name(Flag flag);

/* For one command, or for NULL the whole program. */
char *options_help(const Command *command);
