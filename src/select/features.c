#include "select/features.h"

#include "base/words.h"

static const Terrain NO_TERRAIN = {.id = "", .text = {"", "", "", "", "", false}, .passable = true};

int pin_likeness(const Description *pin, const Description *entry)
{
    if (description_has_position(entry) || entry->counted || entry->card || entry->terrain != pin->terrain ||
        entry->crossing != pin->crossing || entry->along != pin->along || !words_match(entry->name, pin->name) ||
        !words_match(entry->host, pin->host))
        return 0;
    return 1 + 4 * (entry->owner == pin->owner) + 2 * (box_depth(entry->region, pin->at) >= 0) +
           (entry->hill == pin->hill && fabs(entry->length_mm - pin->length_mm) < 1);
}

/* How many pieces each entry still asks for, once the pins are counted. */
static int *count_wanted(const Scenario *scenario, int walls[LIMIT_FORCES], GPtrArray *spare)
{
    int *wanted = g_new(int, scenario->features->len);
    for (int i = 0; i < LENGTH(scenario->features); i++)
        wanted[i] = ((const Description *)scenario->features->pdata[i])->count;
    FOR_EACH (const Description, pin, scenario->features) {
        int best = -1, most = 0;
        for (int i = 0; pin->counted && i < LENGTH(scenario->features); i++) {
            const int like = wanted[i] > 0 ? pin_likeness(pin, scenario->features->pdata[i]) : 0;
            best = like > most ? i : best;
            most = MAX(most, like);
        }
        const bool bought =
            pin->counted && terrain_has(pin->terrain, TRAIT_BOUGHT) && pin->owner >= 0 && walls[pin->owner] > 0;
        if (bought && !pin->name)
            walls[pin->owner]--;
        else if (best >= 0)
            wanted[best]--;
        else if (pin->counted && pin->count > 0)
            g_ptr_array_add(spare, (void *)pin);
    }
    return wanted;
}

static RequestKind kind_of(const Description *description)
{
    return !description->terrain                             ? REQUEST_CROSSING
           : terrain_has(description->terrain, TRAIT_BOUGHT) ? REQUEST_WALL
           : description->route                              ? REQUEST_LINE
           : description_is_border(description)              ? REQUEST_BORDER
                                                             : REQUEST_PIECE;
}

static void add_requests(Selection *selection, const Description *description, int count)
{
    const bool used = g_hash_table_contains(selection->used, description);
    Request request = {kind_of(description),
                       description->terrain ? description->terrain : &NO_TERRAIN,
                       .owner = description->owner,
                       .name = description->name ? table_text(selection->bare, "%s", description->name) : NULL,
                       .span = description->span,
                       .line = description->route,
                       .description = description,
                       .left_out = description->left_out,
                       .laid = description->laid,
                       .turned = description->turned,
                       .at = point_round(description->at),
                       .angle_deg = description->angle_deg};
    if (!description->terrain && !request.name)
        request.name = table_text(selection->bare, "the %s", description_kind(description));
    for (guint i = used; i < description->features->len; i++) {
        request.pinned = description->features->pdata[i];
        selection_add(selection, request);
    }
    const bool in_vain = description->left_out && description->card; /* its card is not in this deck */
    for (int i = 0; i < count && !request.pinned && !used && !in_vain; i++)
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

GPtrArray *select_features(const Scenario *scenario, Selection *selection, int walls[LIMIT_FORCES])
{
    GPtrArray *spare = g_ptr_array_new();
    g_autofree int *wanted = count_wanted(scenario, walls, spare);
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    g_ptr_array_extend(order, scenario->features, NULL, NULL);
    g_ptr_array_sort(order, by_depth); /* so that a hill is laid before the wood upon it */
    FOR_EACH (const Description, description, order) {
        guint index = 0;
        g_ptr_array_find(scenario->features, description, &index);
        add_requests(selection, description, wanted[index]);
    }
    FOR_EACH_IN (const Objective, objective, selection->bare->deployment.objectives)
        if (objective->laid)
            keep_clear(selection, objective->at, -1, "an objective");
    FOR_EACH_IN (const Arrival, arrival, scenario->deployment.arrivals)
        keep_clear(selection, arrival->at, arrival->force, "a place where troops enter");
    return spare;
}

void record_features(const Selection *selection, const Outcome *outcomes, Table *table)
{
    for (int i = 0; i < LENGTH(selection->requests); i++) {
        const Request *request = &g_array_index(selection->requests, Request, i);
        const Description *description = request->description;
        if (!description || description->card || !outcomes[i].reason || g_str_equal(outcomes[i].reason, NEVER_ROLLED))
            continue;
        const Unplaced unplaced = {-1, outcomes[i].reason, description->index, description_kind(description)};
        /* `pin` has written an entry for each piece that is left out, twins too. */
        for (int left = request->left_out ? 1 : request_piece_count(request, &table->battle); left > 0; left--)
            g_array_append_val(table->unplaced, unplaced);
    }
}
