/* The scenario's `features`, and the places that it wants kept clear. */
#include "select/sources.h"

static const Terrain NO_TERRAIN = {.id = "", .text = {"", "", "", "", "", false}, .passable = true};

static bool asks(const Description *entry)
{
    return !description_is_pin(entry) && !description_has_position(entry);
}

void list_features(const Scenario *scenario, Matching *matching)
{
    FOR_EACH (const Description, entry, scenario->features)
        if (asks(entry) && entry->count > 0)
            matching_add(matching, (Slot){SLOT_ENTRY, (int)entry_at, description_terrain(entry), entry->owner,
                                          .open = entry->count, .form = entry});
}

/* How many pieces that it asks for are left to placement. A pin that lays nothing needs one request to say so. */
static int count_open(const Matching *matching, const Description *description)
{
    FOR_EACH_SLOT (slot, SLOT_ENTRY, matching)
        if (slot->form == description)
            return slot->open;
    return description->count;
}

static RequestKind kind_of(const Description *description)
{
    return !description->terrain                             ? REQUEST_CROSSING
           : terrain_has(description->terrain, TRAIT_BOUGHT) ? REQUEST_WALL
           : description->route                              ? REQUEST_LINE
           : description_is_border(description)              ? REQUEST_BORDER
                                                             : REQUEST_PIECE;
}

static void add_requests(Selection *selection, const Description *description)
{
    const Slot *slot = matching_slot(&selection->matching, description);
    const bool used = slot && (slot->kind == SLOT_LINE || slot->kind == SLOT_CARD); /* by the request for that */
    Request request = {kind_of(description),
                       description->terrain ? description->terrain : &NO_TERRAIN,
                       .owner = description->owner,
                       .name = description->name ? table_text(selection->bare, "%s", description->name) : NULL,
                       .span = description->span,
                       .line = description->route,
                       .laid = description->laid,
                       .turned = description->turned,
                       .at = point_round(description->at),
                       .angle_deg = description->angle_deg};
    request_pin(&request, description);
    if (!description->terrain && !request.name)
        request.name = table_text(selection->bare, "the %s", description_kind(description));
    for (guint i = used; i < description->features->len; i++) {
        request.pinned = description->features->pdata[i];
        selection_add(selection, request);
    }
    const bool in_vain = request.left_out && description->pin.origin == ORIGIN_CARD; /* that is not in this deck */
    for (int i = request.pinned || used || in_vain ? 0 : count_open(&selection->matching, description); i > 0; i--)
        selection_add(selection, request);
}

static int by_depth(const void *a, const void *b)
{
    return (*(Description *const *)a)->depth - (*(Description *const *)b)->depth;
}

/* `force` is the one that arrives there, or −1. */
static void keep_clear(Selection *selection, Point at, int force, const char *name)
{
    selection_add(selection,
                  (Request){REQUEST_KEEP, &NO_TERRAIN, .owner = force, .name = name, .laid = true, .at = at});
}

void request_features(const Scenario *scenario, Selection *selection)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    g_ptr_array_extend(order, scenario->features, NULL, NULL);
    g_ptr_array_sort(order, by_depth); /* so that a hill is laid before the wood upon it */
    FOR_EACH (const Description, description, order)
        add_requests(selection, description);
    FOR_EACH_IN (const Objective, objective, selection->bare->deployment.objectives)
        if (objective->laid)
            keep_clear(selection, objective->at, -1, "an objective");
    FOR_EACH_IN (const Arrival, arrival, scenario->deployment.arrivals)
        keep_clear(selection, arrival->at, arrival->force, "a place where troops enter");
}

void record_unplaced(const Selection *selection, const Outcome *outcomes, Table *table)
{
    for (int i = selection->first_card + LENGTH(table->deal.cards); i < LENGTH(selection->requests); i++) {
        const Request *request = &g_array_index(selection->requests, Request, i);
        const Description *entry = request->description;
        if (!outcomes[i].reason || !(request->siting || request->early || (entry && entry->pin.origin != ORIGIN_CARD)))
            continue;
        const Unplaced unplaced = {-1, outcomes[i].reason, entry ? entry->index : -1,
                                   entry ? description_kind(entry) : request->terrain->id, request->taken_off};
        /* `pin` has written an entry for each piece that is left out, twins too. */
        for (int left = request->left_out ? 1 : request_piece_count(request, &table->battle); left > 0; left--)
            g_array_append_val(table->unplaced, unplaced);
    }
}
