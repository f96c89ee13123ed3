#include "base/report.h"

#include "base/prose.h"
#include "base/words.h"

enum { MOST_SHOWN = 200, MOST_ALIKE = 8, EXCERPT_CHARS = 100, MESSAGE_CHARS = 800 };

struct Report {
    GPtrArray *sources;
    GPtrArray *diagnostics;
    int error_count;
};

static void source_free(void *data)
{
    Source *source = data;
    g_free(source->name);
    g_free(source->text);
    g_free(source->typed);
    g_free(source->path);
    g_free(source);
}

static void diagnostic_free(void *data)
{
    Diagnostic *diagnostic = data;
    g_free(diagnostic->sort);
    g_free(diagnostic->message);
    g_free(diagnostic->hint);
    g_free(diagnostic);
}

Report *report_new(void)
{
    Report *report = g_new0(Report, 1);
    report->sources = g_ptr_array_new_with_free_func(source_free);
    report->diagnostics = g_ptr_array_new_with_free_func(diagnostic_free);
    return report;
}

void report_free(Report *report)
{
    g_ptr_array_unref(report->sources);
    g_ptr_array_unref(report->diagnostics);
    g_free(report);
}

Source *report_add_source(Report *report, const char *name, const char *text)
{
    Source *source = g_new(Source, 1);
    *source = (Source){
        .name = g_utf8_make_valid(name, -1), .text = g_utf8_make_valid(text, -1), .order = LENGTH(report->sources)};
    g_ptr_array_add(report->sources, source);
    return source;
}

const Source *report_find_source(const Report *report, const char *name)
{
    FOR_EACH (const Source, source, report->sources)
        if (g_str_equal(source->name, name))
            return source;
    return NULL;
}

Span report_add_flag(Report *report, const char *flag, const char *value)
{
    const Source *source = report_add_source(report, flag, value);
    return (Span){source, 1, 1, (int)g_utf8_strlen(source->text, -1)};
}

/* Messages quote the user's text, which may be huge or hold terminal controls. */
G_GNUC_PRINTF(1, 0) static char *printable(const char *format, va_list arguments)
{
    g_autofree char *raw = prose_v(format, arguments);
    return words_one_line(raw, MESSAGE_CHARS);
}

G_GNUC_PRINTF(4, 0)
static Diagnostic *add(Report *report, Severity severity, Span span, const char *format, va_list arguments)
{
    Diagnostic *diagnostic = g_new(Diagnostic, 1);
    *diagnostic = (Diagnostic){severity, span, .sort = severity == SEVERITY_WARNING ? g_strdup(format) : NULL,
                               .message = printable(format, arguments)};
    g_ptr_array_add(report->diagnostics, diagnostic);
    report->error_count += severity == SEVERITY_ERROR;
    return diagnostic;
}

Diagnostic *report_error(Report *report, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = add(report, SEVERITY_ERROR, span, format, arguments);
    va_end(arguments);
    return diagnostic;
}

Diagnostic *report_warning(Report *report, Span span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = add(report, SEVERITY_WARNING, span, format, arguments);
    va_end(arguments);
    return diagnostic;
}

void diagnostic_hint(Diagnostic *diagnostic, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(diagnostic->hint);
    diagnostic->hint = printable(format, arguments);
    va_end(arguments);
}

void diagnostic_set_sort(Diagnostic *diagnostic, const char *sort)
{
    g_free(diagnostic->sort);
    diagnostic->sort = g_strdup(sort);
}

void report_copy(Report *report, const Report *other)
{
    FOR_EACH (const Diagnostic, old, other->diagnostics) {
        Diagnostic *copy = g_new(Diagnostic, 1);
        *copy = (Diagnostic){old->severity,          old->span,          old->first, old->other, g_strdup(old->sort),
                             g_strdup(old->message), g_strdup(old->hint)};
        g_ptr_array_add(report->diagnostics, copy);
    }
    report->error_count += other->error_count;
}

int report_error_count(const Report *report)
{
    return report->error_count;
}

bool report_blames(const Report *report, const Source *source)
{
    FOR_EACH (const Diagnostic, diagnostic, report->diagnostics)
        if (diagnostic->severity == SEVERITY_ERROR && diagnostic->span.source == source)
            return true;
    return false;
}

static int by_place(const void *a, const void *b)
{
    const Span x = (*(Diagnostic *const *)a)->span, y = (*(Diagnostic *const *)b)->span;
    if (x.source != y.source)
        return !x.source ? 1 : !y.source ? -1 : x.source->order - y.source->order;
    return x.line != y.line ? x.line - y.line : x.column - y.column;
}

