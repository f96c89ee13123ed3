/* The tree is built from libyaml's events, because its own loader has no caps, accepts repeated keys and alias cycles,
 * and does not merge `<<`. */
#include "yaml/parse.h"

#include "base/source.h"
#include "base/words.h"
#include "yaml/mistakes.h"

#include <yaml.h>

typedef struct {
    Node *node;
    int nodes, height;
    size_t bytes;
} Anchor;

typedef struct {
    Report *report;
    const Source *source;
    char **lines;
    int line_count;
    yaml_parser_t parser;
    yaml_event_t event;
    GHashTable *anchors;
    int nodes;    /* so far, with aliases expanded */
    size_t bytes; /* of text, likewise */
    int deepest;
} Reader;

static void anchor_free(void *data)
{
    Anchor *anchor = data;
    node_free(anchor->node);
    g_free(anchor);
}

static const char *line_of(const Reader *reader, Span span)
{
    return span.line <= reader->line_count ? reader->lines[span.line - 1] : "";
}

static Span span_of(const Reader *reader, yaml_mark_t start, yaml_mark_t end)
{
    return (Span){reader->source, (int)start.line + 1, (int)start.column + 1,
                  end.line == start.line ? (int)(end.column - start.column) : 200};
}

static Span event_span(const Reader *reader)
{
    return span_of(reader, reader->event.start_mark, reader->event.end_mark);
}

static void report_syntax(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    yaml_mark_t mark = parser->problem_mark;
    const char *problem = parser->problem ? parser->problem : "unreadable text";
    if (parser->error == YAML_READER_ERROR) { /* located by byte alone */
        size_t left = parser->problem_offset;
        for (mark.line = 0; (int)mark.line + 1 < reader->line_count && left > strlen(reader->lines[mark.line]);
             mark.line++)
            left -= strlen(reader->lines[mark.line]) + 1;
        mark.column = (size_t)g_utf8_strlen(reader->lines[mark.line], (gssize)left);
    } else if (parser->context && (strstr(parser->context, "quoted") || strstr(parser->context, "simple key") ||
                                   strstr(parser->context, "flow"))) {
        mark = parser->context_mark; /* the fault is where the unfinished thing began */
    }
    const Span span = span_of(reader, mark, mark);
    mistakes_explain_syntax(reader->report, span, line_of(reader, span), problem);
}

static bool advance(Reader *reader)
{
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    report_syntax(reader);
    return false;
}

static bool within_limits(Reader *reader, int nodes, size_t bytes, int depth)
{
    reader->nodes += nodes;
    reader->bytes += bytes;
    reader->deepest = MAX(reader->deepest, depth);
    if (depth > LIMIT_DEPTH)
        report_error(reader->report, event_span(reader), "this is nested deeper than the limit of %d", LIMIT_DEPTH);
    else if (reader->nodes > LIMIT_NODES)
        report_error(reader->report, event_span(reader),
                     "this file passes the limit of 100,000 nodes, with aliases expanded");
    else if (reader->bytes > 2 * (size_t)LIMIT_FILE_BYTES)
        report_error(reader->report, event_span(reader), "this file passes the limit of 1 MiB, with aliases expanded");
    else
        return true;
    return false;
}

static Node *build(Reader *reader, int depth);

static Node *build_alias(Reader *reader, int depth)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    const Anchor *anchor = g_hash_table_lookup(reader->anchors, name);
    if (!anchor) {
        diagnostic_hint(report_error(reader->report, event_span(reader), "`*%s` names no finished anchor", name),
                        "if this is text that starts with `*`, quote it");
        return NULL;
    }
    return within_limits(reader, anchor->nodes, anchor->bytes, depth + anchor->height) ? node_copy(anchor->node) : NULL;
}

