/* A method's tables. Whatever picks the row, each has so many faces, and each face belongs to exactly one row. */
#include "base/words.h"
#include "method/reader.h"

enum { MOST_ROWS = 120 };

/* The key that makes a map a table, for each LookupKind. */
static const char *const KEYS[] = {"roll", "draw", "deck", "pick", "for", "collection", NULL};

#define OTHER_ROW "other" /* for every face that no row names */

static const char *const SORT_WORDS[] = {"pieces", "regions", "sizes", "counts"};

static int kind_of(const Node *node)
{
    for (int kind = 0; KEYS[kind]; kind++)
        if (node_get(node, KEYS[kind]))
            return kind;
    return -1;
}

bool is_lookup(const Node *node)
{
    return kind_of(node) >= 0;
}

void lookup_free(Lookup *lookup)
{
    g_array_unref(lookup->rows);
    g_free(lookup);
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

const Setting *choices_read(const MethodReader *reader, const Node *name)
{
    const Setting *setting = read_text(reader->report, name, NULL) ? setting_find(&reader->scope, name->text) : NULL;
    if (name && name->text && !(setting && setting->choices))
        diagnostic_hint(read_fault(reader->report, name, "`%s` is not an input with choices", name->text),
                        "list it under `inputs`, like `%s: [farmland, desert]`", name->text);
    return setting && setting->choices ? setting : NULL;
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
    if (!lookup->columns || node->kind != NODE_MAP || is_lookup(node) || node_get(node, "place") ||
        node_get(node, "move") || node_get(node, "within"))
        return term_read(reader, node, lookup->sort);
    Lookup *columns = lookup_new(reader, LOOKUP_COLUMN, node, lookup->sort);
    columns->columns = lookup->columns;
    read_columns(reader, columns, node);
    return term_of(reader, columns);
}

static const Amount *dice_of(const Lookup *lookup)
{
    return lookup->kind == LOOKUP_DICE ? &lookup->dice : NULL;
}

/* False if a key is at fault, and so the faces cannot be judged. */
static bool read_rows(MethodReader *reader, Lookup *lookup, const Node *map, bool extra)
{
    bool sound = true;
    int other = -1;
    for (int i = 0, count = read_entry_count(reader->report, map, G_MAXINT); i < count; i++) {
        LookupRow row = {map->items->pdata[i], .extra = extra};
        if (!extra && g_strv_contains(NAMES(KEYS[lookup->kind], "for", "also", "say"), row.node->key))
            continue;
        if (LENGTH(lookup->rows) == MOST_ROWS) {
            read_fault(reader->report, lookup->node, "this table passes the limit of %d rows", MOST_ROWS);
            return false;
        }
        if (!extra && g_str_equal(row.node->key, OTHER_ROW))
            other = LENGTH(lookup->rows);
        else
            sound = faces_read(reader->report, row.node, dice_of(lookup), &row.faces) && sound;
        row.result = read_result(reader, lookup, row.node);
        g_array_append_val(lookup->rows, row);
        if (!dice_of(lookup) && row.faces.has[CARDS_IN_PACK] && !extra)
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

static void report_overlap(Report *report, const Node *key, const LookupRow *earlier, const char *face)
{
    Diagnostic *fault = read_fault(report, key, "two rows are for %s", face);
    fault->first = earlier->node->key_span;
    diagnostic_hint(fault, "narrow one of them; or, if both should come, put one under `also`");
}

static void check_faces(Report *report, const Lookup *lookup)
{
    enum { MOST_NAMED = 6 };
    const LookupRow *owners[MOST_FACES] = {0};
    FOR_EACH_IN (const LookupRow, row, lookup->rows) {
        bool blamed = false;
        for (int face = 0; face < lookup->face_count; face++) {
            const Node key = key_as_node(row->node);
            if (row->faces.has[face] && owners[face] && !blamed)
                report_overlap(report, &key, owners[face], face_name(dice_of(lookup), face).text);
            blamed = blamed || (row->faces.has[face] && owners[face]);
            owners[face] = row->faces.has[face] ? row : owners[face];
        }
    }
    g_autoptr(GString) gaps = g_string_new("");
    for (int face = 0, count = 0; face < lookup->face_count; face++)
        if (!owners[face] && count++ <= MOST_NAMED)
            prose_list(gaps, ", ", "%s", count > MOST_NAMED ? "…" : face_name(dice_of(lookup), face).text);
    if (gaps->len)
        diagnostic_hint(read_fault(report, lookup->node, "this table has no row for %s", gaps->str),
                        "each needs exactly one; `other: nothing` serves all that are left");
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
        dice_of(lookup) ? (int)(amount_most(&lookup->dice) - amount_least(&lookup->dice)) + 1 : CARDS_IN_PACK;
    if (read_rows(reader, lookup, lookup->node, false))
        check_faces(reader->report, lookup);
    read_rows(reader, lookup, node_get(lookup->node, "also"), true);
    if (lookup->sort == SORT_SIZE)
        warn_of_idle_key(reader, lookup->node, "also", "a piece cannot have two sizes");
    FOR_EACH_IN (const LookupRow, row, lookup->rows)
        if (!dice_of(lookup) && row->faces.has[CARDS_IN_PACK] && lookup->face_count == CARDS_IN_PACK)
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
    const Node *node = lookup->node, *how = node->kind == NODE_LIST ? node : node_get(node, KEYS[lookup->kind]);
    const LookupKind kind = lookup->kind;
    const int faults = report_error_count(reader->report);
    lookup->say = say_read(reader, node_get(node, "say"), LIMIT_TITLE_CHARS);
    if (kind == LOOKUP_DECK || kind == LOOKUP_COLLECTION || (kind == LOOKUP_PICK && how != node))
        read_map(reader->report, node, NAMES(KEYS[kind], "say"));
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
    for (int i = 0; kind == LOOKUP_PICK && i < read_count(reader->report, how, MOST_ROWS); i++)
        add_row(lookup, node_at(how, i), term_read(reader, node_at(how, i), lookup->sort), 1);
    if (kind == LOOKUP_COLLECTION && lookup->sort != SORT_PIECE)
        read_fault(reader->report, how, "the collection gives pieces, and not %s", SORT_WORDS[lookup->sort]);
    if (lookup->face_count == 0 && report_error_count(reader->report) == faults)
        read_fault(reader->report, node, "this table has nothing to choose from");
}

static const Lookup *find_read(const MethodReader *reader, const Node *node)
{
    FOR_EACH (const Lookup, lookup, reader->method->lookups)
        if (lookup->node == node)
            return lookup;
    return NULL;
}

/* A table is read when it is first used, which says what its rows should give. */
const Term *lookup_read(MethodReader *reader, const Node *node, Sort sort)
{
    const Lookup *known = find_read(reader, node);
    /* A piece has only one size, and a step one count, so a list of those can only be a choice. */
    const int kind = node->kind == NODE_LIST && (sort == SORT_SIZE || sort == SORT_COUNT) ? LOOKUP_PICK : kind_of(node);
    if (known && known->sort != sort)
        read_fault(reader->report, node, "this table is used for both %s and %s", SORT_WORDS[known->sort],
                   SORT_WORDS[sort]);
    if (known)
        return term_of(reader, known);
    const bool named = node->parent && node->parent == reader->tables;
    Lookup *lookup = lookup_new(reader, kind < 0 ? LOOKUP_PICK : (LookupKind)kind, node, sort);
    if (named)
        lookup->name = prose_keep(reader->method->texts, g_strdelimit(g_strdup(key_as_node(node).text), "-_", ' '));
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

/* `ends` has what is known so far of each table. */
static bool can_end(const Term *term, const bool *ends)
{
    if (term->kind == TERM_LOOKUP)
        return ends[term->lookup->index];
    if (term->kind == TERM_ACTION) {
        const Term *count = term->action->count;
        return !term->action->place || can_end(term->action->place, ends) ||
               (count && (count->kind != TERM_COUNT || amount_least(&count->count) < 1));
    }
    FOR_EACH (const Term, part, term->all)
        if (!can_end(part, ends))
            return false;
    return true;
}

static bool has_way_out(const Lookup *lookup, const bool *ends)
{
    if (lookup->kind == LOOKUP_COLUMN)
        return can_end(g_array_index(lookup->rows, LookupRow, lookup->columns->choice).result, ends);
    FOR_EACH_IN (const LookupRow, row, lookup->rows)
        if (!row->extra && can_end(row->result, ends))
            return true;
    return lookup->kind == LOOKUP_DECK || lookup->kind == LOOKUP_CARDS; /* they run out */
}

void lookups_check(MethodReader *reader)
{
    const GPtrArray *lookups = reader->method->lookups;
    for (int i = 0; reader->tables && i < LENGTH(reader->tables->items); i++) {
        const Node *node = reader->tables->items->pdata[i];
        if (!find_read(reader, node))
            report_warning(reader->report, node->key_span, "no step uses the table `%s`", key_as_node(node).text);
    }
    g_autofree bool *ends = g_new0(bool, lookups->len + 1);
    for (bool learned = true; learned;) {
        learned = false;
        for (int i = LENGTH(lookups) - 1; i >= 0; i--)
            if (!ends[i] && has_way_out(lookups->pdata[i], ends))
                ends[i] = learned = true;
    }
    /* The last is the innermost, so it is in the circle and does not merely lead there. */
    for (int i = LENGTH(lookups) - 1; i >= 0; i--) {
        const Lookup *lookup = lookups->pdata[i];
        if (!ends[i] && lookup->node->parent == reader->tables) {
            diagnostic_hint(
                read_fault(reader->report, lookup->node, "the table `%s` leads to other tables for ever", lookup->name),
                "give it a row that ends in terrain, or in `nothing`");
            return;
        }
    }
}
