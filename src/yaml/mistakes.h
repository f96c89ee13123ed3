/* The mistakes that people make in YAML, where libyaml is silent or cryptic. Each looks at the line as it was typed. */
#pragma once

#include "base/report.h"

void mistakes_explain_syntax(Report *report, Span span, const char *line, const char *problem);

/* Reports a `#` that swallowed part of a value (`Battery #1`) or all of it (`#aabbcc`). `end` is just past the value.
 */
void mistakes_check_comment(Report *report, Span end, const char *line, bool value_is_empty);

/* The text with any Markdown fence round it blanked, so that positions stay true. */
char *mistakes_blank_fences(const char *text);
