#include "method/explain.h"

#include "base/words.h"
#include "table/procedure.h"

enum { MOST_COLUMNS = MOST_CHART_COLUMNS - 1 }; /* that a chart has room for; with more, it shows only the one in use */

static char *explain_term(const Term *term);

/* Takes the parts. */
static char *join(GPtrArray *parts, const char *last)
{
    g_autoptr(GPtrArray) taken = parts;
    g_ptr_array_add(taken, NULL);
    return prose_join((const char *const *)taken->pdata, last);
}

static GPtrArray *parts_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

char *explain_kinds(const Rules *rules, const Node *list)
{
    if (!list || read_says(list, "all|any|pieces"))
        return g_strdup("all pieces");
    GPtrArray *parts = parts_new();
    for (int i = 0; i < MIN(node_count(list), MOST_TERRAINS); i++) {
        g_autofree char *folded = words_fold(node_at(list, i)->text ? node_at(list, i)->text : "");
        const Terrain *terrain = rules_find_terrain(rules, folded, WANT_ANY);
        g_ptr_array_add(parts, g_strdup(terrain ? terrain_word(terrain) : g_strdelimit(folded, "-", ' ')));
    }
    return join(parts, "or");
}

char *explain_tract(const Tract *tract, bool outside)
{
    g_autofree char *name = tract_name(tract);
    return prose("%s%s", tract->kind == TRACT_NEAR ? (outside ? "not " : "") : outside ? "outside " : "in ", name);
}

static char *explain_lookup(const Lookup *lookup)
{
    if (lookup->say)
        return g_strdup(lookup->say);
    if (lookup->name)
        return prose("%s “%s”",
                     lookup->kind == LOOKUP_DICE                                   ? "a throw on"
                     : lookup->kind == LOOKUP_CARDS || lookup->kind == LOOKUP_DECK ? "a card on"
                     : lookup->kind == LOOKUP_COLUMN                               ? "the row marked ★ in"
                                                                                   : "a choice from",
                     lookup->name);
    const bool column = lookup->kind == LOOKUP_COLUMN;
    if (column && lookup->rows->len)
        return explain_term(g_array_index(lookup->rows, LookupRow, lookup->columns->choice).result);
    GPtrArray *parts = parts_new();
    if (lookup->kind == LOOKUP_COLLECTION)
        g_ptr_array_add(parts, g_strdup("any piece that the club owns"));
    FOR_EACH_IN (const LookupRow, row, lookup->rows) {
        g_autofree char *words = explain_term(row->result);
        if (!g_ptr_array_find_with_equal_func(parts, words, g_str_equal, NULL))
            g_ptr_array_add(parts, g_steal_pointer(&words));
    }
    return join(parts, lookup->kind == LOOKUP_COLLECTION ? "or else" : "or");
}

static void add_regions(GString *text, const Term *term, bool outside, bool middle)
{
    if (!term)
        return;
    FOR_EACH (const Term, part, term->all)
        add_regions(text, part, outside, middle);
    if (term->kind == TERM_ALL)
        return;
    g_autofree char *words = term->kind == TERM_TRACT ? explain_tract(&term->tract, outside) : explain_term(term);
    prose_list(text, ", ", "%s%s%s", middle ? "with its middle " : "",
               term->kind == TERM_TRACT ? ""
               : outside                ? "outside the place given by "
                                        : "in the place given by ",
               words);
}

char *explain_placing(const PlacingTerms *placing)
{
    g_autofree char *size = placing->size ? explain_term(placing->size) : NULL;
    GString *text = g_string_new("");
    if (size)
        prose_append(text, "%s%s", placing->size->kind == TERM_LOOKUP && placing->size->lookup->name ? "sized by " : "",
                     size);
    add_regions(text, placing->in, false, placing->middle);
    add_regions(text, placing->outside, true, placing->middle);
    return g_string_free(text, FALSE);
}

