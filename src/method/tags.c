/* Sets of terrain, by name or by tag. */
#include "base/words.h"
#include "method/reader.h"

enum { TAG_ALL, TAG_AREAS, TAG_LINES, TAG_WATER, TAG_OBJECTIVES };
static const char *const TAG_NAMES[] = {"all|any|pieces", "areas", "lines", "water", "objectives", NULL};

static void add_tag(const Rules *rules, int tag, Kinds *kinds)
{
    for (int i = 0; i < rules->terrain_count; i++) {
        const Terrain *terrain = &rules->terrains[i];
        kinds->of[i] |= !terrain_is_contour(terrain) && (tag == TAG_ALL || (tag == TAG_WATER && terrain->water) ||
                                                         tag == (method_routes(terrain) ? TAG_LINES : TAG_AREAS));
    }
    kinds->objectives |= tag == TAG_OBJECTIVES;
    kinds->unnamed |= tag == TAG_ALL;
}

void report_unknown_kind(const MethodReader *reader, const Node *node, const char *what, const Node *map,
                         const char *const *words)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const Node, entry, node_children(map))
        g_ptr_array_add(names, g_strdup(entry->key));
    for (int i = 0; words[i]; i++)
        g_ptr_array_add(names, g_strdup(choice_name(words, i).text));
    for (int i = 0; i < kinds_count(reader->rules); i++)
        if (!terrain_is_contour(kinds_at(reader->rules, i)))
            g_ptr_array_add(names, g_strdup(kinds_at(reader->rules, i)->id));
    g_ptr_array_add(names, NULL);
    read_unknown(reader->report, node, what, (const char *const *)names->pdata);
}

/* A tag's own list names only terrain and the built-in tags, so tags cannot run in a circle. */
static void add_kinds(const MethodReader *reader, const Node *list, bool in_tag, Kinds *kinds)
{
    const Rules *rules = reader->rules;
    for (int i = 0; i < read_count(reader->report, list, MOST_TERRAINS); i++) {
        const Node *node = node_at(list, i);
        if (!read_text(reader->report, node, NULL))
            continue;
        g_autofree char *folded = words_fold_plain(node->text);
        const Node *own = in_tag ? NULL : node_get(reader->tags, folded);
        const Terrain *terrain = kinds_find(rules, folded);
        const int tag = choice_find(folded, TAG_NAMES);
        if (own)
            add_kinds(reader, own, true, kinds);
        else if (terrain)
            kinds->of[kinds_index(rules, terrain)] = true;
        else if (tag >= 0)
            add_tag(rules, tag, kinds);
        else
            report_unknown_kind(reader, node, "terrain or tag", reader->tags, TAG_NAMES);
    }
}

Kinds kinds_read(const MethodReader *reader, const Node *list)
{
    Kinds kinds = {0};
    if (list)
        add_kinds(reader, list, false, &kinds);
    else
        add_tag(reader->rules, TAG_ALL, &kinds);
    return kinds;
}
