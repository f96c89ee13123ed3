#include "base/source.h"

#include <gio/gio.h>

bool source_fits(Report *report, const char *name, size_t size_bytes, size_t limit_bytes, Span named_at)
{
    if (size_bytes > limit_bytes)
        report_error(report, named_at, "`%s` is larger than the limit of 1 MiB%s", name,
                     limit_bytes > LIMIT_FILE_BYTES ? " for a scenario, or 32 MiB for a saved table" : "");
    return size_bytes <= limit_bytes;
}

bool bytes_start_with(GBytes *bytes, const char *magic)
{
    return g_bytes_get_size(bytes) >= strlen(magic) && memcmp(g_bytes_get_data(bytes, NULL), magic, strlen(magic)) == 0;
}

static const char *foreign_kind(GBytes *bytes)
{
    static const char *const KINDS[][2] = {
        {"%PDF", "a PDF"},
        {"\x89PNG", "a PNG picture"},
        {"\xff\xd8\xff", "a JPEG picture"},
        {"PK\3\4", "a word-processor or zip file"},
        {"{\\rtf", "a rich-text (RTF) file"},
        {"<?xml", "an SVG or XML file"},
    };
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (bytes_start_with(bytes, KINDS[i][0]))
            return KINDS[i][1];
    return NULL;
}

bool source_tidies(gunichar c)
{
    return c >= 0x80 && (c == 0xfeff || c == 0x200b || g_unichar_type(c) == G_UNICODE_SPACE_SEPARATOR);
}

/* In Chinese and Japanese the wide space is the usual one, so between words it is no accident. */
static bool is_wide_word_space(const char *text, const char *at)
{
    if (g_utf8_get_char(at) != 0x3000 || at == text)
        return false;
    const gunichar before = g_utf8_get_char(g_utf8_prev_char(at)), after = g_utf8_get_char(g_utf8_next_char(at));
    return g_unichar_iswide(before) && !g_unichar_isspace(before) && g_unichar_isalnum(after);
}

/* Makes every line end an LF and every kind of space a space, and drops the invisible marks that pasting brings. It can
 * spare the strings of JSON, which a program wrote and meant. `offsets` may be NULL; see source_typed_offsets. */
static char *tidy(const char *text, bool spare_strings, GArray *offsets)
{
    GString *out = g_string_sized_new(strlen(text));
    bool quoted = false, escaped = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        quoted = quoted != (spare_strings && c == '"' && !escaped);
        escaped = c == '\\' && !escaped;
        if ((c == '\r' && at[1] == '\n') || (c == 0x1a && !at[1]))
            continue;
        const size_t before = out->len, offset = (size_t)(at - text);
        if (c < 0x80)
            g_string_append_c(out, c == '\r' ? '\n' : *at);
        else if (quoted || !source_tidies(c) || is_wide_word_space(text, at))
            g_string_append_unichar(out, c);
        else if (g_unichar_isspace(c))
            g_string_append_c(out, ' ');
        if (offsets && out->len > before)
            g_array_append_val(offsets, offset);
    }
    return g_string_free(out, FALSE);
}

/* JSON with a `format` key. A scenario may start with a brace too, and may use the word in a title. */
static bool looks_saved(const char *text)
{
    static const char KEY[] = "\"format\"";
    const char *key = text[strspn(text, " \t\n")] == '{' ? strstr(text, KEY) : NULL;
    for (; key; key = strstr(key + 1, KEY))
        if (key[strlen(KEY) + strspn(key + strlen(KEY), " \t\n")] == ':')
            return true;
    return false;
}

/* Points at `fault`, the first byte that UTF-8 text cannot have. */
static void report_not_utf8(Report *report, const char *name, const char *data, size_t size, const char *fault)
{
    g_autofree char *sound = g_strndup(data, (size_t)(fault - data)), *before = tidy(sound, false, NULL);
    g_autofree char *mended = g_utf8_make_valid(data, (gssize)strnlen(data, size)), *shown = tidy(mended, false, NULL);
    Span span = {report_add_source(report, name, shown), 1, 1, 1};
    for (const char *at = before; *at; at = g_utf8_next_char(at)) {
        span.line += *at == '\n';
        span.column = *at == '\n' ? 1 : span.column + 1;
    }
    diagnostic_hint(report_error(report, span, "`%s` is not UTF-8 text", name),
                    "if it is text, open it in a text editor, choose Save As, and set the encoding to UTF-8");
}

const Source *source_decode(Report *report, const char *path, GBytes *bytes)
{
    const char *name = g_str_equal(path, "-") ? "<stdin>" : path, *kind = foreign_kind(bytes), *fault = NULL;
    const size_t size = g_bytes_get_size(bytes);
    const char *data = size ? g_bytes_get_data(bytes, NULL) : "";
    if (kind) {
        diagnostic_hint(report_error(report, NOWHERE, "`%s` is %s, not plain text", name, kind),
                        "give a YAML scenario or a saved table (.table.json), saved as UTF-8");
        return NULL;
    }
    if (!g_utf8_validate_len(data, size, &fault)) {
        report_not_utf8(report, name, data, size, fault);
        return NULL;
    }
    g_autofree char *typed = g_strndup(data, size), *as_json = tidy(typed, true, NULL);
    const bool saved_table = looks_saved(as_json);
    g_autofree char *text = saved_table ? g_steal_pointer(&as_json) : tidy(typed, false, NULL);
    Source *source = report_add_source(report, name, text);
    source->path = g_strdup(path);
    source->typed = saved_table ? NULL : g_steal_pointer(&typed);
    source->size_bytes = size;
    source->saved_table = saved_table;
    return source;
}

GArray *source_typed_offsets(const Source *source)
{
    GArray *offsets = g_array_new(FALSE, FALSE, sizeof(size_t));
    g_free(tidy(source->typed, false, offsets));
    return offsets;
}

/* Only its visible ASCII is looked at, so that one which an editor has saved in another encoding is still known. */
bool source_is_saved_table(GBytes *bytes)
{
    const char *data = g_bytes_get_data(bytes, NULL);
    const size_t size = MIN(g_bytes_get_size(bytes), LIMIT_SAVED_BYTES);
    g_autoptr(GString) ascii = g_string_new("");
    for (size_t i = 0; i < size && (ascii->len == 0 || *ascii->str == '{'); i++)
        if (g_ascii_isgraph(data[i]))
            g_string_append_c(ascii, data[i]);
    return looks_saved(ascii->str);
}

const Source *source_load(const Files *files, Report *report, const char *path, Span named_at)
{
    if (!files || !files->read) {
        report_error(report, named_at, "cannot read `%s`: there are no files here", path);
        return NULL;
    }
    g_autoptr(GBytes) bytes = files->read(files->context, report, path, LIMIT_FILE_BYTES, named_at);
    return bytes && source_fits(report, path, g_bytes_get_size(bytes), LIMIT_FILE_BYTES, named_at)
               ? source_decode(report, path, bytes)
               : NULL;
}

const char *source_builtin(const char *path)
{
    g_autofree char *key = g_strconcat("/sandtable/", path, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(key, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    /* An uncompressed resource points into the program itself, and ends with a NUL. */
    return bytes ? g_bytes_get_data(bytes, NULL) : NULL;
}

char *name_without_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && dot > name && dot[-1] != '/' && !strchr(dot, '/') ? g_strndup(name, (gsize)(dot - name))
                                                                    : g_strdup(name);
}
