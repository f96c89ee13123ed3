#include "base/prose.h"

#include <locale.h>

/* An isolate that takes its direction from its first letter, and the end of any isolate. */
enum { OPEN_ISOLATE = 0x2068, CLOSE_ISOLATE = 0x2069 };

/* They go round each `%s` of a format, to show afterwards where its text began and ended. */
#define BEGINS "\1"
#define ENDS "\2"

static bool opens_isolate(gunichar c)
{
    return c >= 0x2066 && c <= OPEN_ISOLATE;
}

static bool sets_direction(gunichar c)
{
    return (c >= 0x202a && c <= 0x202e) || opens_isolate(c) || c == CLOSE_ISOLATE;
}

/* By the blocks that Unicode keeps for such scripts. */
static bool runs_leftward(gunichar c)
{
    return (c >= 0x590 && c <= 0x8ff) || c == 0x200f || (c >= 0xfb1d && c <= 0xfdff) || (c >= 0xfe70 && c <= 0xfefc) ||
           (c >= 0x10800 && c <= 0x10fff) || (c >= 0x1e800 && c <= 0x1efff);
}

/* Isolates what `text` holds from `start` on, unless it is harmless as it is. `depth` isolates are still open. */
static void finish_line(GString *text, size_t start, bool leftward, int depth)
{
    if (leftward)
        g_string_insert_unichar(text, (gssize)start, OPEN_ISOLATE);
    for (int i = 0; i < depth + leftward; i++)
        g_string_append_unichar(text, CLOSE_ISOLATE);
}

/* Line by line, since no isolate outlasts a paragraph. A user's own marks are paired up, so that they cannot end ours.
 */
static void append_isolated(GString *text, const char *from, const char *to)
{
    size_t start = text->len;
    bool leftward = false;
    int depth = 0;
    for (const char *at = from; at < to; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (c == '\n' || c == 0x2029) {
            finish_line(text, start, leftward, depth);
            start = g_string_append_unichar(text, c)->len;
            leftward = false;
            depth = 0;
        } else if (c != CLOSE_ISOLATE || depth > 0) {
            depth += opens_isolate(c);
            leftward = leftward || (depth == 0 && (runs_leftward(c) || sets_direction(c)));
            depth -= c == CLOSE_ISOLATE;
            g_string_append_unichar(text, c);
        }
    }
    finish_line(text, start, leftward, depth);
}

/* Only this thread's locale changes, and only for the one call. */
G_GNUC_PRINTF(1, 0) static char *print_plainly(const char *format, va_list arguments)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), usual = uselocale(plain);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    freelocale(uselocale(usual));
    return g_utf8_make_valid(text, -1);
}

char *prose_v(const char *format, va_list arguments)
{
    g_autoptr(GString) marked = g_string_new("");
    for (const char *at = format; *at; at += *at == '%' ? 2 : 1) {
        if (at[0] == '%' && at[1] == 's')
            g_string_append(marked, BEGINS "%s" ENDS);
        else
            g_string_append_len(marked, at, *at == '%' ? 2 : 1);
    }
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* it has just the conversions of the format, which is checked */
    g_autofree char *printed = print_plainly(marked->str, arguments);
#pragma GCC diagnostic pop
    GString *text = g_string_new("");
    for (const char *at = printed; *at;) {
        const char *end = at + 1 + strcspn(at + 1, BEGINS ENDS);
        if (*at == *BEGINS)
            append_isolated(text, at + 1, end);
        else
            g_string_append_len(text, at + (*at == *ENDS), end - at - (*at == *ENDS));
        at = end;
    }
    return g_string_free(text, FALSE);
}

char *prose(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = prose_v(format, arguments);
    va_end(arguments);
    return text;
}

void prose_append(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *more = prose_v(format, arguments);
    va_end(arguments);
    g_string_append(text, more);
}

const char *prose_keep(GStringChunk *texts, char *text)
{
    g_autofree char *taken = text;
    return g_string_chunk_insert_const(texts, taken);
}

void prose_list(GString *list, const char *separator, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *item = prose_v(format, arguments);
    va_end(arguments);
    g_string_append(g_string_append(list, list->len ? separator : ""), item);
}

void prose_add_sentence(GString *text, const char *sentence)
{
    const size_t end = text->len;
    if (*sentence)
        prose_list(text, " ", "%s", sentence);
    const char *last = end && end < text->len ? g_utf8_prev_char(text->str + end) : NULL, *next = text->str + end + 1;
    if (last && g_utf8_get_char(last) == CLOSE_ISOLATE && g_utf8_get_char(next) == OPEN_ISOLATE) {
        const gssize at = last - text->str;
        g_string_insert_c(g_string_erase(text, at, g_utf8_next_char(next) - last), at, ' ');
    }
}

char *prose_join(const char *const *items, const char *last)
{
    GString *list = g_string_new("");
    for (int i = 0; items[i]; i++) {
        if (i > 0 && !items[i + 1])
            prose_append(list, " %s %s", last, items[i]);
        else
            prose_list(list, ", ", "%s", items[i]);
    }
    return g_string_free(list, FALSE);
}

char *prose_for_terminal(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (!sets_direction(c))
            g_string_append_unichar(safe, g_unichar_iscntrl(c) && c != '\n' ? ' ' : c);
    }
    return g_string_free(safe, FALSE);
}

ShortText short_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = prose_v(format, arguments);
    va_end(arguments);
    ShortText result;
    g_strlcpy(result.text, text, sizeof result.text);
    return result;
}
