#include "yaml/strict.h"

#include <float.h>

static void append_escaped(GString *out, gunichar c)
{
    if (c < ' ' || c == '"' || c == '\\')
        g_string_append_printf(out, "\\u%04x", c ? c : ' ');
    else
        g_string_append_unichar(out, c);
}

/* `at` is just past a backslash. Returns the end of the escape. */
static const char *copy_escape(GString *out, const char *at)
{
    if (g_str_has_prefix(at, "u0000")) {
        append_escaped(out, 0);
        return at + strlen("u0000");
    }
    if (strchr("\"\\/bfnrtu", *at)) {
        g_string_append_len(out, at - 1, 2);
        return at + 1;
    }
    int digits = 0;
    gunichar octal = 0;
    for (; digits < 3 && at[digits] >= '0' && at[digits] <= '7'; digits++)
        octal = 8 * octal + (gunichar)(at[digits] - '0');
    append_escaped(out, digits ? octal : g_utf8_get_char(at));
    return digits ? at + digits : g_utf8_next_char(at);
}

/* `at` is on the opening quote. Returns the end of the string. */
static const char *copy_string(GString *out, const char *at)
{
    const char quote = *at++;
    g_string_append_c(out, '"');
    while (*at && *at != quote) {
        if (*at == '\\' && at[1]) {
            at = copy_escape(out, at + 1);
        } else {
            append_escaped(out, g_utf8_get_char(at));
            at = g_utf8_next_char(at);
        }
    }
    g_string_append(out, *at ? "\"" : "");
    return at + (*at != '\0');
}

/* Returns the end of the number. One that is sound is left as it is, so that a fault after it keeps its column. */
static const char *copy_number(GString *out, const char *at)
{
    static const char DIGITS[] = "0123456789";
    const size_t sure_to_fit = 18; /* digits, in 64 bits */
    const char *start = at + (*at == '-'), *point = start + strspn(start, DIGITS);
    const char *end = *point == '.' && g_ascii_isdigit(point[1]) ? point + 1 + strspn(point + 1, DIGITS) : point;
    const size_t whole = (size_t)(point - start);
    if (whole > 0 && whole <= sure_to_fit && (whole == 1 || *start != '0') && !g_ascii_isalpha(*end) && *end != '.') {
        g_string_append_len(out, at, end - at);
        return end;
    }
    char *past = NULL, digits[G_ASCII_DTOSTR_BUF_SIZE];
    const double number = clamp(g_ascii_strtod(at, &past), -DBL_MAX, DBL_MAX);
    g_autofree char *typed = g_strndup(at, (size_t)(past - at));
    gint64 integer = 0;
    if (g_ascii_string_to_signed(typed, 10, G_MININT64, G_MAXINT64, &integer, NULL))
        g_string_append_printf(out, "%" G_GINT64_FORMAT, integer);
    else
        g_string_append(out, g_ascii_dtostr(digits, sizeof digits, number));
    return past;
}

static bool starts_number(const char *at)
{
    at += *at == '-';
    return g_ascii_isdigit(at[*at == '.']);
}

char *strict_json(const char *text)
{
    GString *out = g_string_sized_new(strlen(text));
    for (const char *at = text; *at;) {
        if (*at == '"' || *at == '\'')
            at = copy_string(out, at);
        else if (starts_number(at) && at > text && strchr(":,[ \t\n", at[-1]))
            at = copy_number(out, at);
        else
            g_string_append_c(out, *at++);
    }
    return g_string_free(out, FALSE);
}
