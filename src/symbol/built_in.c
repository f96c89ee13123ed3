/* Our own signs and symbols. To read them all takes 3 ms, so each file is read when it is first wanted, on whichever
 * thread that is. They are never freed. */
#include "symbol/reader.h"

#include "yaml/parse.h"

typedef struct {
    SymbolStore *store;
    GPtrArray *names; /* which end in NULL */
    GPtrArray *drawings;
} NamedSigns;

typedef struct {
    GOnce once;
    SymbolStore *store;
} PainterSymbol;

static PainterSymbol painter_symbols[PAINTER_COUNT];

static void name_sign(const NamedSigns *signs, const char *name, const Drawing *drawing)
{
    g_ptr_array_add(signs->names, g_strdup(name));
    g_ptr_array_add(signs->drawings, (void *)drawing);
}

static void *read_named_signs(void *empty)
{
    NamedSigns *signs = empty;
    *signs = (NamedSigns){symbol_store_new(), g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) tree = tree_load_builtin(report, "data/signs.yaml");
    name_sign(signs, "tree", drawing_new(DRAWING_TREE));
    name_sign(signs, "bush", drawing_new(DRAWING_BUSH));
    name_sign(signs, "boulder", drawing_new(DRAWING_BOULDER));
    FOR_EACH (const Node, sign, node_children(tree)) {
        SymbolReader reader = symbol_reader_new(report, signs->store);
        name_sign(signs, sign->key, drawing_read(&reader, sign));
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

static void *read_painter_symbol(void *empty)
{
    PainterSymbol *slot = empty;
    const ShortText name = choice_name(PAINTER_NAMES, (int)(slot - painter_symbols)),
                    path = short_text("data/symbols/%s.yaml", name.text);
    if (!source_builtin(path.text))
        return NULL;
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) tree = tree_load_builtin(report, path.text);
    slot->store = symbol_store_new();
    const Symbol *symbol = symbol_parts_read(slot->store, report, tree);
    if (report_error_count(report))
        g_error("%s", report_render(report));
    return (void *)symbol;
}

const Symbol *symbol_of_painter(Painter painter)
{
    return g_once(&painter_symbols[painter].once, read_painter_symbol, &painter_symbols[painter]);
}
