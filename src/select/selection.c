#include "select/selection.h"

Selection *selection_new(const Rules *rules, const Battle *battle)
{
    Selection *selection = g_new(Selection, 1);
    *selection = (Selection){.bare = table_new(rules, battle), .requests = g_array_new(FALSE, FALSE, sizeof(Request))};
    return selection;
}

void selection_free(Selection *selection)
{
    if (!selection)
        return;
    table_free(selection->bare);
    g_array_unref(selection->requests);
    g_free(selection);
}

void selection_add(Selection *selection, Request request)
{
    request.number = selection->counts[request.kind]++;
    if (!request.name)
        request.name = table_text(selection->bare, "the %s", terrain_word(request.terrain));
    g_array_append_val(selection->requests, request);
}
