/* The list of built-in methods. */
#include "api/making.h"

#include "method/choice.h"

static const char *const PLAIN_METHODS[][3] = {
    [METHOD_CHAINMAIL] = {"Terrain cards", "Chainmail",
                          "The default. Each force draws cards from a deck that its hex has changed."},
    [METHOD_NONE] = {"By hand", "", "Only what the scenario lists under `features`."},
};

static void copy_text(Node *entry, const Node *tree, const char *key)
{
    node_set_text(entry, key, node_get(tree, key) ? node_get(tree, key)->text : NULL);
}

static void describe_input(Node *entry, const Node *input)
{
    const Node *choices = input->kind == NODE_MAP ? node_get(input, "choices") : input->items ? input : NULL;
    node_set_text(entry, "name", input->key);
    if (choices)
        node_set(entry, "choices", node_copy(choices));
    if (!node_get(input, "hexes"))
        node_set_text(entry, "default", node_at(input, 0)->text);
}

Node *methods_list(Report *report)
{
    Node *list = node_new(NODE_LIST, NOWHERE);
    for (int i = 0; i < COUNT_OF(PLAIN_METHODS); i++) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "name", choice_name(METHOD_NAMES, i).text);
        node_set_text(entry, "title", PLAIN_METHODS[i][0]);
        node_set_text(entry, "after", *PLAIN_METHODS[i][1] ? PLAIN_METHODS[i][1] : NULL);
        node_set_text(entry, "about", PLAIN_METHODS[i][2]);
        node_set_list(entry, "inputs");
    }
    for (int i = 0; BUILT_IN_METHODS[i]; i++) {
        g_autoptr(Node) name = node_new_text(BUILT_IN_METHODS[i]);
        g_auto(MethodChoice) method_choice = method_choice_read(report, name);
        const Node *inputs = node_get(method_choice.tree, "inputs");
        Node *entry = node_append_map(list);
        for (const char *const *key = NAMES("name", "title", "after", "about", "table"); *key; key++)
            copy_text(entry, method_choice.tree, *key);
        Node *described = node_set_list(entry, "inputs");
        for (int j = 0; inputs && j < LENGTH(inputs->items); j++)
            describe_input(node_append_map(described), inputs->items->pdata[j]);
    }
    return list;
}

static void add_input(GString *text, const Node *input)
{
    const Node *choices = node_get(input, "choices"), *usual = node_get(input, "default");
    g_string_append_printf(text, "%16s%s: ", "", node_get(input, "name")->text);
    for (int i = 0; i < node_count(choices); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", node_at(choices, i)->text);
    g_string_append_printf(text, "%s (default: %s)\n", choices ? "" : "a length",
                           usual ? usual->text : "by the first force's hex");
}

void make_method_list(Making *making)
{
    g_autoptr(Node) list = methods_list(making->job->report);
    if (making->format == FORMAT_JSON) {
        making_add_json(making, g_steal_pointer(&list));
        return;
    }
    g_autoptr(GString) text = g_string_new("");
    FOR_EACH (const Node, entry, list->items) {
        const Node *after = node_get(entry, "after"), *table = node_get(entry, "table");
        g_string_append_printf(text, "%-16s%s%s%s%s%s\n%16s%s\n", node_get(entry, "name")->text,
                               node_get(entry, "title")->text, after ? ", after " : "", after ? after->text : "",
                               table ? ", on " : "", table ? table->text : "", "", node_get(entry, "about")->text);
        FOR_EACH (const Node, input, node_get(entry, "inputs")->items)
            add_input(text, input);
    }
    g_string_append(text, "\nThese are unofficial. Use one with `--method dba`, or in a scenario:\n"
                          "  method: {name: dba, home: hilly}\nA club's own is a file: `--method club.yaml`.\n");
    making_add_text(making, text->str);
}
