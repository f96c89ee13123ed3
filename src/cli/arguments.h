/* The commands and their flags. One table serves the parser and the help. */
#pragma once

#include "base/prose.h"
#include "sandtable.h"

/* A flag is one of the core's options, by the same number, or else one of these. */
typedef enum {
    FLAG_OUTPUT = OPTION_TOTAL,
    FLAG_JSON,
    FLAG_PORT,
    FLAG_NO_BROWSER,
    FLAG_QUIET,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_TOTAL
} Flag;

/* What a command does with its product. */
typedef enum {
    WRITES_PAGES,   /* to files */
    WRITES_PACK,    /* the same, with the saved table beside them */
    WRITES_TEXT,    /* to standard output, or to `-o` */
    WRITES_STARTER, /* the same, but it has no input or product, and overwrites nothing */
    WRITES_NOTHING,
    WRITES_AS_ASKED, /* it is the editor */
} Writes;

typedef struct {
    const char *name;
    const char *operand; /* "INPUT", "[INPUT]", "[FILE]" or "" */
    Product product;
    Writes writes;
    guint64 flags; /* a bit for each that it takes */
    const char *summary, *example;
} Command;

typedef struct {
    const Command *command; /* NULL with only --help or --version */
    char *operand;
    char *values[FLAG_TOTAL]; /* NULL if not given; "" for a switch that is on */
} Arguments;

/* False after reporting bad usage. */
bool arguments_parse(Arguments *arguments, Report *report, char **argv);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* The name of the file to write, if one is given. */
const char *arguments_output(const Arguments *arguments);

/* Where a flag's value stands, for a message about it. */
Span arguments_span(const Arguments *arguments, Report *report, int flag);

/* For one command, or for NULL the whole program. */
char *arguments_help(const Command *command);
