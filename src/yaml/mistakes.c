#include "yaml/mistakes.h"

static const char *from_column(const char *line, int column)
{
    while (--column > 0 && *line)
        line = g_utf8_next_char(line);
    return line;
}

void mistakes_explain_syntax(Report *report, Span span, const char *line, const char *problem)
{
    const char *at = from_column(line, span.column), *colon = strchr(line, ':');
    const char *message = problem, *hint = "check the indentation, and quote text that has punctuation in it";
    if (memchr(line, '\t', strspn(line, " \t-"))) {
        message = "this line is indented with a tab";
        hint = "use spaces to indent";
    } else if (strstr(problem, "mapping values") && colon && colon < at) {
        message = "a second `:` on one line";
        hint = "quote the text, as in `title: \"Waterloo: the end\"`";
    } else if (strstr(problem, "mapping values")) {
        message = "this key does not follow from the line above";
        hint = "line it up with the other keys, and check that each key above ends with `:` and a space";
    } else if (strstr(problem, "expected ':'")) {
        message = "this line has no `key: value`";
        hint = "put `:` and a space after the key, or start a comment with `#`";
    } else if ((*at == '[' || *at == '{') && strstr(at, " #") && strpbrk(strstr(at, " #"), "]}")) {
        message = "`#` starts a comment, so this bracket is never closed";
        hint = "if it is part of the value, quote it";
    } else if (*at == '[' || *at == '{') {
        message = *at == '[' ? "this `[` is not closed, or lacks a comma inside"
                             : "this `{` is not closed, or lacks a comma inside";
        hint = "separate the items with commas, and quote text that has punctuation in it";
    } else if (*at == '"' || *at == '\'') {
        message =
            strstr(problem, "escape") ? "a `\\` inside double quotes starts an escape" : "this quote is never closed";
        hint = "quote the whole text, with the other kind of quote mark";
    } else if (colon && colon < at && strpbrk(colon, "*&!|>%@`'\"")) {
        message = "YAML gives the punctuation in this value a meaning of its own";
        hint = "quote the text";
    }
    diagnostic_hint(report_error(report, span, "%s", message), "%s", hint);
}

void mistakes_check_comment(Report *report, Span end, const char *line, bool value_is_empty)
{
    if (!strchr(line, '#')) /* which is much quicker than to count out its characters */
        return;
    const char *rest = from_column(line, end.column);
    const int gap = (int)strspn(rest, " ");
    /* A real comment is set off by more space before it, or by one after the `#`. */
    if (rest[gap] != '#' || !g_ascii_isalnum(rest[gap + 1]))
        return;
    const size_t digits = strspn(rest + gap + 1, "0123456789abcdefABCDEF");
    const bool colour = (digits == 3 || digits == 6) && !g_ascii_isalnum(rest[gap + 1 + (int)digits]);
    const bool lost = value_is_empty && (colour || g_ascii_isdigit(rest[gap + 1]));
    if (!lost && (value_is_empty || gap != 1))
        return;
    const Span span = {end.source, end.line, end.column + gap, (int)strcspn(rest + gap, " ")};
    diagnostic_hint((lost ? report_error
                          : report_warning)(report, span, "`#` starts a comment, so the rest of this line is not read"),
                    "if it is part of the value, quote it");
}

char *mistakes_blank_fences(const char *text)
{
    char *copy = g_strdup(text);
    char *first = copy + strspn(copy, " \n");
    if (!g_str_has_prefix(first, "```") && !g_str_has_prefix(first, "~~~"))
        return copy;
    const char fence[] = {*first, *first, *first, '\0'};
    memset(first, ' ', strcspn(first, "\n"));
    char *last = g_strrstr(copy, fence);
    if (last && last[strspn(last, "`~ \n")] == '\0') {
        memset(last, ' ', strcspn(last, "\n"));
        *last = '#'; /* spaces alone would join a block of text above */
    }
    return copy;
}
