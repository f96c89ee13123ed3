#include "method/explain.h"

#include "base/words.h"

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
        const Terrain *terrain = kinds_find(rules, folded);
        g_ptr_array_add(parts, g_strdup(terrain ? terrain_word(terrain) : g_strdelimit(folded, "-", ' ')));
    }
    return join(parts, "or");
}

char *explain_region(const MethodRegion *region, bool outside)
{
    g_autofree char *name = method_region_name(region);
    return prose("%s%s", region->kind == REGION_NEAR ? (outside ? "not " : "") : outside ? "outside " : "in ", name);
}

/* Where an input only picks which table to throw on, that table. */
static const Lookup *lookup_in_use(const Lookup *lookup)
{
    const Term *row = lookup_picked(lookup);
    return row && row->lookup && row->lookup->name && row->lookup->kind != LOOKUP_COLUMN ? row->lookup : lookup;
}

static char *explain_lookup(const Lookup *lookup)
{
    if (lookup->say)
        return g_strdup(lookup->say);
    if (lookup->name && lookup != lookup_in_use(lookup))
        return explain_lookup(lookup_in_use(lookup));
    if (lookup->name)
        return prose("%s “%s”",
                     lookup->kind == LOOKUP_DICE                                   ? "a throw on"
                     : lookup->kind == LOOKUP_CARDS || lookup->kind == LOOKUP_DECK ? "a draw on"
                     : lookup->kind == LOOKUP_COLUMN                               ? "the row marked ★ in"
                                                                                   : "a choice from",
                     lookup->name);
    if (lookup_picked(lookup))
        return explain_term(lookup_picked(lookup));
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
    g_autofree char *words = term->kind == TERM_REGION ? explain_region(&term->region, outside) : explain_term(term);
    prose_list(text, ", ", "%s%s%s", middle ? "with its middle " : "",
               term->kind == TERM_REGION ? ""
               : outside                 ? "outside the place given by "
                                         : "in the place given by ",
               words);
}

char *explain_placing(const PlacingTerms *placing)
{
    g_autofree char *size = placing->size ? explain_term(placing->size) : NULL;
    GString *text = g_string_new("");
    if (size && placing->size->size.corners)
        prose_append(text, "with its corners at %s", placing->size->size.corners);
    else if (size)
        prose_append(text, "%s%s", placing->size->lookup && placing->size->lookup->name ? "sized by " : "", size);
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
        g_string_append(text, ", stopping at a piece, at an edge, or short of breaking a rule");
    if (action->stay > 0)
        prose_append(text, "; but %s, it stays", explain_chance(action->stay).text);
}

static void add_costs(GString *text, const Action *action)
{
    prose_append(text, ", until %s points are spent", action->points.words.text);
    for (int i = 0; i < action->cost_count; i++) {
        const bool open = isinf(action->costs[i].longest.plus), last = i + 1 == action->cost_count;
        prose_append(text, "%s%s%s costs %d%s%s", i ? ", " : " (", open ? "larger" : "up to ",
                     action->costs[i].longest.words.text, action->costs[i].points,
                     last && !open ? ", as does any larger" : "", last ? ")" : "");
    }
}

/* "throw D3 times on “country”", "lay 2 × woods"; or, as a row of a table, with no verb. */
static void add_pieces(GString *text, const Action *action, const char *count, bool order)
{
    static const char *const VERBS[][2] = {[LOOKUP_DICE] = {"throw", "on"},
                                           [LOOKUP_CARDS] = {"draw a card", "on"},
                                           [LOOKUP_DECK] = {"draw", "from"},
                                           [LOOKUP_PICK] = {"choose", "from"},
                                           [LOOKUP_COLUMN] = {"lay", "by the row marked ★ in"},
                                           [LOOKUP_COLLECTION] = {"choose", "from"}};
    const Lookup *lookup = action->place->lookup ? lookup_in_use(action->place->lookup) : NULL;
    g_autofree char *what = explain_term(action->place);
    if (order && lookup && lookup->name && !lookup->say)
        prose_append(text, "%s %s%s%s “%s”", VERBS[lookup->kind][0], count ? count : "", count ? " times " : "",
                     VERBS[lookup->kind][1], lookup->name);
    else
        prose_append(text, "%s%s%s%s", order ? "lay " : "", count ? count : "", count ? "\u00a0× " : "", what);
}

static void add_start(GString *text, const Action *action)
{
    const char *subject = action->together ? "the first piece" : "each piece";
    if (action->aimed)
        prose_append(text, "; %s starts %s from the west edge and %s from the south", subject,
                     action->aim[0].words.text, action->aim[1].words.text);
    else if (action->centred)
        prose_append(text, "; %s starts at %s", subject,
                     action->each_cell || action->placing.in ? "the centre of that ground" : "the table’s centre");
    if (action->drifts)
        add_drift(text, action, " and moves");
}

char *explain_action(const Action *action, bool order)
{
    static const char *const HANDS[] = {"by the first force", "by the second force", "by the players in turn"};
    if (action->say)
        return g_strdup(action->say);
    GString *text = g_string_new("");
    g_autofree char *count = action->count ? explain_term(action->count) : NULL;
    if (!action->place) {
        prose_append(text, "slide %s of the %s%spieces, ", count ? count : "all", action->moved ? action->moved : "",
                     action->moved ? " " : "");
        add_drift(text, action, "each");
        return g_string_free(text, FALSE);
    }
    g_autofree char *placing = explain_placing(&action->placing);
    if (action->each_player)
        g_string_append(text, "for each player, ");
    if (action->each_cell)
        prose_append(text, "in %s%s, ", action->cells.name ? "each " : "",
                     action->cells.name ? action->cells.name : action->cells.words);
    add_pieces(text, action, count, order);
    if (*placing)
        prose_append(text, order ? ", %s" : " (%s)", placing);
    if (action->beside)
        prose_append(text, order ? ", beside %s" : " (beside %s)", action->beside);
    if (action->together)
        g_string_append(text, order ? ", close together" : " (close together)");
    if (action->turned)
        prose_append(text, order ? ", turned to %g°" : " (turned to %g°)", action->angle_deg);
    add_start(text, action);
    if (action->hand != HAND_NONE)
        prose_append(text, ", %s", HANDS[action->hand]);
    if (action->spends)
        add_costs(text, action);
    return g_string_free(text, FALSE);
}

char *explain_term(const Term *term)
{
    switch (term->kind) {
    case TERM_LOOKUP:
        return explain_lookup(term->lookup);
    case TERM_ACTION: {
        g_autofree char *words = explain_action(term->action, false);
        return term->action->name ? prose("%s: %s", term->action->name, words) : g_steal_pointer(&words);
    }
    case TERM_TERRAIN:
        return g_strdup(terrain_word(term->style ? term->style : term->terrain));
    case TERM_REGION:
        return method_region_name(&term->region);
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
