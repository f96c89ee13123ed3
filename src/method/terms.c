/* Reads the tree of terms. A step may throw on a table, and a table's row may be a step, so term_read comes down
 * through both. Whatever picks a table's row, it has so many faces, and each face belongs to exactly one row. */
#include "base/words.h"
#include "method/explain.h"
#include "method/reader.h"

enum { MOST_IN_LIST = 200, MOST_ROWS = 120, MOST_TERMS = 5000 };

/* The key that makes a map a table, for each LookupKind. */
static const char *const LOOKUP_KEYS[] = {"roll", "draw", "deck", "pick", "for", "collection", NULL};

#define OTHER_ROW "other" /* for every face that no row names */

static const char *const SORT_WORDS[] = {"pieces", "regions", "sizes", "counts"};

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
    if (!terrain)
        report_unknown_kind(reader, node, "terrain or table", reader->scope.tables, NAMES("nothing"));
    else if (terrain_has(terrain, TRAIT_BOUGHT))
        diagnostic_hint(
            read_fault(reader->report, node, "a `%s` is bought by a force, and no method lays it", terrain->id),
            "for a length of wall, use `wall`");
    const bool lies = terrain && (!terrain_is_blank(terrain) || terrain_is_crossing(terrain));
    Term *term = term_new(reader, lies ? TERM_TERRAIN : TERM_ALL, node);
    term->terrain = terrain;
    term->style = rules_find_style(rules, terrain, folded);
    return term;
}

static const Term *read_leaf(MethodReader *reader, const Node *node, Sort sort)
{
    Term *term = term_new(reader, sort == SORT_REGION ? TERM_REGION : sort == SORT_SIZE ? TERM_SIZE : TERM_COUNT, node);
    if (sort == SORT_SIZE)
        term->size = size_read(&reader->scope, node);
    else if (sort == SORT_COUNT)
        term->count = count_read(&reader->scope, node);
    else if (!method_region_read(&reader->scope, node, NULL, &term->region))
        term->kind = TERM_ALL;
    return term;
}

static int kind_of(const Node *node)
{
    for (int kind = 0; LOOKUP_KEYS[kind]; kind++)
        if (node_get(node, LOOKUP_KEYS[kind]))
            return kind;
    return -1;
}

static Lookup *lookup_new(MethodReader *reader, LookupKind kind, const Node *node, Sort sort)
{
    Lookup *lookup = g_new(Lookup, 1);
    *lookup = (Lookup){kind, sort, LENGTH(reader->method->lookups), node,
                       .rows = g_array_new(FALSE, FALSE, sizeof(LookupRow))};
    g_ptr_array_add(reader->method->lookups, lookup);
    return lookup;
}

static const Term *term_of(MethodReader *reader, const Lookup *lookup)
{
    Term *term = term_new(reader, TERM_LOOKUP, lookup->node);
    term->lookup = lookup;
    return term;
}

/* A row that has the next `count` faces. */
static void add_row(Lookup *lookup, const Node *node, const Term *result, int count)
{
    LookupRow row = {node, .result = result};
    for (; count > 0 && lookup->face_count < MOST_FACES; count--)
        row.faces.has[lookup->face_count++] = true;
    g_array_append_val(lookup->rows, row);
}

static void read_columns(MethodReader *reader, Lookup *lookup, const Node *map)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < node_count(lookup->columns->choices); i++) {
        const char *choice = node_at(lookup->columns->choices, i)->text;
        char *key = words_fold(choice);
        g_ptr_array_add(keys, key);
        if (!node_get(map, key))
            diagnostic_hint(read_fault(reader->report, map, "this gives no result for `%s`", choice),
                            "if there is none, add `%s: nothing`", choice);
        add_row(lookup, node_at(lookup->columns->choices, i),
                node_get(map, key) ? term_read(reader, node_get(map, key), lookup->sort)
                                   : term_new(reader, TERM_ALL, map),
                1);
    }
    g_ptr_array_add(keys, g_strdup("for"));
    g_ptr_array_add(keys, g_strdup("say"));
    g_ptr_array_add(keys, NULL);
    read_map(reader->report, map, (const char *const *)keys->pdata);
}

