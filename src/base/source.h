/* Reading text files, however they were saved. */
#pragma once

#include "base/report.h"

/* The bytes of a file, or of standard input for `-`. NULL after an error, which is located at `named_at`. */
GBytes *source_read(Report *report, const char *path, size_t limit_bytes, Span named_at);

/* Decodes UTF-8, UTF-16 or (with a warning) Windows-1252, and tidies line ends. NULL after an error. */
const Source *source_decode(Report *report, const char *path, GBytes *bytes);

/* Whether decoding may turn this character into a plain space, or drop it. */
bool source_tidies(gunichar c);

/* Whether a file is a saved table by its text, whatever it is called. */
bool source_is_saved_table(GBytes *bytes);

/* Both steps, for a scenario, rules, theme or collection file. */
const Source *source_load(Report *report, const char *path, Span named_at);

/* A file compiled in from data/ or templates/, such as "data/rules.yaml". The text is static. */
const char *source_builtin(const char *path);
