#include "select/selection.h"

Selection *selection_new(const Rules *rules, const Battle *battle)
{
    Selection *selection = g_new(Selection, 1);
    *selection = (Selection){.bare = table_new(rules, battle),
                             .requests = g_array_new(FALSE, FALSE, sizeof(Request)),
                             .matching = matching_new(),
                             .sitings = g_ptr_array_new_with_free_func((GDestroyNotify)siting_free),
                             .demands = g_array_new(FALSE, FALSE, sizeof(Demand)),
                             .objective_bounds = bounds_new(),
                             .story = story_new()};
    return selection;
}

void selection_free(Selection *selection)
{
    if (!selection)
        return;
    table_free(selection->bare);
    g_array_unref(selection->requests);
    matching_clear(&selection->matching);
    g_ptr_array_unref(selection->sitings);
    g_array_unref(selection->demands);
    g_array_unref(selection->objective_bounds);
    story_clear(&selection->story);
    g_free(selection);
}

void request_pin(Request *request, const Description *pin)
{
    if (!pin)
        return;
    request->description = pin;
    request->pinned = pin->features->len ? pin->features->pdata[0] : NULL;
    request->left_out = pin->pin.left_out;
    request->taken_off = pin->pin.taken_off;
}

void selection_add(Selection *selection, Request request)
{
    request.number = selection->counts[request.kind]++;
    if (!request.name)
        request.name = table_text(selection->bare, "the %s", terrain_word(request.terrain));
    g_array_append_val(selection->requests, request);
}