/* In a table with columns, a row may give a result for each. */
static const Term *read_result(MethodReader *reader, const Lookup *lookup, const Node *node)
{
    if (node->kind == NODE_EMPTY) {
        const Node key = key_as_node(node);
        diagnostic_hint(read_fault(reader->report, &key, "this row has no result"),
                        "write `nothing`; or, if it shares the next row's, quote them together: `\"1, 3\": woods`");
        return term_new(reader, TERM_ALL, node);
    }
    if (!lookup->columns || node->kind != NODE_MAP || kind_of(node) >= 0 || node_get(node, "place") ||
        node_get(node, "move") || node_get(node, "within"))
        return term_read(reader, node, lookup->sort);
    Lookup *columns = lookup_new(reader, LOOKUP_COLUMN, node, lookup->sort);
    columns->columns = lookup->columns;
    read_columns(reader, columns, node);
    return term_of(reader, columns);
}

/* False if a key is at fault, and so the faces cannot be judged. */
static bool read_rows(MethodReader *reader, Lookup *lookup, const Node *map, bool extra)
{
    bool sound = true;
    int other = -1;
    for (int i = 0, count = read_entry_count(reader->report, map, G_MAXINT); i < count; i++) {
        LookupRow row = {map->items->pdata[i], .extra = extra};
        if (!extra && g_strv_contains(NAMES(LOOKUP_KEYS[lookup->kind], "for", "also", "say"), row.node->key))
            continue;
        if (LENGTH(lookup->rows) == MOST_ROWS) {
            read_fault(reader->report, lookup->node, "this table passes the limit of %d rows", MOST_ROWS);
            return false;
        }
        if (!extra && g_str_equal(row.node->key, OTHER_ROW))
            other = LENGTH(lookup->rows);
        else
            sound = faces_read(reader->report, row.node, lookup_dice(lookup), &row.faces) && sound;
        row.result = read_result(reader, lookup, row.node);
        g_array_append_val(lookup->rows, row);
        if (!lookup_dice(lookup) && row.faces.has[CARDS_IN_PACK] && !extra)
            lookup->face_count = CARDS_IN_PACK + JOKERS;
    }
    for (int face = 0; face < lookup->face_count && other >= 0; face++) {
        bool taken = false;
        FOR_EACH_IN (const LookupRow, row, lookup->rows)
            taken = taken || row->faces.has[face];
        g_array_index(lookup->rows, LookupRow, other).faces.has[face] = !taken;
    }
    return sound;
}

static void read_thrown(MethodReader *reader, Lookup *lookup, const Node *how)
{
    const int faults = report_error_count(reader->report);
    if (lookup->kind == LOOKUP_DICE)
        lookup->dice = dice_read(&reader->scope, how);
    else
        read_choice(reader->report, how, "thing to draw", NAMES("cards|card|playing-cards"), 0);
    if (report_error_count(reader->report) > faults)
        return;
    lookup->face_count =
        lookup_dice(lookup) ? (int)(amount_most(&lookup->dice) - amount_least(&lookup->dice)) + 1 : CARDS_IN_PACK;
    if (read_rows(reader, lookup, lookup->node, false))
        lookup_check_faces(reader->report, lookup);
    read_rows(reader, lookup, node_get(lookup->node, "also"), true);
    if (lookup->sort == SORT_SIZE)
        warn_of_idle_key(reader, lookup->node, "also", "a piece cannot have two sizes");
    FOR_EACH_IN (const LookupRow, row, lookup->rows)
        if (!lookup_dice(lookup) && row->faces.has[CARDS_IN_PACK] && lookup->face_count == CARDS_IN_PACK)
            diagnostic_hint(report_warning(reader->report, row->node->key_span,
                                           "this row never comes up, since the pack has no jokers"),
                            "to add them, give the table a `joker` row outside `also`");
}

static void read_deck(MethodReader *reader, Lookup *lookup, const Node *deck)
{
    int total = 0;
    for (int i = 0, count = read_entry_count(reader->report, deck, MOST_ROWS); i < count; i++) {
        const Node *entry = deck->items->pdata[i], name = key_as_node(entry);
        const int cards = read_whole(reader->report, entry, (Range){0, MOST_FACES}, 1);
        Term *result = (Term *)term_read(reader, &name, lookup->sort);
        result->node = entry;
        add_row(lookup, entry, result, cards);
        total += cards;
    }
    if (total > MOST_FACES)
        read_fault(reader->report, deck, "this deck has %d cards, past the limit of %d", total, MOST_FACES);
}

