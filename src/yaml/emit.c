#include "yaml/parse.h"

#include <yaml.h>

static int append(void *data, unsigned char *bytes, size_t size)
{
    g_string_append_len(data, (const char *)bytes, (gssize)size);
    return 1;
}

static void emit_text(yaml_emitter_t *emitter, const char *text)
{
    /* Unquoted, these would read back as no value. */
    const bool plain = *text && !g_str_equal(text, "null") && !g_str_equal(text, "~");
    yaml_event_t event;
    yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, plain, 1, YAML_ANY_SCALAR_STYLE);
    yaml_emitter_emit(emitter, &event);
}

static bool holds_maps(const Node *list)
{
    FOR_EACH (const Node, item, list->items)
        if (item->kind == NODE_MAP)
            return true;
    return false;
}

static void emit(yaml_emitter_t *emitter, const Node *node)
{
    if (!node->items) {
        emit_text(emitter, node->text ? node->text : "");
        return;
    }
    const bool map = node->kind == NODE_MAP;
    yaml_event_t event;
    if (map)
        yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE);
    else
        yaml_sequence_start_event_initialize(&event, NULL, NULL, 1,
                                             holds_maps(node) ? YAML_BLOCK_SEQUENCE_STYLE : YAML_FLOW_SEQUENCE_STYLE);
    yaml_emitter_emit(emitter, &event);
    FOR_EACH (const Node, child, node->items) {
        if (child->kind == NODE_EMPTY)
            continue;
        if (map)
            emit_text(emitter, child->key);
        emit(emitter, child);
    }
    (map ? yaml_mapping_end_event_initialize : yaml_sequence_end_event_initialize)(&event);
    yaml_emitter_emit(emitter, &event);
}

char *tree_to_yaml(const Node *root)
{
    GString *out = g_string_new("");
    yaml_emitter_t emitter;
    yaml_event_t event;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, 110);
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    yaml_emitter_emit(&emitter, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1);
    yaml_emitter_emit(&emitter, &event);
    emit(&emitter, root);
    yaml_document_end_event_initialize(&event, 1);
    yaml_emitter_emit(&emitter, &event);
    yaml_emitter_flush(&emitter);
    yaml_emitter_delete(&emitter);
    return g_string_free(out, FALSE);
}
