/* Keys that are well formed, but have nothing to act on. Those that the dice may yet give a use are left to the run.
 * Most are warnings, since the method is sound without them. */
#include "method/reader.h"

void warn_of_idle_key(const MethodReader *reader, const Node *entry, const char *key, const char *why)
{
    const Node *node = node_get(entry, key);
    if (node)
        report_warning(reader->report, node->key_span, "`%s` does nothing here: %s", key, why);
}

/* `seen` has the tables that have been gone through. */
static void add_results(const Rules *rules, const Term *term, bool *seen, Kinds *kinds)
{
    FOR_EACH (const Term, part, term->all)
        add_results(rules, part, seen, kinds);
    if (term->kind == TERM_TERRAIN)
        kinds->of[kinds_index(rules, term->terrain)] = true;
    if (term->action && term->action->place)
        add_results(rules, term->action->place, seen, kinds);
    if (term->kind != TERM_LOOKUP || seen[term->lookup->index])
        return;
    seen[term->lookup->index] = true;
    FOR_EACH_IN (const LookupRow, row, term->lookup->rows)
        add_results(rules, row->result, seen, kinds);
}

static bool has_any(const Rules *rules, const Kinds *kinds, Traits traits)
{
    for (int i = 0; i < kinds_count(rules); i++)
        if (kinds->of[i] && terrain_has(kinds_at(rules, i), traits))
            return true;
    return false;
}

static bool any_can_slide(const Rules *rules, const Kinds *kinds)
{
    for (int i = 0; i < rules->terrain_count; i++) /* and so no ford or bridge */
        if (kinds->of[i] && !terrain_has(&rules->terrains[i], TRAIT_COASTAL))
            return true;
    return false;
}

/* `measured` is whether the entry has something besides its regions for `measure` to act on. */
static void check_placing(const MethodReader *reader, const Node *entry, const PlacingTerms *placing,
                          const Kinds *kinds, bool measured)
{
    if (placing->size && placing->size->size.outline && !has_any(reader->rules, kinds, TRAIT_AREA))
        read_refuse_keys(reader->report, entry, NAMES("outline"), "is for an area, such as a ruin or a wood");
    if (placing->size && placing->size->size.across && !has_any(reader->rules, kinds, ROUTED_TRAITS))
        read_fault(reader->report, placing->size->node, "`across` is for a river, stream, road, trail or coast");
    if (placing->middle && !placing->in && !placing->outside && !measured)
        warn_of_idle_key(reader, entry, "measure", "there is no region or gap to measure from");
}

static void check_step(const MethodReader *reader, const Term *term)
{
    const Action *action = term->action;
    g_autofree bool *seen = g_new0(bool, reader->method->lookups->len + 1);
    Kinds kinds = {0};
    if (action->placing.size && action->placing.size->kind == TERM_SIZE)
        add_results(reader->rules, term, seen, &kinds);
    check_placing(reader, term->node, &action->placing, &kinds, action->each_cell);
    if (action->neighbours.objectives)
        report_warning(reader->report, node_get(term->node, "beside")->span,
                       "nothing can lie `beside` objectives, which are laid last");
    if (!action->place && (action->moves.objectives || !any_can_slide(reader->rules, &action->moves)))
        report_warning(reader->report, node_get(term->node, "move")->key_span,
                       "this `move` is `of` something that cannot slide");
}

static void check_gap(const MethodReader *reader, const Rule *rule, const Demand *gap, bool has_players)
{
    if (gap->touch &&
        !(has_any(reader->rules, &gap->of, TRAIT_SOLID) && has_any(reader->rules, &gap->from, TRAIT_SOLID)))
        warn_of_idle_key(reader, rule->node, "touch", "it is for a gap between buildings or ruins");
    if (gap->enemy && !has_players)
        warn_of_idle_key(reader, rule->node, "from",
                         "there is no enemy, since no step says who lays with `by` or `each: player`");
}

/* Gaps and aims bear on what the scenario lays too, and a `collection` table may give any kind. */
static void check_subject(const MethodReader *reader, const Rule *rule)
{
    const Method *method = reader->method;
    bool bears = rule->of.unnamed || rule->of.objectives || rule->least.given;
    FOR_EACH_IN (const Demand, demand, method->demands)
        bears = bears || demand->clause == &rule->clause;
    FOR_EACH (const Lookup, lookup, method->lookups)
        bears = bears || lookup->kind == LOOKUP_COLLECTION;
    for (int i = 0; i < kinds_count(reader->rules); i++)
        bears = bears || (rule->of.of[i] && method_lays(method, kinds_at(reader->rules, i)));
    if (!bears)
        report_warning(reader->report, node_get(rule->node, "of")->span,
                       "this rule does nothing, since no step lays what it is `of`");
}

void report_idle_keys(const MethodReader *reader, const Node *tree)
{
    const Method *method = reader->method;
    bool has_players = false;
    FOR_EACH (const Term, term, method->terms) {
        if (term->kind != TERM_ACTION)
            continue;
        check_step(reader, term);
        has_players = has_players || term->action->each_player || term->action->hand != HAND_NONE;
    }
    FOR_EACH (const Rule, rule, method->rules) {
        check_placing(reader, rule->node, &rule->placing, &rule->of, rule->each_cell || node_get(rule->node, "gap"));
        check_subject(reader, rule);
        FOR_EACH_IN (const Demand, demand, method->demands)
            if (demand->kind == DEMAND_GAP && demand->clause == &rule->clause)
                check_gap(reader, rule, demand, has_players);
    }
    FOR_EACH_IN (const NamedRegion, named, reader->scope.regions)
        if (!named->used)
            report_warning(reader->report, named->node->key_span, "nothing uses the region `%s`",
                           node_typed_key(named->node));
    FOR_EACH_IN (const Setting, setting, method->settings) {
        const Node *input = node_get(node_get(tree, "inputs"), setting->key);
        if (!setting->used && !node_get(input, "hexes"))
            report_warning(reader->report, input->key_span, "nothing uses the input `%s`", setting->name);
    }
}