static Node *build_scalar(Reader *reader)
{
    const yaml_event_t *event = &reader->event;
    const char *text = (const char *)event->data.scalar.value;
    const bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const bool empty = plain && (!*text || g_str_equal(text, "~") || g_str_equal(text, "null"));
    Node *node = node_new(empty ? NODE_EMPTY : NODE_TEXT, event_span(reader));
    node->plain = plain;
    if (!empty)
        node->text = words_clean(text, event->data.scalar.length);
    const Span end = span_of(reader, event->end_mark, event->end_mark);
    /* Looking along the line for every scalar would make one huge line slow. */
    if (plain && end.column < 500)
        mistakes_check_comment(reader->report, end, line_of(reader, end), !*text);
    if (event->data.scalar.style == YAML_FOLDED_SCALAR_STYLE && !*text)
        diagnostic_hint(report_error(reader->report, node->span, "`>` starts a block of text, and this one is empty"),
                        "quote the text");
    return node;
}

static Node *build_list(Reader *reader, int depth)
{
    g_autoptr(Node) list = node_new(NODE_LIST, event_span(reader));
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT)
            return g_steal_pointer(&list);
        Node *item = build(reader, depth + 1);
        if (!item)
            break;
        node_append(list, item);
    }
    return NULL;
}

/* Keys given outright win over merged ones, and earlier merges over later. */
static void merge_into(Reader *reader, Node *map, GHashTable *keys, const Node *merged)
{
    for (int i = 0; i < node_count(merged); i++) {
        const Node *from = node_at(merged, i);
        if (from->kind != NODE_MAP) {
            report_error(reader->report, from->span, "`<<` takes an alias of a set of keys");
            continue;
        }
        FOR_EACH (const Node, child, from->items) {
            if (!g_hash_table_contains(keys, child->key)) {
                Node *copy = node_append(map, node_copy(child));
                g_hash_table_insert(keys, copy->key, copy);
            }
        }
    }
}

static Node *build_map(Reader *reader, int depth)
{
    g_autoptr(Node) map = node_new(NODE_MAP, event_span(reader));
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) merges = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
    while (advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT) {
            FOR_EACH (const Node, merged, merges)
                merge_into(reader, map, keys, merged);
            return g_steal_pointer(&map);
        }
        g_autoptr(Node) key = build(reader, depth + 1);
        g_autoptr(Node) value = key && advance(reader) ? build(reader, depth + 1) : NULL;
        if (!value)
            break;
        if (key->kind != NODE_TEXT) {
            report_error(reader->report, key->span, "a key must be a word");
            continue;
        }
        g_free(value->key);
        g_free(value->typed_key);
        value->key = words_fold(key->text);
        value->typed_key = g_str_equal(value->key, key->text) ? NULL : g_strdup(key->text);
        value->key_span = key->span;
        const Node *first = g_hash_table_lookup(keys, value->key);
        if (g_str_equal(key->text, "<<")) {
            g_ptr_array_add(merges, g_steal_pointer(&value));
        } else if (first) {
            report_error(reader->report, key->span, "duplicate key `%s`", key->text)->first = first->key_span;
        } else {
            g_hash_table_insert(keys, value->key, value);
            node_append(map, g_steal_pointer(&value));
        }
    }
    return NULL;
}

/* libyaml takes a leading `!word` or `&word` for a tag or an anchor, and the word would silently vanish. */
static void check_lost_word(Reader *reader, const char *tag, const char *anchor)
{
    if (tag && !g_str_has_prefix(tag, "tag:yaml.org"))
        diagnostic_hint(report_error(reader->report, event_span(reader), "`!` starts a YAML tag"), "quote the text");
    if (anchor && g_hash_table_size(reader->anchors) < 100 && reader->event.type == YAML_SCALAR_EVENT) {
        g_autofree char *alias = g_strconcat("*", anchor, NULL);
        if (!strstr(reader->source->text, alias))
            diagnostic_hint(
                report_warning(reader->report, event_span(reader), "`&%s` is read as a YAML anchor", anchor),
                "if it is part of the text, quote it");
    }
}

