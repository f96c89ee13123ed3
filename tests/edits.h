/* Edits to a scenario's text, given as data, with which the tests and the fuzzer drive a Draft. */
#pragma once

#include "base/prose.h"
#include "yaml/draft.h"
#include "yaml/parse.h"

typedef enum {
    EDIT_SET,            /* gives `key` the value; a NULL value removes it */
    EDIT_ADD_FEATURE,    /* the value is its entry */
    EDIT_CHANGE_FEATURE, /* the value is the keys to set, with `null` for one to remove */
    EDIT_REMOVE_FEATURE,
} EditKind;

typedef struct {
    EditKind kind;
    int feature;       /* an index into `features` */
    const char *key;   /* keys and list indexes, with dots between: `seed`, `forces.1.name` */
    const char *value; /* as YAML: `{at: [30, 14], angle: null}` */
} Edit;

static bool change_feature(Draft *draft, const char *path, const Node *changes)
{
    const Node *entry = draft_get(draft, path);
    bool done = true;
    /* One that is only its kind gets keys first. */
    if (entry && entry->kind == NODE_TEXT) {
        Node *keyed = node_new(NODE_MAP, NOWHERE);
        node_set(keyed, "kind", node_copy(entry));
        done = draft_set(draft, path, keyed);
    }
    FOR_EACH (const Node, change, node_children(changes)) {
        g_autofree char *key = g_strconcat(path, ".", change->key, NULL);
        done = done && draft_set(draft, key, change->kind == NODE_EMPTY ? NULL : node_copy(change));
    }
    return done;
}

static bool make_edit(Draft *draft, const Edit *edit, const Node *value)
{
    const ShortText path = short_text("features.%d", edit->feature);
    if (edit->kind == EDIT_ADD_FEATURE)
        return draft_append(draft, "features", node_copy(value));
    if (edit->kind == EDIT_CHANGE_FEATURE)
        return change_feature(draft, path.text, value);
    return draft_set(draft, edit->kind == EDIT_SET ? edit->key : path.text, node_copy(value));
}

/* The text with one edit made. NULL after an error. The report must have no errors yet. */
static GBytes *apply_edit(Report *report, const char *name, GBytes *text, const Edit *edit)
{
    g_autoptr(Node) value =
        edit->value ? tree_parse(report, report_add_source(report, "the new value", edit->value)) : NULL;
    g_autoptr(Draft) draft = draft_new(report, name, text);
    if (!draft || !make_edit(draft, edit, value))
        return NULL;
    return g_bytes_new(draft_text(draft), strlen(draft_text(draft)));
}
