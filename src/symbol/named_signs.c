/* The signs that any symbol may name. They are read when one is first named, on any thread, and never freed. */
#include "symbol/reader.h"

#include "yaml/parse.h"

typedef struct {
    GPtrArray *names; /* which end in NULL */
    GPtrArray *drawings;
} NamedSigns;

static void name_sign(const NamedSigns *signs, const char *name, DrawingKind kind)
{
    g_ptr_array_add(signs->names, g_strdup(name));
    g_ptr_array_add(signs->drawings, drawing_new(kind));
}

static void *read_named_signs(void *empty)
{
    NamedSigns *signs = empty;
    *signs = (NamedSigns){g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) tree = tree_load_builtin(report, "data/signs.yaml");
    name_sign(signs, "tree", DRAWING_TREE);
    name_sign(signs, "bush", DRAWING_BUSH);
    name_sign(signs, "boulder", DRAWING_BOULDER);
    FOR_EACH (const Node, sign, node_children(tree)) {
        g_ptr_array_add(signs->names, g_strdup(sign->key));
        drawing_read(&(SymbolReader){report, .drawings = signs->drawings}, sign);
    }
    g_ptr_array_add(signs->names, NULL);
    if (report_error_count(report))
        g_error("%s", report_render(report));
    return signs;
}

const Drawing *drawing_of_name(Report *report, const Node *name)
{
    static GOnce once = G_ONCE_INIT;
    static NamedSigns signs;
    g_once(&once, read_named_signs, &signs);
    const char *const *names = (const char *const *)signs.names->pdata;
    const int index = choice_find(name->text, names);
    if (index < 0)
        read_unknown(report, name, "sign", names);
    return index < 0 ? NULL : signs.drawings->pdata[index];
}
