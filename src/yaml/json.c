#include "yaml/json.h"

#include "base/words.h"
#include "yaml/strict.h"

#include <jansson.h>

/* Jansson allocates without limit, so the text is sized up first. */
static bool within_limits(Report *report, const Source *source)
{
    /* A saved table holds house rules, which may use the whole depth themselves. */
    const int most_depth = 2 * LIMIT_DEPTH;
    int depth = 0, nodes = 0;
    char quote = 0;
    for (const char *at = source->text; *at; at++) {
        if (quote && *at == '\\' && at[1])
            at++;
        else if (quote || *at == '"' || *at == '\'')
            quote = (char)(!quote ? *at : *at == quote ? '\0' : quote);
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

/* Text to be printed is cleaned, and text only to be written out again is kept `verbatim`. */
static char *convert_text(const char *text, bool verbatim)
{
    return verbatim ? g_utf8_make_valid(text, -1) : words_clean(text, strlen(text));
}

/* With the fewest digits that give the same number back. */
static Node *convert_exactly(const json_t *json)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    const double number = json_number_value(json);
    if (json_is_integer(json))
        g_snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    else if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", number), NULL) != number)
        g_ascii_dtostr(digits, sizeof digits, number);
    Node *node = node_new_text(digits);
    node->literal = true;
    return node;
}

static Node *convert_value(const json_t *json, bool verbatim)
{
    if (json_is_null(json))
        return node_new(NODE_EMPTY, NOWHERE);
    if (json_is_boolean(json))
        return node_new_flag(json_is_true(json));
    if (json_is_number(json))
        return verbatim ? convert_exactly(json) : node_new_number(json_number_value(json));
    Node *node = node_new(NODE_TEXT, NOWHERE);
    node->text = convert_text(json_string_value(json), verbatim);
    return node;
}

static Node *convert(json_t *json, Span span, bool verbatim)
{
    Node *node = json_is_object(json)  ? node_new(NODE_MAP, span)
                 : json_is_array(json) ? node_new(NODE_LIST, span)
                                       : convert_value(json, verbatim);
    node->span = node->key_span = span;
    for (void *entry = json_object_iter(json); entry; entry = json_object_iter_next(json, entry))
        node_append(node, convert(json_object_iter_value(entry), span, verbatim))->key =
            convert_text(json_object_iter_key(entry), verbatim);
    for (size_t i = 0; i < json_array_size(json); i++)
        node_append(node, convert(json_array_get(json, i), span, verbatim));
    return node;
}

static Node *parse(Report *report, const Source *source, bool verbatim)
{
    if (!within_limits(report, source))
        return NULL;
    g_autofree char *strict = strict_json(source->text);
    json_error_t error;
    json_t *json = json_loads(strict, 0, &error);
    Node *root = json_is_object(json) ? convert(json, (Span){.source = source}, verbatim) : NULL;
    if (!root)
        diagnostic_hint(report_error(report, (Span){source, json ? 0 : MAX(0, error.line), MAX(1, error.column), 0},
                                     "this saved table is damaged: it is cut short, or is not JSON"),
                        "look for a `.bak` file beside it, or build it again from its scenario");
    json_decref(json);
    return root;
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
