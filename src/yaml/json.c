#include "yaml/json.h"

#include "base/words.h"

#include <float.h>
#include <json-glib/json-glib.h>

/* json-glib recurses and allocates without limit, so the text is sized up first. */
static bool within_limits(Report *report, const Source *source)
{
    /* A saved table holds house rules, which may use the whole depth themselves. */
    const int most_depth = 2 * LIMIT_DEPTH;
    int depth = 0, nodes = 0;
    char quote = 0;
    for (const char *at = source->text; *at; at++) {
        /* json-glib reads on past the first value, and leaks it. It also allows comments, which could hide brackets. */
        const bool stray = depth == 0 && !g_ascii_isspace(*at) && (nodes > 0 || *at != '{');
        if (stray || (!quote && (*at == '/' || *at == '#')))
            depth = -1;
        else if (quote && *at == '\\' && at[1])
            at++;
        else if (quote || *at == '"' || *at == '\'')
            quote = (char)(!quote ? *at : *at == quote ? '\0' : quote);
        else if (*at == '[' || *at == '{' || *at == ',')
            nodes++, depth += *at != ',';
        else if (*at == ']' || *at == '}')
            depth--;
        if (depth < 0 || depth > most_depth || nodes > LIMIT_SAVED_NODES) {
            report_error(report, (Span){.source = source}, "this saved table is damaged: %s",
                         depth < 0            ? "it is not JSON"
                         : depth > most_depth ? "it is nested deeper than the limit of 64"
                                              : "it passes the limit of 2,000,000 values");
            return false;
        }
    }
    return true;
}

/* Text to be printed is cleaned, and text only to be written out again is kept `verbatim`. */
static char *convert_text(const char *text, bool verbatim)
{
    return verbatim ? g_utf8_make_valid(text, -1) : words_clean(text, strlen(text));
}

/* With the fewest digits that give the same number back. */
static Node *convert_exactly(JsonNode *json)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    const double number = json_node_get_double(json);
    if (json_node_get_value_type(json) == G_TYPE_INT64)
        g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, json_node_get_int(json));
    else if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", clamp(number, -DBL_MAX, DBL_MAX)), NULL) !=
             number)
        g_ascii_dtostr(digits, sizeof digits, clamp(number, -DBL_MAX, DBL_MAX));
    Node *node = node_new_text(digits);
    node->literal = true;
    return node;
}

static Node *convert_value(JsonNode *json, bool verbatim)
{
    if (json_node_get_value_type(json) == G_TYPE_BOOLEAN)
        return node_new_flag(json_node_get_boolean(json));
    if (json_node_get_value_type(json) != G_TYPE_STRING)
        return verbatim ? convert_exactly(json) : node_new_number(json_node_get_double(json));
    Node *node = node_new(NODE_TEXT, NOWHERE);
    node->text = convert_text(json_node_get_string(json), verbatim);
    return node;
}

static Node *convert(JsonNode *json, Span span, bool verbatim)
{
    Node *node = NULL;
    if (JSON_NODE_HOLDS_OBJECT(json)) {
        node = node_new(NODE_MAP, span);
        JsonObject *object = json_node_get_object(json);
        g_autoptr(GList) keys = json_object_get_members(object);
        for (const GList *key = keys; key; key = key->next)
            node_append(node, convert(json_object_get_member(object, key->data), span, verbatim))->key =
                convert_text(key->data, verbatim);
    } else if (JSON_NODE_HOLDS_ARRAY(json)) {
        node = node_new(NODE_LIST, span);
        JsonArray *array = json_node_get_array(json);
        for (guint i = 0; i < json_array_get_length(array); i++)
            node_append(node, convert(json_array_get_element(array, i), span, verbatim));
    } else {
        node = JSON_NODE_HOLDS_VALUE(json) ? convert_value(json, verbatim) : node_new(NODE_EMPTY, span);
        node->span = node->key_span = span;
    }
    return node;
}

static Node *parse(Report *report, const Source *source, bool verbatim)
{
    if (!within_limits(report, source))
        return NULL;
    g_autoptr(JsonParser) parser = json_parser_new_immutable();
    g_autoptr(GError) error = NULL;
    if (json_parser_load_from_data(parser, source->text, -1, &error) && json_parser_get_root(parser))
        return convert(json_parser_get_root(parser), (Span){.source = source}, verbatim);

    /* The position survives only in the message: "<data>:LINE:COLUMN: ...". */
    Span span = {.source = source};
    if (error && g_str_has_prefix(error->message, "<data>:")) {
        char *rest = NULL;
        span.line = (int)g_ascii_strtoll(error->message + strlen("<data>:"), &rest, 10);
        span.column = *rest == ':' ? MAX(1, (int)g_ascii_strtoll(rest + 1, NULL, 10)) : 1;
    }
    diagnostic_hint(report_error(report, span, "this saved table is damaged: it is cut short, or is not JSON"),
                    "look for a `.bak` file beside it, or build it again from its scenario");
    return NULL;
}

Node *tree_parse_json(Report *report, const Source *source)
{
    return parse(report, source, false);
}

static void restore(Node *node, const Node *given)
{
    if (node->kind != given->kind || node->literal || given->literal)
        return;
    if (node->kind == NODE_TEXT) {
        g_autofree char *clean = convert_text(given->text, false);
        if (g_str_equal(clean, node->text)) {
            g_free(node->text);
            node->text = g_strdup(given->text);
        }
    } else if (node->kind == NODE_LIST && node_count(node) == node_count(given)) {
        for (int i = 0; i < node_count(node); i++)
            restore(node->items->pdata[i], node_at(given, i));
    } else if (node->kind == NODE_MAP) {
        g_autoptr(GHashTable) children = g_hash_table_new(g_str_hash, g_str_equal);
        FOR_EACH (Node, child, node->items)
            g_hash_table_insert(children, child->key, child);
        FOR_EACH (const Node, entry, given->items) {
            g_autofree char *key = convert_text(entry->key, false);
            Node *child = g_hash_table_lookup(children, key);
            if (child)
                restore(child, entry);
            else
                node_append(node, node_copy(entry));
        }
    }
}

void tree_restore_json(Node *tree, const Source *source)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) given = parse(unheard, source, true);
    g_assert(given);
    restore(tree, given);
}

/* json-glib's writer gives 17 digits and a line to every number, which makes a saved table ten times as long. */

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
