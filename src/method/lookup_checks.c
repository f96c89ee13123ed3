/* Checks a method's tables: that each face has exactly one row, and that each table is used and comes to an end. */
#include "method/reader.h"

void lookup_check_faces(Report *report, const Lookup *lookup)
{
    enum { MOST_NAMED = 6 };
    const LookupRow *owners[MOST_FACES] = {0};
    FOR_EACH_IN (const LookupRow, row, lookup->rows) {
        const Node key = key_as_node(row->node);
        Diagnostic *fault = NULL;
        for (int face = 0; face < lookup->face_count; face++) {
            if (row->faces.has[face] && owners[face] && !fault) {
                fault = read_fault(report, &key, "two rows are for %s", face_name(lookup_dice(lookup), face).text);
                fault->first = owners[face]->node->key_span;
                diagnostic_hint(fault, "narrow one of them; or, if both should come, put one under `also`");
            }
            owners[face] = row->faces.has[face] ? row : owners[face];
        }
    }
    g_autoptr(GString) gaps = g_string_new("");
    for (int face = 0, count = 0; face < lookup->face_count; face++)
        if (!owners[face] && count++ <= MOST_NAMED)
            prose_list(gaps, ", ", "%s", count > MOST_NAMED ? "…" : face_name(lookup_dice(lookup), face).text);
    if (gaps->len)
        diagnostic_hint(read_fault(report, lookup->node, "this table has no row for %s", gaps->str),
                        "each needs exactly one; `other: nothing` serves all that are left");
}

const Lookup *lookup_find(const MethodReader *reader, const Node *node)
{
    FOR_EACH (const Lookup, lookup, reader->method->lookups)
        if (lookup->node == node)
            return lookup;
    return NULL;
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
    if (lookup_picked(lookup))
        return can_end(lookup_picked(lookup), ends);
    FOR_EACH_IN (const LookupRow, row, lookup->rows)
        if (!row->extra && can_end(row->result, ends))
            return true;
    return lookup->kind == LOOKUP_DECK || lookup->kind == LOOKUP_CARDS; /* they run out */
}

void lookups_check(MethodReader *reader)
{
    const GPtrArray *lookups = reader->method->lookups;
    FOR_EACH (const Node, node, node_children(reader->scope.tables))
        if (!lookup_find(reader, node))
            report_warning(reader->report, node->key_span, "no step uses the table `%s`", node_typed_key(node));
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
        if (!ends[i] && lookup->node->parent == reader->scope.tables) {
            diagnostic_hint(
                read_fault(reader->report, lookup->node, "the table `%s` leads to other tables for ever", lookup->name),
                "give it a row that ends in terrain, or in `nothing`");
            return;
        }
    }
}
