/* The pieces that a club owns: `collection`. */
#include "scenario/readers.h"

#include "base/words.h"
#include "scenario/positions.h"
#include "scenario/read.h"
#include "yaml/parse.h"

enum { MOST_KINDS = 500 };

/* NULL after a fault, or with no terrain. */
static char *read_name_and_size(Report *report, const Node *entry, const Terrain *terrain, Units units, Point *size)
{
    const char *given = read_text(report, node_get(entry, "name"), "");
    double sides[2];
    if (!read_size(report, read_required(report, entry, "size"), units_mm(units), (Range){10, 3000}, sides) || !terrain)
        return NULL;
    *size = (Point){MAX(sides[0], sides[1]), MIN(sides[0], sides[1])};
    return *given ? words_one_line(given, G_MAXINT)
                  : prose("%s %s", length_size(size->x, size->y, units).text, terrain_word(terrain));
}

char *owned_read_name(Report *report, const Node *entry, const Terrain *terrain, Units units)
{
    return read_name_and_size(report, entry, terrain, units, &(Point){0, 0});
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

static void read_owned(Scenario *scenario, Report *report, const Node *entry, bool shared)
{
    if (!read_map(report, entry, NAMES("kind", "size", "count", "name")))
        return;
    const Units units = scenario->battle.units;
    const Node *kind = read_required(report, entry, "kind");
    const Terrain *terrain = rules_read_terrain(scenario->rules, report, kind, WANT_ANY);
    if (terrain && !terrain_has(terrain, TRAIT_AREA | TRAIT_LINEAR))
        read_fault(report, kind, "`%s` is not laid from pieces", terrain->id);
    const int count = read_whole(report, node_get(entry, "count"), (Range){0, 1000}, 1);
    Point size;
    g_autofree char *name = read_name_and_size(report, entry, terrain, units, &size);
    if (!name)
        return;
    if (shared)
        warn_if_bare(report, node_get(entry, "size"), units);
    Owned owned = {terrain, size.x, size.y, count, NULL, kind->span};
    owned.name = g_string_chunk_insert_const(scenario->texts, name);
    g_array_append_val(scenario->preferences.collection, owned);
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
    for (int i = 0; i < read_count(report, list, MOST_KINDS); i++)
        read_owned(scenario, report, node_at(list, i), file != NULL);
}
