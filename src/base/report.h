/* Diagnostics. Readers add faults as they meet them and carry on, so that one run reports them all. */
#pragma once

#include "base/base.h"

/* A file or flag value, as UTF-8 with LF line ends. */
typedef struct {
    char *name;
    char *text;
    char *typed; /* the text before its line ends and odd spaces were tidied; NULL unless it is from a YAML file */
    char *path;  /* as the system knows the file, which need not be UTF-8; NULL if it is no file */
    size_t size_bytes; /* of the file that it was read from; 0 if it is no file */
    bool built_in;     /* compiled into the program, so its words are ours */
    bool saved_table;  /* by the look of its text */
    int order;         /* faults are listed source by source */
} Source;

/* Lines and columns count characters from 1. Line 0 means the whole source; no source means the whole run. */
typedef struct {
    const Source *source;
    int line, column, width;
} Span;

#define NOWHERE ((Span){0})

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    Span span;
    Span first; /* the earlier place, when something is given twice */
    Span other; /* the second of two things that clash */
    char *sort; /* the same for warnings that may be summed up together; NULL if it never is */
    char *message;
    char *hint;
} Diagnostic;

typedef struct Report Report;

Report *report_new(void);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

/* Copies both strings. The source, and so every span into it, lives as long as the report. */
Source *report_add_source(Report *report, const char *name, const char *text);

/* The first of that name, or NULL. */
const Source *report_find_source(const Report *report, const char *name);

/* Makes a source of a flag's value, so that its faults are located just as in a file. Returns the whole of it. */
Span report_add_flag(Report *report, const char *flag, const char *value);

/* Messages are in lower case, with names in backticks. The result belongs to the report; add a hint to it at once. */
Diagnostic *report_error(Report *report, Span span, const char *format, ...) G_GNUC_PRINTF(3, 4);
Diagnostic *report_warning(Report *report, Span span, const char *format, ...) G_GNUC_PRINTF(3, 4);
void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Warnings with one wording are of one sort, unless this gives another. NULL keeps it from being summed up. */
void diagnostic_set_sort(Diagnostic *diagnostic, const char *sort);

/* Adds the diagnostics of another report, which must have no sources of its own. */
void report_copy(Report *report, const Report *other);

int report_error_count(const Report *report);

/* Whether any error is located in this source. */
bool report_blames(const Report *report, const Source *source);

/* Each Diagnostic once, in file order. The array is the caller's, and borrows them. */
GPtrArray *report_list(const Report *report);

/* Every diagnostic, in file order, with its source line. A long run of like warnings is summed up in its first. */
char *report_render(const Report *report);