static void read_body(MethodReader *reader, Lookup *lookup)
{
    const Node *node = lookup->node, *how = node->kind == NODE_LIST ? node : node_get(node, LOOKUP_KEYS[lookup->kind]);
    const LookupKind kind = lookup->kind;
    const int faults = report_error_count(reader->report);
    lookup->say = say_read(reader, node_get(node, "say"), LIMIT_TITLE_CHARS);
    if (kind == LOOKUP_DECK || kind == LOOKUP_COLLECTION || (kind == LOOKUP_PICK && how != node))
        read_map(reader->report, node, NAMES(LOOKUP_KEYS[kind], "say"));
    else
        lookup->columns = choices_read(reader, node_get(node, "for"));
    if (report_error_count(reader->report) > faults)
        return;
    if (kind == LOOKUP_DICE || kind == LOOKUP_CARDS)
        read_thrown(reader, lookup, how);
    else if (kind == LOOKUP_DECK)
        read_deck(reader, lookup, how);
    else if (kind == LOOKUP_COLUMN)
        read_columns(reader, lookup, node);
    else if (kind == LOOKUP_COLLECTION)
        add_row(lookup, how, term_read(reader, how, lookup->sort), 1);
    for (int i = 0; kind == LOOKUP_PICK && i < read_count(reader->report, how, MOST_ROWS); i++) {
        Term *result = (Term *)term_read(reader, node_at(how, i), lookup->sort);
        result->choice = lookup;
        add_row(lookup, node_at(how, i), result, 1);
    }
    if (kind == LOOKUP_COLLECTION && lookup->sort != SORT_PIECE)
        read_fault(reader->report, how, "the collection gives pieces, and not %s", SORT_WORDS[lookup->sort]);
    if (lookup->face_count == 0 && report_error_count(reader->report) == faults)
        read_fault(reader->report, node, "this table has nothing to choose from");
}

/* A table is read when it is first used, which says what its rows should give. */
static const Term *read_lookup(MethodReader *reader, const Node *node, Sort sort)
{
    const Lookup *known = lookup_find(reader, node);
    /* A piece has only one size, and a step one count, so a list of those can only be a choice. */
    const int kind = node->kind == NODE_LIST && (sort == SORT_SIZE || sort == SORT_COUNT) ? LOOKUP_PICK : kind_of(node);
    if (known && known->sort != sort)
        read_fault(reader->report, node, "this table is used for both %s and %s", SORT_WORDS[known->sort],
                   SORT_WORDS[sort]);
    if (known)
        return term_of(reader, known);
    const bool named = node->parent && node->parent == reader->scope.tables;
    Lookup *lookup = lookup_new(reader, kind < 0 ? LOOKUP_PICK : (LookupKind)kind, node, sort);
    if (named)
        lookup->name = prose_keep(reader->method->texts, g_strdelimit(g_strdup(node_typed_key(node)), "-_", ' '));
    else if (kind == LOOKUP_DICE || kind == LOOKUP_CARDS || kind == LOOKUP_DECK)
        lookup->name = prose_keep(reader->method->texts, prose("chart %d", lookup->index + 1));
    const Node *outer = reader->within;
    reader->within = named ? node : outer;
    int tables = 0;
    FOR_EACH (const Lookup, other, reader->method->lookups)
        tables += other->kind != LOOKUP_COLUMN || other->name;
    if (tables == MOST_LOOKUPS + 1)
        read_fault(reader->report, node, "this method passes the limit of %d tables", MOST_LOOKUPS);
    else if (kind < 0)
        diagnostic_hint(read_fault(reader->report, node, "this table does not say how its row is chosen"),
                        "start it with `roll: 2d6`, `draw: cards`, `deck`, `for`, or `pick: [woods, hill]`");
    else if (tables <= MOST_LOOKUPS)
        read_body(reader, lookup);
    reader->within = outer;
    return term_of(reader, lookup);
}

/* The entry of `tables` that a name means. Within a table called `hill`, that word is the terrain. */
static const Node *find_table(const MethodReader *reader, const Node *node, Sort sort)
{
    g_autofree char *folded = words_fold(node->text);
    const Node *table = node_get(reader->scope.tables, folded);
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
    if (table || kind_of(node) >= 0 || (node->kind == NODE_LIST && (sort == SORT_SIZE || sort == SORT_COUNT)))
        return read_lookup(reader, table ? table : node, sort);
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
