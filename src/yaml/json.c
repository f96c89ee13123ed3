#include "yaml/json.h"

#include "base/length.h"
#include "base/words.h"

#include <jansson.h>

/* Jansson allocates without limit, so the text is sized up first. */
static bool within_limits(Report *report, const Source *source)
{
    /* A saved table holds house rules, which may use the whole depth themselves. */
    const int most_depth = 2 * LIMIT_DEPTH;
    int depth = 0, nodes = 0;
    bool quoted = false;
    for (const char *at = source->text; *at; at++) {
        if (quoted && *at == '\\' && at[1])
            at++;
        else if (quoted || *at == '"')
            quoted = quoted != (*at == '"');
        else if (*at == '[' || *at == '{' || *at == ',')
            nodes++, depth += *at != ',';
        else if (*at == ']' || *at == '}')
            depth--;
        if (depth > most_depth || nodes > LIMIT_SAVED_NODES) {
            report_error(report, (Span){.source = source}, "this saved table is damaged: %s",
                         depth > most_depth ? "it is nested deeper than the limit of 64"
                                            : "it passes the limit of 2,000,000 values");
            return false;
        }
    }
    return true;
}

static Node *convert_value(const json_t *json)
{
    if (json_is_null(json))
        return node_new(NODE_EMPTY, NOWHERE);
    if (json_is_boolean(json))
        return node_new_flag(json_is_true(json));
    Node *node = node_new(NODE_TEXT, NOWHERE);
    node->literal = json_is_number(json);
    node->text = node->literal ? number_to_text(json_number_value(json))
                               : words_clean(json_string_value(json), json_string_length(json));
    return node;
}

static Node *convert(json_t *json, Span span)
{
    Node *node = json_is_object(json)  ? node_new(NODE_MAP, span)
                 : json_is_array(json) ? node_new(NODE_LIST, span)
                                       : convert_value(json);
    node->span = node->key_span = span;
    for (void *entry = json_object_iter(json); entry; entry = json_object_iter_next(json, entry)) {
        const char *key = json_object_iter_key(entry);
        node_append(node, convert(json_object_iter_value(entry), span))->key = words_clean(key, strlen(key));
    }
    for (size_t i = 0; i < json_array_size(json); i++)
        node_append(node, convert(json_array_get(json, i), span));
    return node;
}

Node *tree_parse_json(Report *report, const Source *source)
{
    if (!within_limits(report, source))
        return NULL;
    json_error_t error;
    /* A user's own whole number may be too long for an integer. */
    json_t *json = json_loads(source->text, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
    Node *root = json_is_object(json) ? convert(json, (Span){.source = source}) : NULL;
    if (!root)
        diagnostic_hint(report_error(report, (Span){source, json ? 0 : MAX(0, error.line), MAX(1, error.column), 0},
                                     "this saved table is damaged: it is cut short, or is not JSON"),
                        "look for a `.bak` file beside it, or build it again from its scenario");
    json_decref(json);
    return root;
}

char *json_source_text(const Source *source)
{
    g_autoptr(GString) copy = g_string_new("");
    for (const char *at = source->text; *at; at = g_utf8_next_char(at)) {
        /* JSON allows these controls in a string, but a terminal would obey them. */
        const gunichar c = g_utf8_get_char(at);
        if (c >= 0x7f && g_unichar_iscntrl(c))
            g_string_append_printf(copy, "\\u%04x", c);
        else
            g_string_append_unichar(copy, c);
    }
    return g_strconcat(g_strstrip(copy->str), "\n", NULL);
}

/* Jansson's writer gives every number a line or none, and cannot write one from its digits, as our tree has it. */

static void write_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);
        if (c == '"' || c == '\\' || c == '\n')
            g_string_append_printf(out, "\\%c", c == '\n' ? 'n' : *text);
        else if (g_unichar_iscntrl(c))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
    g_string_append_c(out, '"');
}

/* Outlines and small records take one line; whatever holds a map or an outline takes a line for each child. */
static bool needs_lines(const Node *node)
{
    FOR_EACH (const Node, child, node->items)
        if (child->kind == NODE_MAP || (node->kind == NODE_MAP && child->items && LENGTH(child->items) > 2))
            return true;
    return !node->parent;
}

static void write_node(GString *out, const Node *node, int indent)
{
    if (!node->items) {
        if (node->kind == NODE_TEXT && !node->literal)
            write_string(out, node->text);
        else
            g_string_append(out, node->text ? node->text : "null");
        return;
    }
    const bool map = node->kind == NODE_MAP, lines = needs_lines(node);
    g_string_append_c(out, map ? '{' : '[');
    for (int i = 0; i < LENGTH(node->items); i++) {
        const Node *child = node->items->pdata[i];
        g_string_append(out, i == 0 ? "" : lines ? "," : ", ");
        if (lines)
            g_string_append_printf(out, "\n%*s", indent + 2, "");
        if (map) {
            write_string(out, child->key);
            g_string_append(out, ": ");
        }
        write_node(out, child, indent + 2);
    }
    if (lines)
        g_string_append_printf(out, "\n%*s", indent, "");
    g_string_append_c(out, map ? '}' : ']');
}

char *tree_to_json(const Node *root)
{
    GString *out = g_string_new("");
    write_node(out, root, 0);
    g_string_append_c(out, '\n');
    return g_string_free(out, FALSE);
}
