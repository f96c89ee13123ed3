/* The pieces that a club owns: `collection`. */
#include "scenario/collection.h"

#include "base/words.h"
#include "scenario/positions.h"
#include "scenario/readers.h"
#include "yaml/parse.h"

enum { MOST_KINDS = 500 };

char *owned_usual_name(const Owned *owned, Units units)
{
    return prose("%s %s", length_size(owned->length_mm, owned->width_mm, units).text, terrain_word(owned->terrain));
}

bool owned_read(Report *report, const Node *entry, const Rules *rules, Units units, GStringChunk *texts, Owned *owned)
{
    if (!read_map(report, entry, NAMES("kind", "size", "count", "name", "id")))
        return false;
    const Node *kind = read_required(report, entry, "kind");
    const Terrain *terrain = rules_read_terrain(rules, report, kind, WANT_ANY);
    if (terrain && !terrain_can_be_owned(terrain))
        read_fault(report, kind, "`%s` is not laid from pieces", terrain->id);
    const int count = read_whole(report, node_get(entry, "count"), (Range){0, 1000}, 1);
    const char *given = read_text(report, node_get(entry, "name"), ""),
               *id = read_text(report, node_get(entry, "id"), "");
    double sides[2];
    if (!read_size(report, read_required(report, entry, "size"), units_mm(units), (Range){10, 3000}, sides) || !terrain)
        return false;
    *owned = (Owned){terrain,
                     MAX(sides[0], sides[1]),
                     MIN(sides[0], sides[1]),
                     count,
                     NULL,
                     kind->span,
                     *id ? g_string_chunk_insert_const(texts, id) : NULL};
    g_autofree char *name = *given ? words_one_line(given, G_MAXINT) : owned_usual_name(owned, units);
    owned->name = g_string_chunk_insert_const(texts, name);
    return true;
}

/* A file serves many tables, and a bare size would be inches on one and centimetres on another. */
static void warn_if_bare(Report *report, const Node *size, Units units)
{
    Measure sides[2];
    if (read_sides(report, size, sides) && sides[0].unit_mm == 0)
        diagnostic_hint(report_warning(report, size->span,
                                       "this size has no unit, so it is taken to be in %s, as this table is",
                                       units == UNITS_CM ? "centimetres" : "inches"),
                        "write `%gx%gin` or `%gx%gcm`, and it will be the same on every table", sides[0].value,
                        sides[1].value, sides[0].value, sides[1].value);
}

void read_collection(Scenario *scenario, Report *report, const Node *node)
{
    if (!node)
        return;
    scenario->preferences.collection = g_array_new(FALSE, FALSE, sizeof(Owned));
    g_autoptr(Node) file = node->kind == NODE_TEXT ? tree_load_beside(scenario->files, report, node) : NULL;
    const Node *list = node->kind == NODE_TEXT ? file : node;
    /* A shared file is the list itself, or has it under `collection`. */
    if (file && node_get(file, "collection") && read_map(report, file, NAMES("collection")))
        list = node_get(file, "collection");
    for (int i = 0; i < read_count(report, list, MOST_KINDS); i++) {
        Owned owned;
        if (!owned_read(report, node_at(list, i), scenario->rules, scenario->battle.units, scenario->texts, &owned))
            continue;
        if (file)
            warn_if_bare(report, node_get(node_at(list, i), "size"), scenario->battle.units);
        g_array_append_val(scenario->preferences.collection, owned);
    }
}
