#include "yaml/node.h"

#include "base/length.h"

Node *node_new(NodeKind kind, Span span)
{
    Node *node = g_new0(Node, 1);
    node->kind = kind;
    node->span = node->key_span = span;
    if (kind == NODE_LIST || kind == NODE_MAP)
        node->items = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
    return node;
}

Node *node_new_text(const char *text)
{
    Node *node = node_new(NODE_TEXT, NOWHERE);
    node->text = g_strdup(text);
    return node;
}

Node *node_new_number(double number)
{
    Node *node = node_new(NODE_TEXT, NOWHERE);
    node->text = number_to_text(number);
    node->literal = true;
    return node;
}

Node *node_new_flag(bool flag)
{
    Node *node = node_new_text(flag ? "true" : "false");
    node->literal = true;
    return node;
}

Node *node_new_flow(void)
{
    Node *map = node_new(NODE_MAP, NOWHERE);
    map->flow = true;
    return map;
}

Node *node_copy(const Node *node)
{
    if (!node)
        return NULL;
    Node *copy = node_new(node->kind, node->span);
    copy->literal = node->literal;
    copy->plain = node->plain;
    copy->flow = node->flow;
    copy->text = g_strdup(node->text);
    copy->key = g_strdup(node->key);
    copy->typed_key = g_strdup(node->typed_key);
    copy->key_span = node->key_span;
    FOR_EACH (const Node, child, node_children(node))
        node_append(copy, node_copy(child));
    return copy;
}

void node_free(Node *node)
{
    if (!node)
        return;
    g_clear_pointer(&node->items, g_ptr_array_unref);
    g_free(node->text);
    g_free(node->key);
    g_free(node->typed_key);
    g_free(node);
}

Node *node_append(Node *list, Node *child)
{
    child->parent = list;
    g_ptr_array_add(list->items, child);
    return child;
}

static int find(const Node *map, const char *key)
{
    for (int i = 0; map && map->kind == NODE_MAP && i < LENGTH(map->items); i++)
        if (g_str_equal(((const Node *)map->items->pdata[i])->key, key))
            return i;
    return -1;
}

static Node *replace(Node *map, int index, Node *child)
{
    if (index < 0)
        return node_append(map, child);
    node_free(map->items->pdata[index]);
    map->items->pdata[index] = child;
    child->parent = map;
    return child;
}

Node *node_set(Node *map, const char *key, Node *child)
{
    if (g_strcmp0(child->key, key) != 0)
        g_clear_pointer(&child->typed_key, g_free);
    g_free(child->key);
    child->key = g_strdup(key);
    return replace(map, find(map, key), child);
}

void node_replace(Node *old, Node *value)
{
    guint index = 0;
    g_ptr_array_find(old->parent->items, old, &index);
    g_free(value->key);
    value->key = old->parent->kind == NODE_MAP ? g_strdup(old->key) : NULL;
    replace(old->parent, (int)index, value);
}

void node_unset(Node *map, const char *key)
{
    if (find(map, key) >= 0)
        g_ptr_array_remove_index(map->items, (guint)find(map, key));
}

bool node_equal(const Node *a, const Node *b)
{
    if (!a || !b || !a->items || !b->items)
        return a == b || (a && b && a->kind == b->kind && g_strcmp0(a->text, b->text) == 0);
    bool same = a->kind == b->kind && a->items->len == b->items->len;
    for (int i = 0; same && i < LENGTH(a->items); i++) {
        const Node *first = a->items->pdata[i], *second = b->items->pdata[i];
        same = (a->kind == NODE_LIST || g_str_equal(first->key, second->key)) && node_equal(first, second);
    }
    return same;
}

Node *node_set_list(Node *map, const char *key)
{
    return node_set(map, key, node_new(NODE_LIST, NOWHERE));
}

Node *node_set_map(Node *map, const char *key)
{
    return node_set(map, key, node_new(NODE_MAP, NOWHERE));
}

Node *node_append_map(Node *list)
{
    return node_append(list, node_new(NODE_MAP, NOWHERE));
}

Node *node_list_in(Node *map, const char *key)
{
    return node_get(map, key) ? (Node *)node_get(map, key) : node_set_list(map, key);
}

void node_set_flag(Node *map, const char *key, bool flag)
{
    if (flag)
        node_set(map, key, node_new_flag(true));
}

void node_set_text(Node *map, const char *key, const char *text)
{
    if (text)
        node_set(map, key, node_new_text(text));
}

void node_set_number(Node *map, const char *key, double number)
{
    node_set(map, key, node_new_number(number));
}

const Node *node_get(const Node *map, const char *key)
{
    const int index = find(map, key);
    const Node *child = index < 0 ? NULL : map->items->pdata[index];
    return child && child->kind != NODE_EMPTY ? child : NULL;
}

int node_count(const Node *list)
{
    return !list ? 0 : list->kind == NODE_LIST ? LENGTH(list->items) : 1;
}

const Node *node_at(const Node *list, int index)
{
    return list->kind == NODE_LIST ? list->items->pdata[index] : list;
}

const GPtrArray *node_children(const Node *node)
{
    static const GPtrArray NONE = {0};
    return node && node->items ? node->items : &NONE;
}

bool node_is_built_in(const Node *node)
{
    return node && node->span.source && node->span.source->built_in;
}

void node_merge(Node *base, const Node *over)
{
    /* Keys in `over` are unique, so only the original children need searching: a huge map stays quick. */
    const int original = LENGTH(base->items);
    FOR_EACH (const Node, child, over->items) {
        int index = original - 1;
        while (index >= 0 && !g_str_equal(((const Node *)base->items->pdata[index])->key, child->key))
            index--;
        Node *old = index < 0 ? NULL : base->items->pdata[index];
        if (old && child->kind == NODE_EMPTY)
            continue;
        if (old && old->kind == NODE_MAP && child->kind == NODE_MAP) {
            old->span = child->span;
            old->key_span = child->key_span;
            node_merge(old, child);
        } else {
            replace(base, index, node_copy(child));
        }
    }
}

char *node_path(const Node *node)
{
    if (!node->parent)
        return g_strdup("");
    g_autofree char *above = node_path(node->parent);
    if (node->parent->kind == NODE_MAP)
        return g_strconcat(above, *above ? "." : "", node->key, NULL);
    guint index = 0;
    g_ptr_array_find(node->parent->items, node, &index);
    return g_strdup_printf("%s[%u]", above, index);
}
