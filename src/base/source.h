/* Making text of a file's bytes. */
#pragma once

#include "base/report.h"

/* The way to the files that a scenario names: its rules, theme and collection. */
typedef struct {
    /* The bytes of a file, for the caller. It may stop once it has more than `limit_bytes`. NULL after reporting an
     * error at `named_at`. */
    GBytes *(*read)(void *context, Report *report, const char *path, size_t limit_bytes, Span named_at);
    void *context;
} Files;

/* False after reporting that it is past the limit. */
bool source_fits(Report *report, const char *name, size_t size_bytes, size_t limit_bytes, Span named_at);

bool bytes_start_with(GBytes *bytes, const char *magic);

/* Takes UTF-8, with or without a byte-order mark, and tidies its line ends and spaces. NULL after an error. */
const Source *source_decode(Report *report, const char *path, GBytes *bytes);

/* Whether decoding may turn this character into a plain space, or drop it. */
bool source_tidies(gunichar c);

/* For each character of a source's text, the size_t offset in `typed` of the one that it came from. */
GArray *source_typed_offsets(const Source *source);

/* Whether a file is a saved table by its text, whatever it is called, and even if it could not be opened. */
bool source_is_saved_table(GBytes *bytes);

/* Reads and decodes a rules, theme or collection file. With NULL `files`, that is an error. */
const Source *source_load(const Files *files, Report *report, const char *path, Span named_at);

/* A file compiled in from data/ or templates/, such as "data/rules.yaml". The text is static. NULL if there is none. */
const char *source_builtin(const char *path);

/* The caller frees it. A dot that starts a file's name is no extension. */
char *name_without_extension(const char *name);
