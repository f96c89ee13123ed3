/* Edits to a scenario's text, given as data, with which the tests and the fuzzer drive a Draft. */
#pragma once

#include "yaml/draft.h"
#include "yaml/parse.h"
#include "yaml/read.h"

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

static bool change_feature(Draft *draft, Report *report, const char *path, const Node *changes)
{
    const Node *entry = draft_get(draft, path);
    bool done = read_map(report, changes, NULL);
    /* One that is only its kind gets keys first. */
    if (done && entry && entry->kind == NODE_TEXT) {
        Node *keyed = node_new(NODE_MAP, NOWHERE);
        node_set(keyed, "kind", node_copy(entry));
        done = draft_set(draft, path, keyed);
    }
    for (int i = 0; done && i < LENGTH(changes->items); i++) {
        const Node *change = changes->items->pdata[i];
        g_autofree char *key = g_strconcat(path, ".", change->key, NULL);
        done = draft_set(draft, key, change->kind == NODE_EMPTY ? NULL : node_copy(change));
    }
    return done;
}

static bool make_edit(Draft *draft, Report *report, const Edit *edit, const Node *value)
{
    const ShortText path = short_text("features.%d", edit->feature);
    const int count = node_count(draft_get(draft, "features"));
    if (edit->kind == EDIT_SET)
        return draft_set(draft, edit->key && g_utf8_validate(edit->key, -1, NULL) ? edit->key : "", node_copy(value));
    if (edit->kind != EDIT_ADD_FEATURE && (edit->feature < 0 || edit->feature >= count)) {
        report_error(report, NOWHERE, "there is no feature %d to edit: `features` has %d", edit->feature + 1, count);
        return false;
    }
    if (edit->kind == EDIT_REMOVE_FEATURE)
        return draft_set(draft, path.text, NULL);
    if (!value) {
        report_error(report, NOWHERE, "this edit needs a value");
        return false;
    }
    if (edit->kind == EDIT_CHANGE_FEATURE)
        return change_feature(draft, report, path.text, value);
    Node *entries = node_new(NODE_LIST, NOWHERE);
    node_append(entries, node_copy(value));
    return draft_append(draft, "features", entries);
}

/* The text with one edit made. NULL after an error. The report must have no errors yet. */
static GBytes *apply_edit(Report *report, const char *name, GBytes *text, const Edit *edit)
{
    g_autoptr(Node) value =
        edit->value ? tree_parse(report, report_add_source(report, "the new value", edit->value)) : NULL;
    g_autoptr(Draft) draft = report_error_count(report) ? NULL : draft_new(report, name, text);
    if (!draft || !make_edit(draft, report, edit, value))
        return NULL;
    return g_bytes_new(draft_text(draft), strlen(draft_text(draft)));
}
