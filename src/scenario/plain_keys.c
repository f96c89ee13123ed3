/* Reading and writing the value of a plain key, as its row in keys.c says. */
#include "scenario/keys.h"

#include "base/words.h"

static char *read_line(const Key *key, Report *report, const Node *value)
{
    return words_one_line(read_short_text(report, value, key->most_chars, ""), key->most_chars);
}

static char *read_lines(const Key *key, Report *report, const Node *value)
{
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < node_count(value); i++)
        g_string_append_printf(text, i ? "\n%s" : "%s", read_text(report, node_at(value, i), ""));
    if (!value)
        return g_strdup("");
    /* The limit is on all the lines together. */
    Node whole = *value;
    whole.kind = NODE_TEXT;
    whole.text = text->str;
    return g_strdup(read_short_text(report, &whole, key->most_chars, ""));
}

static int read_index(const Key *key, Report *report, const Node *value)
{
    return read_choice(report, value, key->noun ? key->noun : key->name, key->choices, (int)key->usual);
}

void key_read(const Key *key, void *field, Report *report, const Node *value, double bare_unit_mm, GStringChunk *texts)
{
    if (key->type == KEY_LINE || key->type == KEY_TEXT) {
        g_autofree char *text = key->type == KEY_LINE ? read_line(key, report, value) : read_lines(key, report, value);
        *(const char **)field = g_string_chunk_insert(texts, g_strstrip(text));
    } else if (key->type == KEY_CHOICE) {
        *(int *)field = read_index(key, report, value);
    } else if (key->type == KEY_SWITCH) {
        *(bool *)field = read_index(key, report, value);
    } else if (key->type == KEY_NUMBER) {
        *(double *)field = read_number(report, value, key->range, key->usual);
    } else if (key->type == KEY_LENGTH) {
        *(double *)field = read_length(report, value, bare_unit_mm, key->range, key->usual);
    }
}

/* NULL unless it is a line or text. */
static const char *text_in(const Key *key, const void *field)
{
    return key->type == KEY_LINE || key->type == KEY_TEXT ? *(const char *const *)field : NULL;
}

static double number_in(const Key *key, const void *field)
{
    return key->type == KEY_CHOICE   ? *(const int *)field
           : key->type == KEY_SWITCH ? *(const bool *)field
                                     : *(const double *)field;
}

Node *key_write(const Key *key, const void *field)
{
    if (text_in(key, field))
        return node_new_text(text_in(key, field));
    const double number = number_in(key, field);
    return key->choices ? node_new_text(choice_name(key->choices, (int)number).text) : node_new_number(number);
}

bool key_is_usual(const Key *key, const void *field)
{
    return text_in(key, field) ? !*text_in(key, field) : number_in(key, field) == key->usual;
}
