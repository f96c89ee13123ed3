#include "yaml/parse.h"

#include "base/source.h"

#include <yaml.h>

typedef struct {
    yaml_emitter_t emitter;
    yaml_event_t event;
    bool one_line, failed;
} Writer;

static int append(void *data, unsigned char *bytes, size_t size)
{
    g_string_append_len(data, (const char *)bytes, (gssize)size);
    return 1;
}

/* `made` is the result of making the writer's event. libyaml takes the event, even if it then fails. */
static void put(Writer *writer, int made)
{
    if (made && writer->failed)
        yaml_event_delete(&writer->event);
    else if (!made || !yaml_emitter_emit(&writer->emitter, &writer->event))
        writer->failed = true;
}

/* Whether a reader of YAML 1.1 or 1.2 might take this, unquoted, for anything but text. It errs towards yes. */
static bool looks_typed(const char *text)
{
    static const char *const WORDS[] = {"",   "~",   "null", "y",  "n",    "yes",   "no",    "true", "false",
                                        "on", "off", "=",    "<<", ".inf", "-.inf", "+.inf", ".nan", NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    /* Numbers in any base, times and dates. */
    return g_strv_contains(WORDS, lower) ||
           (strchr("0123456789+-._", *lower) && !lower[strspn(lower, "0123456789+-._: abcdefotxz")]);
}

static bool would_be_tidied(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (source_tidies(g_utf8_get_char(text)))
            return true;
    return false;
}

static void put_text(Writer *writer, const char *text, bool literal)
{
    const bool quoted =
        would_be_tidied(text) || (writer->one_line && strchr(text, '\n')) || (!literal && looks_typed(text));
    put(writer, yaml_scalar_event_initialize(&writer->event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                             quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE));
}

static bool holds_maps(const Node *list)
{
    FOR_EACH (const Node, item, list->items)
        if (item->kind == NODE_MAP)
            return true;
    return false;
}

static void put_node(Writer *writer, const Node *node)
{
    if (!node->items) {
        put_text(writer, node->text ? node->text : "", node->literal || node->plain);
        return;
    }
    const bool map = node->kind == NODE_MAP;
    yaml_event_t *event = &writer->event;
    if (map)
        put(writer, yaml_mapping_start_event_initialize(
                        event, NULL, NULL, 1, node->flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE));
    else
        put(writer, yaml_sequence_start_event_initialize(
                        event, NULL, NULL, 1,
                        holds_maps(node) && !writer->one_line ? YAML_BLOCK_SEQUENCE_STYLE : YAML_FLOW_SEQUENCE_STYLE));
    FOR_EACH (const Node, child, node->items) {
        if (map)
            put_text(writer, node_typed_key(child), false);
        /* A key with no value may still mean something: a hex needs no more. */
        if (child->kind == NODE_EMPTY)
            put_text(writer, "null", true);
        else
            put_node(writer, child);
    }
    put(writer, (map ? yaml_mapping_end_event_initialize : yaml_sequence_end_event_initialize)(event));
}

/* libyaml writes unusual spaces as they are, and reading would lose them. They stand only within double quotes. */
static char *escape_spaces(const char *yaml)
{
    GString *out = g_string_new("");
    for (const char *at = yaml; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (source_tidies(c))
            g_string_append_printf(out, "\\u%04X", c);
        else
            g_string_append_unichar(out, c);
    }
    return g_string_free(out, FALSE);
}

static char *emit(Report *report, const Node *root, bool one_line)
{
    g_autoptr(GString) out = g_string_new("");
    Writer writer = {.one_line = one_line};
    writer.failed = !yaml_emitter_initialize(&writer.emitter);
    yaml_emitter_set_output(&writer.emitter, append, out);
    yaml_emitter_set_unicode(&writer.emitter, 1);
    yaml_emitter_set_width(&writer.emitter, one_line ? -1 : YAML_LINE_CHARS);
    put(&writer, yaml_stream_start_event_initialize(&writer.event, YAML_UTF8_ENCODING));
    put(&writer, yaml_document_start_event_initialize(&writer.event, NULL, NULL, NULL, 1));
    put_node(&writer, root);
    put(&writer, yaml_document_end_event_initialize(&writer.event, 1));
    const bool failed = writer.failed || !yaml_emitter_flush(&writer.emitter);
    if (failed)
        report_error(report, NOWHERE, "cannot write the YAML: %s",
                     writer.emitter.problem ? writer.emitter.problem : "libyaml failed");
    yaml_emitter_delete(&writer.emitter);
    return failed ? NULL : escape_spaces(out->str);
}

char *tree_to_yaml(Report *report, const Node *root)
{
    return emit(report, root, false);
}

char *tree_to_flow(Report *report, const Node *value)
{
    /* Within a list, where the rules for quoting are strictest. */
    g_autoptr(Node) list = node_new(NODE_LIST, NOWHERE);
    node_append(list, node_copy(value));
    g_autofree char *text = emit(report, list, true);
    return text ? g_strndup(text + 1, (gsize)(strrchr(text, ']') - text - 1)) : NULL;
}
