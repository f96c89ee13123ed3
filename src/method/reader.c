#include "method/reader.h"

Term *term_new(MethodReader *reader, TermKind kind, const Node *node)
{
    Term *term = g_new(Term, 1);
    *term = (Term){kind, node, .all = g_ptr_array_new()};
    g_ptr_array_add(reader->method->terms, term);
    return term;
}

const char *say_read(const MethodReader *reader, const Node *node, int most_chars)
{
    const char *typed = read_short_text(reader->report, node, most_chars, NULL);
    return typed ? prose_keep(reader->method->texts, length_restate(typed, reader->scope.battle->units)) : NULL;
}

const Setting *choices_read(const MethodReader *reader, const Node *name)
{
    const Setting *setting = read_text(reader->report, name, NULL) ? setting_find(&reader->scope, name->text) : NULL;
    if (name && name->text && !(setting && setting->choices))
        diagnostic_hint(read_fault(reader->report, name, "`%s` is not an input with choices", name->text),
                        "list it under `inputs`, like `%s: [farmland, desert]`", name->text);
    return setting && setting->choices ? setting : NULL;
}

void each_read(MethodReader *reader, const Node *list, bool *kind, bool *player, bool *cell, MethodRegion *cells)
{
    for (int i = 0; i < read_count(reader->report, list, 3); i++) {
        const Node *node = node_at(list, i);
        if (read_says(node, "player|players|force|side"))
            *player = true;
        else if (kind && read_says(node, "kind|kinds"))
            *kind = true;
        else if (*cell)
            read_fault(reader->report, node, "`each` takes only one region");
        else
            *cell = method_region_read(&reader->scope, node, "player", cells);
        if (*cell && cells->kind == REGION_ZONES) /* so that a table with no zones is warned of it */
            term_new(reader, TERM_REGION, node)->region = *cells;
    }
}