/* As a die would have it, where one can. */
static ShortText explain_chance(double share)
{
    for (int sides = 2; sides <= 20; sides++)
        if (fabs(remainder(share * sides, 1)) < 1e-6 && share * sides > 0.5)
            return short_text("%.0f time%s in %d", share * sides, plural((int)lround(share * sides)), sides);
    return short_text("%.0f%% of the time", 100 * share);
}

static void add_drift(GString *text, const Action *action, const char *verb)
{
    prose_append(text, "%s %s in a random direction", verb, action->drift.words.text);
    if (!action->place)
        g_string_append(text, ", stopping at a piece or an edge");
    if (action->stay > 0)
        prose_append(text, "; but %s, it stays", explain_chance(action->stay).text);
}

static void add_costs(GString *text, const Action *action)
{
    prose_append(text, ", until %s points are spent", action->points.words.text);
    for (int i = 0; i < action->cost_count; i++)
        prose_append(text, "%s%s%s costs %d%s", i ? ", " : " (",
                     isinf(action->costs[i].longest.plus) ? "larger" : "up to ", action->costs[i].longest.words.text,
                     action->costs[i].points, i + 1 == action->cost_count ? ")" : "");
}

/* "in each square, D3 × a throw on “country”, by turns". */
static char *explain_action(const Action *action)
{
    static const char *const HANDS[] = {"by the first force", "by the second force", "by the players in turn"};
    if (action->say)
        return g_strdup(action->say);
    GString *text = g_string_new("");
    g_autofree char *count = action->count ? explain_term(action->count) : NULL;
    if (!action->place) {
        prose_append(text, "%s pieces, ", count ? count : "all");
        add_drift(text, action, "each slid");
        return g_string_free(text, FALSE);
    }
    g_autofree char *what = explain_term(action->place), *placing = explain_placing(&action->placing);
    if (action->each_player)
        g_string_append(text, "for each player, ");
    if (action->each_cell)
        prose_append(text, "in %s%s, ", action->cells.name ? "each " : "",
                     action->cells.name ? action->cells.name : action->cells.words);
    const bool charted = action->place->kind == TERM_LOOKUP && action->place->lookup->name;
    prose_append(text, "%s%s%s", count ? count : "", !count ? "" : charted ? " times, " : "\u00a0× ", what);
    if (*placing)
        prose_append(text, ", %s", placing);
    if (action->beside)
        prose_append(text, ", beside %s", action->beside);
    if (action->centred || action->aimed)
        g_string_append(text, action->aimed                             ? ", at its fixed place"
                              : action->each_cell || action->placing.in ? ", laid at the centre of that"
                                                                        : ", laid at the centre");
    if (action->drifts)
        add_drift(text, action, " and then moved");
    if (action->hand != HAND_NONE)
        prose_append(text, ", %s", HANDS[action->hand]);
    if (action->spends)
        add_costs(text, action);
    return g_string_free(text, FALSE);
}

static char *explain_term(const Term *term)
{
    switch (term->kind) {
    case TERM_LOOKUP:
        return explain_lookup(term->lookup);
    case TERM_ACTION:
        return explain_action(term->action);
    case TERM_TERRAIN:
        return g_strdup(terrain_word(term->terrain));
    case TERM_TRACT:
        return tract_name(&term->tract);
    case TERM_SIZE:
        return g_strdup(term->size.words.text);
    case TERM_COUNT:
        return g_strdup(term->count.words.text);
    default:
        break;
    }
    GPtrArray *parts = parts_new();
    FOR_EACH (const Term, part, term->all)
        g_ptr_array_add(parts, explain_term(part));
    if (parts->len == 0)
        g_ptr_array_add(parts, g_strdup("nothing"));
    return join(parts, "and");
}

/* Takes the text, and starts it with a capital. */
static void add_text(Node *list, char *text)
{
    g_autofree char *taken = text, *capital = words_capitalise(taken);
    node_append(list, node_new_text(capital));
}

static Node *add_chart_row(Node *rows, char *first)
{
    Node *row = node_append(rows, node_new(NODE_LIST, NOWHERE));
    add_text(row, first);
    return row;
}

