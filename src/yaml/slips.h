/* The slips that people make in YAML, where libyaml is silent or cryptic. Each looks at the line as it was typed. */
#pragma once

#include "base/report.h"

void slips_explain_syntax(Report *report, Span span, const char *line, const char *problem);

/* Reports a `#` that swallowed part of a value (`Battery #1`) or all of it (`#aabbcc`). `end` is just past the value.
 */
void slips_check_comment(Report *report, Span end, const char *line, bool value_is_empty);

/* The text with any Markdown fence round it turned to spaces, so that positions stay true. */
char *slips_blank_fences(const char *text);

/* Composed UTF-8, with no control characters but line ends. */
char *slips_clean_text(const char *text, size_t length);
