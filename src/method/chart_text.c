/* A whole method set out for its chart, so that players can follow it with their own dice. */
#include "method/reader.h"

#include "base/words.h"
#include "method/explain.h"
#include "table/procedure.h"

enum { MOST_COLUMNS = MOST_CHART_COLUMNS - 1 }; /* with more choices, a chart shows only the one in use */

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
        return prose("%d\u00a0×", count_faces(row));
    g_autofree char *faces = faces_words(row->node);
    return prose("%s%s", faces, row->extra ? ", as well" : "");
}

static void add_choices(Node *rows, const Lookup *lookup)
{
    FOR_EACH_IN (const LookupRow, row, lookup->rows) {
        const Lookup *inner = row->result->lookup;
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
    const Setting *input = lookup->columns, *columns = lookup->kind == LOOKUP_COLUMN ? NULL : input;
    const int choices = columns ? node_count(columns->choices) : 1,
              first = choices > MOST_COLUMNS ? columns->choice : 0, last = choices > MOST_COLUMNS ? first : choices - 1;
    Node *heads = add_chart_row(rows, g_strdup(input && !columns              ? input->name
                                               : lookup->kind == LOOKUP_DICE  ? lookup->dice.words.text
                                               : lookup->kind == LOOKUP_CARDS ? "card"
                                                                              : "it holds"));
    for (int i = first; i <= last; i++)
        add_text(heads, columns
                            ? prose("%s%s", node_at(columns->choices, i)->text, i == columns->choice ? "\u00a0★" : "")
                            : g_strdup(RESULTS[lookup->sort]));
    FOR_EACH_IN (const LookupRow, row, lookup->rows) {
        Node *cells = add_chart_row(rows, explain_key(lookup, row));
        const Lookup *inner = row->result->lookup;
        const bool parted =
            columns && inner && inner->kind == LOOKUP_COLUMN && inner->columns == columns && !inner->name;
        for (int i = first; i <= last; i++)
            add_text(cells, explain_term(parted ? g_array_index(inner->rows, LookupRow, i).result : row->result));
    }
}

/* Steps that an input picks are told as they stand for this fight. */
static void add_steps(Node *list, const Term *term)
{
    const Lookup *lookup = term->lookup;
    if (lookup && lookup_picked(lookup) && !lookup->name && !lookup->say) {
        add_steps(list, lookup_picked(lookup));
    } else if (term->kind == TERM_ALL) {
        FOR_EACH (const Term, part, term->all)
            add_steps(list, part);
    } else {
        const Action *action = term->action;
        g_autofree char *words = explain_action(action ? action : &(Action){.place = term, .hand = HAND_NONE}, true);
        const bool named = action && action->name;
        add_text(list, prose("%s%s%s%s", named ? action->name : "", named ? ": " : "", words,
                             action && action->say ? "" : "."));
    }
}

static void add_goals(Node *list, const Method *method)
{
    static const char *const POSTS[] = {"between the forces", "at the centre", "shared among the zones"};
    g_autoptr(GString) text = g_string_new("");
    bool centre_taken = false;
    FOR_EACH_IN (const Goal, goal, method->goals) {
        const bool central = goal->post == POST_CENTRE;
        prose_list(text, "; ", "%s %s", goal->count.words.text,
                   central && centre_taken                    ? POSTS[POST_BETWEEN]
                   : central && amount_most(&goal->count) > 1 ? "between the forces, the first at the centre"
                                                              : POSTS[goal->post]);
        centre_taken = centre_taken || (central && amount_least(&goal->count) >= 1);
    }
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
        const MethodRegion *grid = term->action && term->action->each_cell ? &term->action->cells : NULL;
        if (!grid || grid->kind != REGION_GRID || g_ptr_array_find_with_equal_func(told, grid->name, g_str_equal, NULL))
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
        if (method_sizes(rules, terrain))
            add_text(list, prose("%s: usually %s.", terrain_word(terrain),
                                 length_size(terrain->length_mm, terrain->width_mm, units).text));
}

static void add_rules(Node *list, const Method *method, const Node *tags, const Rules *rules)
{
    FOR_EACH (const Lookup, lookup, method->lookups)
        if (lookup->kind == LOOKUP_CARDS || lookup->kind == LOOKUP_DECK)
            add_text(list, prose("For “%s”, use one %s throughout. Nothing that is drawn goes back.", lookup->name,
                                 lookup->kind == LOOKUP_DECK          ? "deck or bag"
                                 : lookup->face_count > CARDS_IN_PACK ? "pack, with two jokers,"
                                                                      : "pack, with no jokers,"));
    FOR_EACH (const Rule, rule, method->rules)
        node_append(list, node_new_text(rule->clause.words));
    FOR_EACH (const Node, tag, node_children(tags)) {
        g_autofree char *name = g_strdelimit(g_strdup(node_typed_key(tag)), "-_", ' '),
                        *kinds = explain_kinds(rules, tag);
        add_text(list, prose("%s means %s.", name, kinds));
    }
}

/* Where a step or rule, read alone, would promise more than it gives. */
static void add_exceptions(Node *list, const Method *method, const Battle *battle)
{
    bool lines = false, margins = false, bounded = false;
    int sizes = 0, angles = 0; /* how many rules give one, where all the steps count as one more */
    FOR_EACH (const Term, term, method->terms) {
        lines = lines || (term->kind == TERM_TERRAIN && method_routes(term->terrain));
        margins = margins || method_region_is_margin(&term->region);
        sizes = sizes || (term->action && term->action->placing.size);
        angles = angles || (term->action && term->action->turned);
    }
    FOR_EACH_IN (const Demand, demand, method->demands)
        margins = margins || (demand->kind == DEMAND_GAP && (demand->of.unnamed || demand->from.unnamed));
    FOR_EACH (const Rule, rule, method->rules) {
        sizes += rule->placing.size != NULL;
        angles += rule->angle_step_deg > 0;
        const Term *outside = rule->placing.outside;
        bounded =
            bounded || rule->most.given || rule->placing.in || (outside && !method_region_is_margin(&outside->region));
    }
    if (sizes > 1 || angles > 1)
        add_text(list, prose("If a piece is given two %s, a step’s holds, or else the first rule’s.",
                             angles < 2  ? "sizes"
                             : sizes < 2 ? "angles"
                                         : "sizes or angles"));
    if (lines && margins)
        add_text(list, g_strdup("A line from edge to edge crosses any margin, and keeps only the gaps that name it."));
    if (bounded && battle->symmetry != SYMMETRY_NONE)
        add_text(list,
                 g_strdup("A twin goes down with its piece, even if it passes a cap by one or lies on other ground."));
}

void write_chart_text(Method *method, const Node *tree, const Rules *rules, const Battle *battle)
{
    FOR_EACH (const Term, term, method->terms) {
        g_autofree char *words = term->action ? explain_action(term->action, true) : NULL;
        if (words)
            term->action->clause.words = prose_keep(method->texts, words_capitalise(words));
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
    add_exceptions(node_list_in(procedure, "rules"), method, battle);
    add_own_sizes(node_list_in(procedure, "rules"), rules, battle->units);
    Node *charts = node_set_list(procedure, "charts"), *paragraphs = node_set_list(procedure, "notes");
    FOR_EACH (const Lookup, lookup, method->lookups)
        if (lookup->name)
            add_chart(charts, lookup);
    for (int i = 0; i < node_count(notes); i++) {
        g_autofree char *note = length_restate(node_at(notes, i)->text, battle->units);
        node_append(paragraphs, node_new_text(note));
    }
}