static int count_faces(const LookupRow *row)
{
    int count = 0;
    for (int face = 0; face < MOST_FACES; face++)
        count += row->faces.has[face];
    return count;
}

static char *explain_key(const Lookup *lookup, const LookupRow *row)
{
    if (lookup->kind == LOOKUP_COLUMN)
        return prose("%s%s", row->node->text, row->faces.has[lookup->columns->choice] ? "\u00a0★" : "");
    if (lookup->kind == LOOKUP_DECK)
        return prose("%d", count_faces(row));
    g_autofree char *faces = faces_words(row->node);
    return prose("%s%s", faces, row->extra ? ", as well" : "");
}

static void add_choices(Node *rows, const Lookup *lookup)
{
    FOR_EACH_IN (const LookupRow, row, lookup->rows) {
        const Lookup *inner = row->result->kind == TERM_LOOKUP ? row->result->lookup : NULL;
        if (inner && inner->kind == LOOKUP_PICK && !inner->name && !inner->say && lookup->rows->len == 1)
            add_choices(rows, inner);
        else
            add_chart_row(rows, explain_term(row->result));
    }
}

/* The first row has the headings. */
static void add_chart(Node *charts, const Lookup *lookup)
{
    static const char *const RESULTS[] = {"terrain", "where", "size", "how many"};
    Node *chart = node_append_map(charts);
    g_autofree char *title = words_capitalise(lookup->name);
    node_set_text(chart, "title", title);
    Node *rows = node_set_list(chart, "rows");
    if (lookup->kind == LOOKUP_PICK || lookup->kind == LOOKUP_COLLECTION) {
        add_chart_row(rows, g_strdup(lookup->kind == LOOKUP_PICK ? "choose one"
                                                                 : "choose any piece that the club owns, or else"));
        add_choices(rows, lookup);
        return;
    }
    const Setting *columns = lookup->kind == LOOKUP_COLUMN ? NULL : lookup->columns;
    const int choices = columns ? node_count(columns->choices) : 1,
              first = choices > MOST_COLUMNS ? columns->choice : 0, last = choices > MOST_COLUMNS ? first : choices - 1;
    Node *heads = add_chart_row(rows, g_strdup(lookup->kind == LOOKUP_DICE    ? lookup->dice.words.text
                                               : lookup->kind == LOOKUP_CARDS ? "card"
                                               : lookup->kind == LOOKUP_DECK  ? "cards"
                                                                              : lookup->columns->name));
    for (int i = first; i <= last; i++)
        add_text(heads, columns
                            ? prose("%s%s", node_at(columns->choices, i)->text, i == columns->choice ? "\u00a0★" : "")
                            : g_strdup(RESULTS[lookup->sort]));
    FOR_EACH_IN (const LookupRow, row, lookup->rows) {
        Node *cells = add_chart_row(rows, explain_key(lookup, row));
        const Lookup *inner = row->result->kind == TERM_LOOKUP ? row->result->lookup : NULL;
        const bool parted =
            columns && inner && inner->kind == LOOKUP_COLUMN && inner->columns == columns && !inner->name;
        for (int i = first; i <= last; i++)
            add_text(cells, explain_term(parted ? g_array_index(inner->rows, LookupRow, i).result : row->result));
    }
}

/* Steps that an input picks are told as they stand for this fight. */
static void add_steps(Node *list, const Term *term)
{
    const Lookup *lookup = term->kind == TERM_LOOKUP ? term->lookup : NULL;
    if (lookup && lookup->kind == LOOKUP_COLUMN && !lookup->name) {
        add_steps(list, g_array_index(lookup->rows, LookupRow, lookup->columns->choice).result);
    } else if (term->kind == TERM_ALL) {
        FOR_EACH (const Term, part, term->all)
            add_steps(list, part);
    } else {
        const Action *action = term->kind == TERM_ACTION ? term->action : NULL;
        g_autofree char *words = explain_term(term);
        const bool named = action && action->name;
        add_text(list, prose("%s%s%s%s", named ? action->name : "", named ? ": " : "", words,
                             action && action->say ? "" : "."));
    }
}

