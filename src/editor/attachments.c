#include "editor/attachments.h"

#include "editor/change.h"
#include "scenario/keys.h"
#include "yaml/parse.h"

/* NULL after an error. */
static Node *parse(Report *report, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    const Source *source = source_decode(report, name, bytes);
    return source ? tree_parse(report, source) : NULL;
}

static const char *kind_of(const Node *root)
{
    if (!root || root->kind != NODE_MAP)
        return node_count(root) && node_get(node_at(root, 0), "kind") ? "collection" : "unknown";
    if (node_get(root, "steps"))
        return "method";
    if (node_get(root, "collection") && LENGTH(root->items) == 1)
        return "collection";
    /* By most of its keys, so that one slip does not change what a file is. */
    int scenario = 0, rules = 0, theme = 0;
    FOR_EACH (const Node, value, root->items) {
        const bool lists_landscapes = g_str_equal(value->key, "terrain") && value->kind != NODE_MAP;
        if (g_strv_contains(HOUSE_RULES_KEYS, value->key) && !lists_landscapes)
            rules++;
        else if (g_strv_contains(THEME_KEYS, value->key))
            theme++;
        else if (key_find(value->key))
            scenario++;
    }
    if (scenario + rules + theme == 0)
        return "unknown";
    return scenario >= MAX(rules, theme) ? "scenario" : rules > theme ? "rules" : "theme";
}

const char *attachment_kind(const char *text)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) root = parse(unheard, BOARD_NAME, text);
    return kind_of(root);
}

/* NULL if the value is the thing itself, or a built-in one. */
static const Node *file_name(const char *kind, const Node *value)
{
    if (g_str_equal(kind, "method"))
        return method_choice_file(value);
    return value && value->kind == NODE_TEXT && (!g_str_equal(kind, "theme") || theme_names_a_file(value)) ? value
                                                                                                           : NULL;
}

json_t *attachments_named(Editor *editor, const char *text)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) root = parse(unheard, BOARD_NAME, text);
    const Files *files = &editor->core.host.files;
    json_t *named = json_array();
    for (const char *const *kind = NAMES("rules", "theme", "collection", "method"); *kind; kind++) {
        const Node *name = file_name(*kind, node_get(root, *kind));
        if (!name)
            continue;
        g_autofree char *path = tree_path_beside(name);
        g_autoptr(GBytes) bytes = files->read(files->context, unheard, path, LIMIT_FILE_BYTES, NOWHERE);
        json_array_append_new(
            named, json_pack("{ss ss so*}", "path", path, "kind", *kind, "data", bytes ? wire_of_bytes(bytes) : NULL));
    }
    return named;
}

char *attachment_write_in(Report *report, Board *board, const char *name, const char *text)
{
    g_autoptr(Node) root = parse(report, name, text);
    const char *kind = kind_of(root);
    g_autoptr(Board) held = board->table ? board_hold(report, board) : board_ref(board);
    if (!held || !key_find(kind))
        return NULL;
    g_autoptr(GBytes) scenario = g_bytes_new_static(held->text, strlen(held->text));
    g_autoptr(Draft) draft = draft_new(report, BOARD_NAME, scenario);
    return draft && draft_set(draft, kind, node_copy(node_get(root, kind) ? node_get(root, kind) : root))
               ? g_strdup(draft_text(draft))
               : NULL;
}

json_t *attachments_stamp(const Board *board)
{
    g_autoptr(GString) all = g_string_new("");
    g_autoptr(GList) stamps = g_hash_table_get_values(board->stamps);
    for (const GList *stamp = stamps; stamp; stamp = stamp->next)
        g_string_append(all, stamp->data);
    return json_string(all->str);
}

json_t *attachments_lacking(const Board *board)
{
    json_t *lacking = json_array();
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(board->stamps), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next)
        if (g_str_equal(g_hash_table_lookup(board->stamps, path->data), ""))
            json_array_append_new(lacking, json_string(path->data));
    return lacking;
}