static const char *find_line(const char *text, int line)
{
    for (const char *end; line > 1 && (end = strchr(text, '\n')); line--)
        text = end + 1;
    return line > 1 ? "" : text;
}

static void append_excerpt(GString *out, Span span, int gutter, char mark)
{
    const char *at = find_line(span.source->text, span.line);
    const int first_column = span.column > EXCERPT_CHARS - 20 ? span.column - 40 : 1;
    int indent = 0, width = 0;
    g_string_append_printf(out, "%*s |\n%*d | ", gutter, "", gutter, span.line);
    for (int column = 1; *at && *at != '\n' && column < first_column + EXCERPT_CHARS; column++) {
        const gunichar c = g_utf8_get_char(at);
        at = g_utf8_next_char(at);
        if (column < first_column)
            continue;
        g_string_append_unichar(out, g_unichar_iscntrl(c) ? ' ' : c);
        const int cells = words_columns(c);
        if (column < span.column)
            indent += cells;
        else if (column - span.column < span.width)
            width += cells;
    }
    g_autofree char *marks = g_strnfill((gsize)MAX(width, 1), mark);
    g_string_append_printf(out, "\n%*s | %*s%s\n", gutter, "", indent, "", marks);
}

static void append_place(GString *out, Span span, int gutter, char mark, const char *remark)
{
    if (!span.source)
        return;
    g_string_append_printf(out, "%*s--> %s", gutter, "", span.source->name);
    if (span.line)
        g_string_append_printf(out, ":%d:%d", span.line, span.column);
    g_string_append_printf(out, "%s\n", remark);
    if (span.line)
        append_excerpt(out, span, gutter, mark);
}

static void append_diagnostic(GString *out, const Diagnostic *diagnostic, int others)
{
    const int gutter =
        2 + (int)log10(MAX(1, MAX(diagnostic->span.line, MAX(diagnostic->first.line, diagnostic->other.line))));
    g_string_append_printf(out, "%s: %s", diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                           diagnostic->message);
    g_string_append_printf(out, others ? "; and %d more like it\n" : "\n", others);
    append_place(out, diagnostic->span, gutter, '^', "");
    append_place(out, diagnostic->first, gutter, '-', " (first given here)");
    append_place(out, diagnostic->other, gutter, '-', " (the other)");
    if (diagnostic->hint)
        g_string_append_printf(out, "%*s = hint: %s\n", gutter, "", diagnostic->hint);
}

/* From each sort to how many of the warnings have it. */
static GHashTable *count_like_warnings(const GPtrArray *diagnostics)
{
    GHashTable *counts = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const Diagnostic, diagnostic, diagnostics)
        if (diagnostic->sort)
            g_hash_table_insert(counts, (void *)diagnostic->sort,
                                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, diagnostic->sort)) + 1));
    return counts;
}

GPtrArray *report_list(const Report *report)
{
    /* An alias repeats its anchor's faults, and each copy of a card repeats its warning: say each once. */
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *sorted = g_ptr_array_new();
    FOR_EACH (Diagnostic, diagnostic, report->diagnostics) {
        const Span at = diagnostic->span;
        if (g_hash_table_add(seen, g_strdup_printf("%d:%d:%d:%s", at.source ? at.source->order : -1, at.line, at.column,
                                                   diagnostic->message)))
            g_ptr_array_add(sorted, diagnostic);
    }
    g_ptr_array_sort(sorted, by_place);
    return sorted;
}

char *report_render(const Report *report)
{
    g_autoptr(GPtrArray) sorted = report_list(report);
    GString *out = g_string_new("");
    g_autoptr(GHashTable) alike = count_like_warnings(sorted);
    int listed = 0;
    FOR_EACH (const Diagnostic, diagnostic, sorted) {
        const int count = diagnostic->sort ? GPOINTER_TO_INT(g_hash_table_lookup(alike, diagnostic->sort)) : 1;
        if (count > MOST_ALIKE)
            g_hash_table_remove(alike, diagnostic->sort); /* so that the rest count 0 */
        if (count > 0 && ++listed <= MOST_SHOWN)
            append_diagnostic(g_string_append(out, listed > 1 ? "\n" : ""), diagnostic,
                              count > MOST_ALIKE ? count - 1 : 0);
    }
    if (listed > MOST_SHOWN)
        g_string_append_printf(out, "\n... and %d more\n", listed - MOST_SHOWN);
    return g_string_free(out, FALSE);
}
