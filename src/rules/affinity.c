#include "rules/affinity.h"

#include "base/words.h"

static const char *const BOND_NAMES[] = {"near", "flank", "astride", "against", "before", "toward", NULL};

static void report_unknown_sort(const Rules *rules, Report *report, const Node *word)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < rules->terrain_count; i++)
        g_ptr_array_add(names, (void *)rules->terrains[i].id);
    for (int i = 0; i < SHAPE_COUNT + PAINTER_COUNT; i++)
        g_ptr_array_add(names, (void *)(i < SHAPE_COUNT ? SHAPE_NAMES[i] : PAINTER_NAMES[i - SHAPE_COUNT]));
    g_ptr_array_add(names, NULL);
    read_unknown(report, word, "terrain, shape or painter", (const char *const *)names->pdata);
}

/* A word stands for every terrain that has it as its name, its shape or its painter. */
static void read_sorts(const Rules *rules, Report *report, const Node *list, bool chosen[MOST_TERRAINS])
{
    for (int i = 0; i < read_count(report, list, MOST_TERRAINS); i++) {
        const Node *word = node_at(list, i);
        if (!read_text(report, word, NULL))
            continue;
        g_autofree char *folded = words_fold(word->text);
        const Terrain *named = word->span.source->built_in ? NULL : rules_find_terrain(rules, folded, WANT_ANY);
        const int shape = choice_find(word->text, SHAPE_NAMES), painter = choice_find(word->text, PAINTER_NAMES);
        if (!named && shape < 0 && painter < 0)
            report_unknown_sort(rules, report, word);
        for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++)
            chosen[rules_index(rules, terrain)] |=
                terrain == named || (int)terrain->shape == shape || (int)terrain->painter == painter;
    }
}

/* The one key that says how it lies; NULL after a fault. */
static const Node *read_bond(Report *report, const Node *node, Bond *bond)
{
    const Node *found = NULL;
    for (int i = 0; BOND_NAMES[i]; i++) {
        const Node *key = node_get(node, BOND_NAMES[i]);
        if (key && found) {
            diagnostic_hint(read_fault(report, key, "an affinity cannot have both `%s` and `%s`", found->key, key->key),
                            "give each an entry of its own");
            return NULL;
        }
        *bond = key ? (Bond)i : *bond;
        found = key ? key : found;
    }
    if (!found)
        read_fault(report, node,
                   "an affinity needs one of `near`, `flank`, `astride`, `against`, `before` and `toward`");
    return found;
}

void affinities_read(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "affinities");
    const int count = read_entry_count(report, map, MOST_AFFINITIES);
    for (int i = 0; i < count; i++) {
        const Node *node = map->items->pdata[i];
        if (read_says(node, "none|no|off") ||
            !read_map(report, node,
                      NAMES("of", "near", "flank", "astride", "against", "before", "toward", "hexes", "weight")))
            continue;
        Affinity affinity = {.weight = read_number(report, node_get(node, "weight"), (Range){0, 10}, 1)};
        const Node *target = read_bond(report, node, &affinity.bond), *hexes = node_get(node, "hexes");
        if (affinity.bond == BOND_TOWARD)
            read_choice(report, target, "`toward`", NAMES("hex"), 0);
        else
            read_sorts(rules, report, target, affinity.to);
        read_sorts(rules, report, node_get(node, "of"), affinity.of);
        for (int j = 0; j < rules->terrain_count && !node_get(node, "of"); j++)
            affinity.of[j] = true;
        affinity.hexes = hexes ? rules_read_hexes(rules, report, hexes) : G_MAXUINT64;
        g_array_append_val(rules->affinities, affinity);
    }
}

bool hex_brings(const Rules *rules, const Hex *hex, const Terrain *terrain)
{
    FOR_EACH_IN (const Step, step, rules->steps)
        FOR_EACH_IN (const Swap, swap, step->swaps)
            if (swap->in == terrain && step->hexes & hex_bit(rules, hex))
                return true;
    return false;
}
