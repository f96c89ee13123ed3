/* Steps, and the results that steps and tables give. */
#include "base/words.h"
#include "method/explain.h"
#include "method/reader.h"

enum { MOST_IN_LIST = 200, MOST_TERMS = 5000 };

Term *term_new(MethodReader *reader, TermKind kind, const Node *node)
{
    Term *term = g_new(Term, 1);
    *term = (Term){kind, node, .all = g_ptr_array_new()};
    g_ptr_array_add(reader->method->terms, term);
    return term;
}

void term_free(Term *term)
{
    g_ptr_array_unref(term->all);
    if (term->kind == TERM_ACTION)
        g_free(term->action);
    if (term->kind == TERM_SIZE)
        path_free(term->size.outline);
    g_free(term);
}

static GPtrArray *table_names(const MethodReader *reader)
{
    GPtrArray *names = g_ptr_array_new();
    for (int i = 0; reader->tables && i < LENGTH(reader->tables->items); i++)
        g_ptr_array_add(names, ((const Node *)reader->tables->items->pdata[i])->key);
    return names;
}

static const char *explain_corners(MethodReader *reader, const Node *outline)
{
    GString *text = g_string_new("");
    for (int i = 0; i < node_count(outline); i++) {
        const Node *corner = node_at(outline, i);
        prose_list(text, " ", "(%s,\u00a0%s)", span_read(&reader->scope, node_at(corner, 0)).words.text,
                   span_read(&reader->scope, node_at(corner, 1)).words.text);
    }
    return prose_keep(reader->method->texts, g_string_free(text, FALSE));
}

static void read_size_or_outline(MethodReader *reader, const Node *entry, PlacingTerms *placing)
{
    const Node *size = node_get(entry, "size"), *outline = node_get(entry, "outline");
    if (!outline && !read_says(size, "across")) {
        placing->size = term_read(reader, size, SORT_SIZE);
        return;
    }
    Term *term = term_new(reader, TERM_SIZE, outline ? outline : size);
    term->size = outline ? outline_read(&reader->scope, outline)
                         : (SizeRange){.words = {"any line from edge to edge"}, .across = true};
    placing->size = term;
    placing->corners = term->size.outline ? explain_corners(reader, outline) : NULL;
    if (outline)
        read_refuse_keys(reader->report, entry, NAMES("size"), "cannot go with `outline`, which gives the size");
}

PlacingTerms placing_read(MethodReader *reader, const Node *entry)
{
    PlacingTerms placing = {.in = term_read(reader, node_get(entry, "in"), SORT_REGION)};
    placing.outside = term_read(reader, node_get(entry, "outside"), SORT_REGION);
    read_size_or_outline(reader, entry, &placing);
    placing.middle = read_choice(reader->report, node_get(entry, "measure"), "`measure`",
                                 NAMES("edge|whole", "middle|centre|center"), 0);
    return placing;
}

void each_read(MethodReader *reader, const Node *list, bool *kind, bool *player, bool *cell, MethodRegion *cells)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_ptr_array_add(others, (void *)"player");
    for (int i = 0; i < read_count(reader->report, list, 3); i++) {
        const Node *node = node_at(list, i);
        if (read_says(node, "player|players|force|side"))
            *player = true;
        else if (kind && read_says(node, "kind|kinds"))
            *kind = true;
        else if (*cell)
            read_fault(reader->report, node, "`each` takes only one region");
        else
            *cell = method_region_read(&reader->region_names, node, others, cells);
        if (*cell && cells->kind == REGION_ZONES) /* so that a table with no zones is warned of it */
            term_new(reader, TERM_REGION, node)->region = *cells;
    }
}

