/* The tree that every file is read into and written from, YAML and JSON alike. Scalars stay text until a reader asks
 * for a type, so `No` and `010` are never guessed at. */
#pragma once

#include "base/report.h"

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    bool literal;     /* a number, `true` or `false`: written without quotes */
    bool plain;       /* it was typed without quotes, and may be written so in YAML */
    bool flow;        /* a map to write in braces, rather than a key to a line */
    char *text;       /* of a NODE_TEXT */
    GPtrArray *items; /* the children of a list or map, in order; owned */
    char *key;        /* folded, when the parent is a map */
    char *typed_key;  /* as it was before folding, if that changed it */
    Node *parent;
    Span span, key_span;
};

Node *node_new(NodeKind kind, Span span);
Node *node_new_text(const char *text);
Node *node_new_number(double number);
Node *node_new_flag(bool flag);
Node *node_new_flow(void); /* a map, with `flow` */
Node *node_copy(const Node *node);
void node_free(Node *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Node, node_free)

/* Each takes the child and returns it. node_set replaces any child under that key. */
Node *node_append(Node *list, Node *child);
Node *node_set(Node *map, const char *key, Node *child);
Node *node_set_list(Node *map, const char *key);
Node *node_set_map(Node *map, const char *key);
Node *node_append_map(Node *list);
/* The list under `key`, made when its first entry needs it. */
Node *node_list_in(Node *map, const char *key);
/* Sets nothing if `text` is NULL. */
void node_set_text(Node *map, const char *key, const char *text);
/* Sets nothing if it is false. */
void node_set_flag(Node *map, const char *key, bool flag);
void node_set_number(Node *map, const char *key, double number);

/* Frees `old`, which must have a parent, and takes the value, which then has its key. */
void node_replace(Node *old, Node *value);

/* Does nothing if the key is not there. */
void node_unset(Node *map, const char *key);

/* NULL if `map` is NULL or no map, or if the key is absent or has no value. */
const Node *node_get(const Node *map, const char *key);

/* A lone value counts as a list of one, and NULL as a list of none. */
int node_count(const Node *list);
const Node *node_at(const Node *list, int index);

/* Those of a list or map, for FOR_EACH. Anything else has none, and so has NULL. */
const GPtrArray *node_children(const Node *node);

/* The key of a map's child, as it was before folding. */
static inline const char *node_typed_key(const Node *child)
{
    return child->typed_key ? child->typed_key : child->key;
}

/* Whether they hold the same texts, in the same order. Either may be NULL. */
bool node_equal(const Node *a, const Node *b);

/* Whether it comes from our own data, and not from a user. False for NULL. */
bool node_is_built_in(const Node *node);

/* Lays a copy of `over` on `base`: maps merge key by key, and anything else replaces what was there. */
void node_merge(Node *base, const Node *over);

/* The way down from the root, such as `features[3].outline`. */
char *node_path(const Node *node);
