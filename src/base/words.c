#include "base/words.h"

enum { LONGEST_NAME = 40 };

char *words_fold(const char *text)
{
    if (!text[strspn(text, "abcdefghijklmnopqrstuvwxyz")]) /* as most keys are */
        return g_strdup(text);
    GString *out = g_string_new("");
    bool gap = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (c == '_' || g_unichar_isspace(c) || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION) {
            gap = out->len > 0;
            continue;
        }
        if (gap)
            g_string_append_c(out, '-');
        g_string_append_unichar(out, g_unichar_tolower(c));
        gap = false;
    }
    return g_string_free(out, FALSE);
}

char *words_fold_plain(const char *text)
{
    /* Normalising is slow. ASCII does not need it, and a long text is no name. */
    const bool as_it_is = g_str_is_ascii(text) || strlen(text) > 4 * (size_t)LIMIT_NAME_CHARS;
    g_autofree char *plain = as_it_is ? g_strdup(text) : g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    if (g_str_has_suffix(plain, "."))
        plain[strlen(plain) - 1] = '\0';
    return words_fold(plain);
}

/* Edits from one word to the other, where swapping two neighbouring letters is one edit. */
static int edit_distance(const char *a, const char *b)
{
    const int rows = (int)strlen(a), columns = (int)strlen(b);
    if (rows >= LONGEST_NAME || columns >= LONGEST_NAME || abs(rows - columns) > 3)
        return LONGEST_NAME;
    int cost[LONGEST_NAME][LONGEST_NAME];
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = MIN(cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]), MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *words_nearest(const char *folded, const char *const *names)
{
    const char *nearest = NULL;
    int least = CLAMP((int)strlen(folded) / 3, 1, 3) + 1;
    for (; *names; names++) {
        const int distance = edit_distance(folded, *names);
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest;
}

char *words_one_line(const char *text, int most_chars)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new("");
    const char *at = valid;
    for (int i = 0; *at && i < most_chars; i++, at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(out, g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029 ? ' ' : c);
    }
    g_string_append(out, *at ? "…" : "");
    return g_string_free(out, FALSE);
}

int words_compare(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char *words_capitalise(const char *text)
{
    bool has_capital = false;
    for (const char *at = text; *at && *at != ' '; at = g_utf8_next_char(at))
        has_capital = has_capital || g_unichar_isupper(g_utf8_get_char(at));
    if (has_capital || !*text)
        return g_strdup(text);
    GString *out = g_string_new(g_utf8_next_char(text));
    return g_string_free(g_string_prepend_unichar(out, g_unichar_totitle(g_utf8_get_char(text))), FALSE);
}

int words_columns(gunichar c)
{
    return g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? 2 : 1;
}

char *words_clean(const char *text, size_t length)
{
    size_t plain = 0;
    while (plain < length && g_ascii_isprint(text[plain]))
        plain++;
    if (plain == length)
        return g_strndup(text, length);
    g_autoptr(GString) clean = g_string_sized_new(length);
    for (size_t i = 0; i < length; i++) {
        /* The second set of controls, U+0080 to U+009F, takes two bytes. */
        const bool wide = text[i] == '\xc2' && i + 1 < length && ((guchar)text[i + 1] & 0xe0) == 0x80;
        g_string_append_c(clean, wide || (g_ascii_iscntrl(text[i]) && text[i] != '\n') ? ' ' : text[i]);
        i += wide;
    }
    g_autofree char *valid = g_utf8_make_valid(clean->str, -1);
    /* GLib takes quadratic time to compose, and only a name needs it. */
    return length > 4096 ? g_steal_pointer(&valid) : g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
}

bool words_match(const char *a, const char *b)
{
    g_autofree char *first = a && b ? words_fold(a) : NULL, *second = a && b ? words_fold(b) : NULL;
    return first ? g_str_equal(first, second) : a == b;
}

bool words_contain(const char *text, const char *words)
{
    g_autofree char *text_folded = words_fold(text), *words_folded = words_fold(words);
    g_autofree char *whole = g_strconcat("-", text_folded, "-", NULL),
                    *part = g_strconcat("-", words_folded, "-", NULL);
    return strstr(whole, part);
}

int words_find(const char *name, const char *const *names)
{
    for (int try = 0; try < 2; try++) {
        char *(*fold)(const char *) = try ? words_fold_plain : words_fold;
        g_autofree char *wanted = fold(name);
        for (int i = 0; names[i]; i++) {
            g_autofree char *folded = fold(names[i]);
            if (g_str_equal(folded, wanted))
                return i;
        }
    }
    return -1;
}