static void read_costs(MethodReader *reader, const Node *entry, Action *action)
{
    const Node *costs = node_get(entry, "costs");
    action->spends = node_get(entry, "spend");
    action->points = count_read(&reader->scope, node_get(entry, "spend"));
    action->cost_count = read_entry_count(reader->report, costs, MOST_COSTS);
    for (int i = 0; i < action->cost_count; i++) {
        const Node *cost = costs->items->pdata[i], key = key_as_node(cost);
        action->costs[i].longest =
            read_says(&key, "larger|more") ? (Amount){.plus = HUGE_VAL, .unit = 1} : span_read(&reader->scope, &key);
        action->costs[i].points = read_whole(reader->report, cost, (Range){1, MOST_PIECES}, 1);
        if (i && amount_least(&action->costs[i].longest) <= amount_least(&action->costs[i - 1].longest))
            read_fault(reader->report, &key, "`costs` go from the shortest piece to the longest");
    }
    if (action->spends)
        read_refuse_keys(reader->report, entry, NAMES("count"), "cannot go with `spend`");
    else
        read_refuse_keys(reader->report, entry, NAMES("costs"), "needs `spend`");
}

static void read_start(MethodReader *reader, const Node *entry, Action *action)
{
    const Node *at = node_get(entry, "at");
    action->centred = read_says(at, "centre|center|middle");
    action->aimed = node_count(at) == 2;
    for (int i = 0; i < 2 && action->aimed; i++)
        action->aim[i] = span_read(&reader->scope, node_at(at, i));
    if (at && !action->centred && !action->aimed)
        read_fault(reader->report, at, "`at` takes `centre`, or a position like `[12in, 30in]`");
    action->turned = node_get(entry, "angle");
    action->angle_deg = read_number(reader->report, node_get(entry, "angle"), (Range){-360, 360}, 0);
    if (!at)
        read_refuse_keys(reader->report, entry, NAMES("scatter"), "needs a start: add `at: centre`");
}

static void read_placing_action(MethodReader *reader, const Node *entry, Action *action)
{
    Report *report = reader->report;
    action->place = term_read(reader, read_required(report, entry, "place"), SORT_PIECE);
    action->count = term_read(reader, node_get(entry, "count"), SORT_COUNT);
    each_read(reader, node_get(entry, "each"), NULL, &action->each_player, &action->each_cell, &action->cells);
    action->hand = (Hand)read_choice(report, node_get(entry, "by"), "player",
                                     NAMES("first|defender", "second|attacker", "turns|turn|alternating"), HAND_NONE);
    action->placing = placing_read(reader, entry);
    const Node *beside = node_get(entry, "beside");
    action->neighbours = kinds_read(reader, beside);
    action->beside = beside ? prose_keep(reader->method->texts, explain_kinds(reader->rules, beside)) : NULL;
    for (int i = 0; i < kinds_count(reader->rules) && beside; i++)
        reader->method->neighbours.of[i] |= action->neighbours.of[i];
    action->together = read_flag(report, node_get(entry, "together"), false);
    read_costs(reader, entry, action);
    read_start(reader, entry, action);
    read_refuse_keys(report, entry, NAMES("slide", "of"), "is for a step that has `move`");
    if (action->each_player)
        read_refuse_keys(report, entry, NAMES("by"),
                         "cannot go with `each: player`, which says who lays; leave it out");
}

static const Term *read_action(MethodReader *reader, const Node *entry)
{
#define PLACING_KEYS                                                                                                   \
    "place", "count", "each", "by", "in", "outside", "measure", "beside", "together", "size", "outline", "spend",      \
        "costs", "at", "angle", "scatter"
    Report *report = reader->report;
    read_map(report, entry, NAMES(PLACING_KEYS, "move", "of", "slide", "stay", "name", "say"));
    Term *term = term_new(reader, TERM_ACTION, entry);
    Action *action = term->action = g_new(Action, 1);
    *action = (Action){.clause.span = entry->span, .hand = HAND_NONE};
    action->name = say_read(reader, node_get(entry, "name"), LIMIT_NAME_CHARS);
    action->say = say_read(reader, node_get(entry, "say"), LIMIT_TITLE_CHARS);
    const Node *move = node_get(entry, "move"),
               *drift = move ? read_required(report, entry, "slide") : node_get(entry, "scatter");
    if (move) {
        read_refuse_keys(report, entry, NAMES(PLACING_KEYS), "cannot go with `move`");
        action->count = read_says(move, "all") ? NULL : term_read(reader, move, SORT_COUNT);
        action->moves = kinds_read(reader, node_get(entry, "of"));
        if (!action->moves.unnamed)
            action->moved = prose_keep(reader->method->texts, explain_kinds(reader->rules, node_get(entry, "of")));
        reader->method->slides = true;
    } else {
        read_placing_action(reader, entry, action);
    }
    action->drifts = drift;
    action->drift = distance_read(&reader->scope, drift);
    action->stay = share_read(&reader->scope, node_get(entry, "stay"));
    if (!drift)
        read_refuse_keys(report, entry, NAMES("stay"), "needs `scatter` or `slide`");
    return term;
}