static void add_goals(Node *list, const Method *method)
{
    static const char *const POSTS[] = {"between the forces", "at the centre", "shared among the zones"};
    g_autoptr(GString) text = g_string_new("");
    FOR_EACH_IN (const Goal, goal, method->goals)
        prose_list(text, "; ", "%s %s", goal->count.words.text, POSTS[goal->post]);
    if (text->len)
        add_text(list, prose("objectives: %s.", text->str));
}

static char *explain_settings(const Method *method)
{
    GString *text = g_string_new("");
    FOR_EACH_IN (const Setting, setting, method->settings)
        prose_list(text, "; ", "%s: %s", setting->name,
                   setting->choices ? node_at(setting->choices, setting->choice)->text : setting->amount.words.text);
    return g_string_free(text, FALSE);
}

/* Each grid that a step goes through, once. */
static void add_grids(Node *list, const Method *method, const Battle *battle)
{
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    FOR_EACH (const Term, term, method->terms) {
        const Tract *grid = term->kind == TERM_ACTION && term->action->each_cell ? &term->action->cells : NULL;
        if (!grid || grid->kind != TRACT_GRID || g_ptr_array_find_with_equal_func(told, grid->name, g_str_equal, NULL))
            continue;
        g_ptr_array_add(told, (void *)grid->name);
        add_text(
            list,
            prose("Divide the table into %d by %d. Each %s is %s.", grid->columns, grid->rows, grid->name,
                  length_size(battle->width_mm / grid->columns, battle->depth_mm / grid->rows, battle->units).text));
    }
}

static void add_own_sizes(Node *list, const Rules *rules, Units units)
{
    for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++)
        if (terrain->own_size && node_get(node_get(rules->brought, "terrain"), terrain->id))
            add_text(list, prose("%s: usually %s.", terrain_word(terrain),
                                 length_size(terrain->length_mm, terrain->width_mm, units).text));
}

static void add_rules(Node *list, const Method *method, const Node *tags, const Rules *rules)
{
    FOR_EACH (const Rule, rule, method->rules)
        node_append(list, node_new_text(rule->clause.words));
    for (int i = 0; tags && i < LENGTH(tags->items); i++) {
        const Node *tag = tags->items->pdata[i];
        g_autofree char *name = g_strdelimit(g_strdup(key_as_node(tag).text), "-_", ' '),
                        *kinds = explain_kinds(rules, tag);
        add_text(list, prose("%s means %s.", name, kinds));
    }
}

void explain_method(Method *method, const Node *tree, const Rules *rules, const Battle *battle)
{
    FOR_EACH (const Term, term, method->terms) {
        g_autofree char *words = term->kind == TERM_ACTION ? explain_term(term) : NULL,
                        *capital = words ? words_capitalise(words) : NULL;
        if (capital)
            term->action->clause.words = g_string_chunk_insert(method->texts, capital);
    }
    Node *procedure = method->procedure = node_new(NODE_MAP, NOWHERE);
    const Node *title = node_get(tree, "title"), *after = node_get(tree, "after"), *notes = node_get(tree, "notes");
    g_autofree char *settings = explain_settings(method);
    node_set_text(procedure, "title", title ? title->text : method->name);
    node_set_text(procedure, "after", after ? after->text : "");
    node_set_text(procedure, "inputs", settings);
    Node *steps = node_set_list(procedure, "steps");
    add_grids(steps, method, battle);
    add_steps(steps, method->steps);
    add_goals(steps, method);
    add_rules(node_set_list(procedure, "rules"), method, node_get(tree, "tags"), rules);
    add_own_sizes(node_list_in(procedure, "rules"), rules, battle->units);
    Node *charts = node_set_list(procedure, "charts"), *paragraphs = node_set_list(procedure, "notes");
    FOR_EACH (const Lookup, lookup, method->lookups)
        if (lookup->name)
            add_chart(charts, lookup);
    for (int i = 0; i < node_count(notes); i++)
        node_append(paragraphs, node_new_text(node_at(notes, i)->text));
}
