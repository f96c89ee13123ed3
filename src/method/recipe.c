#include "method/recipe.h"

#include "base/words.h"
#include "method/values.h"
#include "yaml/parse.h"

const char *const RECIPE_NAMES[] = {"dba",          "old-world",      "squares", "tournament",
                                    "kings-of-war", "one-page-rules", NULL};

static bool is_whole(const Node *node)
{
    return node_get(node, "steps");
}

static const Node *name_of(const Node *node)
{
    return node && node->kind == NODE_MAP ? node_get(node, "name") : node;
}

static bool names_a_file(const Node *name)
{
    return name && name->text && words_find(name->text, RECIPE_NAMES) < 0 &&
           choice_find(name->text, METHOD_NAMES) < 0 && strpbrk(name->text, "./\\");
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

void recipe_inline(const Files *files, Report *report, Node *scenario)
{
    const Node *node = node_get(scenario, "method"), *name = name_of(node);
    if (is_whole(node) || !names_a_file(name))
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

static void report_unknown(Report *report, const Node *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; METHOD_NAMES[i]; i++)
        g_ptr_array_add(names, g_strdup(choice_name(METHOD_NAMES, i).text));
    for (int i = 0; RECIPE_NAMES[i]; i++)
        g_ptr_array_add(names, g_strdup(RECIPE_NAMES[i]));
    g_ptr_array_add(names, NULL);
    read_unknown(report, name, "method", (const char *const *)names->pdata);
}

Recipe recipe_read(Report *report, const Node *node)
{
    if (is_whole(node))
        return (Recipe){METHOD_DATA, node_copy(node), false};
    const Node *name = name_of(node);
    if (node && !name)
        diagnostic_hint(read_fault(report, node, "this method has no `name`"),
                        "write it like `{name: dba, home: hilly}`, or give its `steps`");
    if (!name || !read_text(report, name, NULL))
        return (Recipe){node ? METHOD_NONE : METHOD_CHAINMAIL, NULL, false};
    const int plain = choice_find(name->text, METHOD_NAMES), data = words_find(name->text, RECIPE_NAMES);
    if (plain >= 0 && node != name)
        read_map(report, node, NAMES("name"));
    if (plain < 0 && data < 0)
        report_unknown(report, name);
    if (data < 0)
        return (Recipe){plain < 0 ? METHOD_NONE : (MethodKind)plain, NULL, false};
    Node *tree = tree_load_builtin(report, short_text("data/methods/%s.yaml", RECIPE_NAMES[data]).text);
    take_inputs(tree, node);
    return (Recipe){METHOD_DATA, tree, true};
}

void recipe_clear(Recipe *recipe)
{
    g_clear_pointer(&recipe->tree, node_free);
}

/* Rows and steps stay on a line each, and whole numbers without quotes. */
static void tidy(Node *node, int depth)
{
    node->flow = depth > 1;
    node->plain = node->plain || (node->text && g_ascii_string_to_unsigned(node->text, 10, 1, G_MAXINT, NULL, NULL));
    for (int i = 0; node->items && i < LENGTH(node->items); i++)
        tidy(node->items->pdata[i], depth + 1);
}

Node *recipe_write(const Recipe *recipe)
{
    if (!recipe->tree)
        return node_new_text(choice_name(METHOD_NAMES, (int)recipe->kind).text);
    if (!recipe->built_in) {
        Node *whole = node_copy(recipe->tree);
        tidy(whole, 0);
        return whole;
    }
    const Node *with = node_get(recipe->tree, "with");
    const char *name = node_get(recipe->tree, "name")->text;
    if (!with)
        return node_new_text(name);
    Node *entry = node_new(NODE_MAP, NOWHERE);
    entry->flow = true;
    node_set_text(entry, "name", name);
    node_merge(entry, with);
    return entry;
}

const Node *recipe_default(const Recipe *recipe, const Node *scenario, const char *key)
{
    return node_get(node_get(scenario, key) ? scenario : recipe->tree, key);
}