static const Term *read_terrain(MethodReader *reader, const Node *node)
{
    const Rules *rules = reader->rules;
    g_autofree char *folded = words_fold_plain(node->text);
    const Terrain *terrain = kinds_find(rules, folded);
    if (!terrain) {
        g_autoptr(GPtrArray) names = table_names(reader);
        g_ptr_array_add(names, (void *)"nothing");
        for (int i = 0; i < kinds_count(rules); i++)
            g_ptr_array_add(names, (void *)kinds_at(rules, i)->id);
        g_ptr_array_add(names, NULL);
        read_unknown(reader->report, node, "terrain or table", (const char *const *)names->pdata);
    } else if (terrain->shape == SHAPE_WALL) {
        diagnostic_hint(
            read_fault(reader->report, node, "a `%s` is bought by a force, and no method lays it", terrain->id),
            "for a length of wall, use `wall`");
    }
    const bool lies = terrain && (terrain->shape != SHAPE_NONE || terrain_is_crossing(terrain));
    Term *term = term_new(reader, lies ? TERM_TERRAIN : TERM_ALL, node);
    term->terrain = terrain;
    return term;
}

static const Term *read_leaf(MethodReader *reader, const Node *node, Sort sort)
{
    Term *term = term_new(reader, sort == SORT_REGION ? TERM_REGION : sort == SORT_SIZE ? TERM_SIZE : TERM_COUNT, node);
    g_autoptr(GPtrArray) tables = table_names(reader);
    if (sort == SORT_SIZE)
        term->size = size_read(&reader->scope, node);
    else if (sort == SORT_COUNT)
        term->count = count_read(&reader->scope, node);
    else if (!method_region_read(&reader->region_names, node, tables, &term->region))
        term->kind = TERM_ALL;
    return term;
}

/* The entry of `tables` that a name means. Within a table called `hill`, that word is the terrain. */
static const Node *find_table(const MethodReader *reader, const Node *node, Sort sort)
{
    g_autofree char *folded = words_fold(node->text);
    const Node *table = node_get(reader->tables, folded);
    return table == reader->within && sort == SORT_PIECE && kinds_find(reader->rules, folded) ? NULL : table;
}

const Term *term_read(MethodReader *reader, const Node *node, Sort sort)
{
    if (!node)
        return NULL;
    if (LENGTH(reader->method->terms) >= MOST_TERMS) {
        if (!reader->overgrown)
            read_fault(reader->report, node, "this method passes the limit of 5,000 steps and results");
        reader->overgrown = true;
        return term_new(reader, TERM_ALL, node);
    }
    const Node *table = node->text ? find_table(reader, node, sort) : NULL;
    if (table || is_lookup(node) || (node->kind == NODE_LIST && (sort == SORT_SIZE || sort == SORT_COUNT)))
        return lookup_read(reader, table ? table : node, sort);
    if (node->kind == NODE_LIST || read_says(node, "nothing|none")) {
        Term *term = term_new(reader, TERM_ALL, node);
        for (int i = 0; node->items && i < read_count(reader->report, node, MOST_IN_LIST); i++)
            g_ptr_array_add(term->all, (void *)term_read(reader, node_at(node, i), sort));
        return term;
    }
    if (sort != SORT_PIECE)
        return read_leaf(reader, node, sort);
    if (node->kind == NODE_MAP)
        return read_action(reader, node);
    return read_text(reader->report, node, NULL) ? read_terrain(reader, node) : term_new(reader, TERM_ALL, node);
}
