#include "method/choice.h"

#include "base/words.h"
#include "method/values.h"
#include "yaml/parse.h"

#include <method/built_in.h> /* meson.build writes it into the build folder */

const char *const BUILT_IN_METHODS[] = {BUILT_IN_IDS, NULL};

/* Every name that `method` takes. The first are MethodKinds. */
#define ALL_NAMES NAMES(METHOD_NAMES[METHOD_CHAINMAIL], METHOD_NAMES[METHOD_NONE], BUILT_IN_IDS)

static bool is_whole(const Node *node)
{
    return node_get(node, "steps");
}

static const Node *name_of(const Node *node)
{
    return node && node->kind == NODE_MAP ? node_get(node, "name") : node;
}

const Node *method_choice_file(const Node *node)
{
    const Node *name = is_whole(node) ? NULL : name_of(node);
    return name && name->text && choice_find(name->text, ALL_NAMES) < 0 && strpbrk(name->text, "./\\") ? name : NULL;
}

/* The keys beside `name` are inputs. It takes only enough of a long list for the reader to refuse. */
static void take_inputs(Node *tree, const Node *node)
{
    for (int i = 0; node->kind == NODE_MAP && i < MIN(LENGTH(node->items), MOST_SETTINGS + 2); i++) {
        const Node *input = node->items->pdata[i];
        Node *with = (Node *)node_get(tree, "with");
        if (g_str_equal(input->key, "name"))
            continue;
        if (!with || with->kind != NODE_MAP) {
            with = node_set_map(tree, "with");
            with->span = with->key_span = node->span;
        }
        node_set(with, input->key, node_copy(input));
    }
}

void method_choice_inline(const Files *files, Report *report, Node *scenario)
{
    const Node *node = node_get(scenario, "method"), *name = method_choice_file(node);
    if (!name)
        return;
    g_autoptr(Node) tree = tree_load_beside(files, report, name);
    if (!read_map(report, tree, NULL) || !read_required(report, tree, "steps"))
        return;
    if (!node_get(tree, "name")) {
        g_autofree char *file = g_path_get_basename(name->text), *stem = name_without_extension(file),
                        *short_stem = words_one_line(stem, LIMIT_NAME_CHARS - 1);
        node_set_text(tree, "name", short_stem);
    }
    take_inputs(tree, node);
    node_set(scenario, "method", g_steal_pointer(&tree));
}

MethodChoice method_choice_read(Report *report, const Node *node)
{
    if (is_whole(node))
        return (MethodChoice){METHOD_DATA, node_copy(node), false};
    const Node *name = name_of(node);
    if (node && !name)
        diagnostic_hint(read_fault(report, node, "this method has no `name`"),
                        "write it like `{name: dba, home: hilly}`, or give its `steps`");
    const int found = read_choice(report, name, "method", ALL_NAMES, -1);
    if (found < 0)
        return (MethodChoice){node ? METHOD_NONE : METHOD_CHAINMAIL, NULL, false};
    if (found < METHOD_DATA) {
        read_map(report, node == name ? NULL : node, NAMES("name"));
        return (MethodChoice){(MethodKind)found, NULL, false};
    }
    Node *tree = tree_load_builtin(report, short_text("data/methods/%s.yaml", ALL_NAMES[found]).text);
    take_inputs(tree, node);
    return (MethodChoice){METHOD_DATA, tree, true};
}

void method_choice_clear(MethodChoice *method_choice)
{
    g_clear_pointer(&method_choice->tree, node_free);
}

/* Rows and steps stay on a line each, and whole numbers without quotes. */
static void tidy(Node *node, int depth)
{
    node->flow = depth > 1;
    node->plain = node->plain || (node->text && g_ascii_string_to_unsigned(node->text, 10, 1, G_MAXINT, NULL, NULL));
    FOR_EACH (Node, child, node_children(node))
        tidy(child, depth + 1);
}

Node *method_choice_write(const MethodChoice *method_choice)
{
    if (!method_choice->tree)
        return node_new_text(choice_name(METHOD_NAMES, (int)method_choice->kind).text);
    if (!method_choice->built_in) {
        Node *whole = node_copy(method_choice->tree);
        tidy(whole, 0);
        return whole;
    }
    const Node *with = node_get(method_choice->tree, "with");
    const char *name = node_get(method_choice->tree, "name")->text;
    if (!with)
        return node_new_text(name);
    Node *entry = node_new(NODE_MAP, NOWHERE);
    entry->flow = true;
    node_set_text(entry, "name", name);
    node_merge(entry, with);
    return entry;
}

const Node *method_choice_default(const MethodChoice *method_choice, const Node *scenario, const char *key)
{
    return node_get(node_get(scenario, key) ? scenario : method_choice->tree, key);
}