/* Builds the node that starts at the current event. */
static Node *build(Reader *reader, int depth)
{
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_ALIAS_EVENT)
        return build_alias(reader, depth);
    const bool scalar = event->type == YAML_SCALAR_EVENT, list = event->type == YAML_SEQUENCE_START_EVENT;
    const Reader before = {.nodes = reader->nodes, .bytes = reader->bytes, .deepest = reader->deepest};
    reader->deepest = 0;
    if (!within_limits(reader, 1, scalar ? event->data.scalar.length : 0, scalar ? depth - 1 : depth))
        return NULL;
    g_autofree char *name = g_strdup((const char *)(scalar ? event->data.scalar.anchor
                                                    : list ? event->data.sequence_start.anchor
                                                           : event->data.mapping_start.anchor));
    check_lost_word(reader, scalar ? (const char *)event->data.scalar.tag : NULL, name);

    Node *node = scalar ? build_scalar(reader) : list ? build_list(reader, depth) : build_map(reader, depth);
    if (node && name) {
        Anchor *anchor = g_new(Anchor, 1);
        *anchor = (Anchor){node_copy(node), reader->nodes - before.nodes, reader->deepest - depth,
                           reader->bytes - before.bytes};
        g_hash_table_insert(reader->anchors, g_steal_pointer(&name), anchor);
    }
    reader->deepest = MAX(reader->deepest, before.deepest);
    return node;
}

/* The one document that holds anything: stray `---` lines before and after it are harmless. */
static Node *build_stream(Reader *reader)
{
    g_autoptr(Node) root = NULL;
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            if (!root)
                diagnostic_hint(report_error(reader->report, NOWHERE, "`%s` is empty", reader->source->name),
                                "if it is to be a scenario, `sandtable new` writes one to start from");
            return g_steal_pointer(&root);
        }
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        g_autoptr(Node) document = advance(reader) ? build(reader, 1) : NULL;
        if (!document)
            break;
        if (document->kind != NODE_EMPTY && root) {
            diagnostic_hint(report_error(reader->report, document->span, "a second document starts here"),
                            "remove the `---` line above it, or give it a file of its own");
            break;
        }
        if (document->kind != NODE_EMPTY)
            root = g_steal_pointer(&document);
    }
    return NULL;
}

Node *tree_parse(Report *report, const Source *source)
{
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, anchor_free);
    g_autofree char *text = mistakes_blank_fences(source->text);
    g_autofree char *cut = g_strdup(text);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (char *rest = cut; rest;)
        g_ptr_array_add(lines, strsep(&rest, "\n"));

    Reader reader = {.report = report,
                     .source = source,
                     .lines = (char **)lines->pdata,
                     .line_count = LENGTH(lines),
                     .anchors = anchors};
    if (!yaml_parser_initialize(&reader.parser)) {
        report_error(report, NOWHERE, "cannot read `%s`: there is not enough memory", source->name);
        return NULL;
    }
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, strlen(text));
    Node *root = build_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

char *tree_path_beside(const Node *name)
{
    const Source *holder = name->span.source;
    /* Someone on Windows writes `packs\winter.yaml`. */
    g_autofree char *relative = g_strdelimit(g_strdup(name->text), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(holder && holder->path ? holder->path : ".");
    return g_path_is_absolute(relative) || (g_str_equal(folder, ".") && *relative != '-')
               ? g_strdup(relative)
               : g_build_filename(folder, relative, NULL);
}

Node *tree_load_beside(const Files *files, Report *report, const Node *name)
{
    g_autofree char *path = tree_path_beside(name);
    const Source *source = source_load(files, report, path, name->span);
    return source ? tree_parse(report, source) : NULL;
}

Node *tree_load_builtin(Report *report, const char *path)
{
    g_autofree char *name = g_strconcat("built-in ", path, NULL);
    Source *source = report_add_source(report, name, source_builtin(path));
    source->built_in = true;
    return tree_parse(report, source);
}

Node *tree_from_flag(Report *report, const char *flag, const char *value)
{
    Node *node = node_new(NODE_TEXT, report_add_flag(report, flag, value));
    const char *text = node->span.source->text;
    node->text = g_strstrip(words_clean(text, strlen(text)));
    node->key = g_strdup(flag);
    return node;
}
