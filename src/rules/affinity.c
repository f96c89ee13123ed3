/* How pieces lie together, so that a table reads as one piece of country. */
#include "rules/load.h"

#include "base/words.h"

static const char *const BOND_NAMES[] = {"near", "flank", "astride", "against", "before", "toward", NULL};

static void report_unknown_sort(const Rules *rules, Report *report, const Node *word)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < rules->terrain_count; i++)
        g_ptr_array_add(names, (void *)rules->terrains[i].id);
    for (int i = 0; i < (int)SHAPE_COUNT + PAINTER_COUNT; i++)
        g_ptr_array_add(names, (void *)(i < SHAPE_COUNT ? SHAPE_NAMES[i] : PAINTER_NAMES[i - SHAPE_COUNT]));
    g_ptr_array_add(names, NULL);
    read_unknown(report, word, "terrain, shape or painter", (const char *const *)names->pdata);
}

/* A word stands for every terrain that has it as its name, its shape or its painter. Our own words are never names, so
 * that a user's terrain called `water` does not catch them. */
static void read_sorts(const Rules *rules, Report *report, const Node *list, bool chosen[MOST_TERRAINS])
{
    for (int i = 0; i < read_count(report, list, MOST_TERRAINS); i++) {
        const Node *word = node_at(list, i);
        if (!read_text(report, word, NULL))
            continue;
        g_autofree char *folded = words_fold(word->text);
        const Terrain *named = node_is_built_in(word) ? NULL : rules_find_terrain(rules, folded, WANT_ANY);
        const int shape = choice_find(word->text, SHAPE_NAMES), painter = choice_find(word->text, PAINTER_NAMES);
        if (!named && shape < 0 && painter < 0)
            report_unknown_sort(rules, report, word);
        for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++)
            chosen[rules_index(rules, terrain)] |=
                !terrain_is_contour(terrain) &&
                (terrain == named || (int)terrain->shape == shape || (int)terrain->painter == painter);
    }
}

/* The one key that says how it lies; NULL after a fault. A user's takes the place of a built-in one. */
static const Node *read_bond(Report *report, const Node *node, Bond *bond)
{
    const Node *found = NULL;
    for (int i = 0; BOND_NAMES[i]; i++) {
        const Node *key = node_get(node, BOND_NAMES[i]);
        if (!key || read_says(key, "none") || (found && node_is_built_in(key)))
            continue;
        if (found && !node_is_built_in(found)) {
            diagnostic_hint(read_fault(report, key, "an affinity cannot have both `%s` and `%s`", found->key, key->key),
                            "give each an entry of its own");
            return NULL;
        }
        *bond = (Bond)i;
        found = key;
    }
    if (!found)
        read_fault(report, node,
                   "an affinity needs one of `near`, `flank`, `astride`, `against`, `before` and `toward`");
    return found;
}

static bool can_be_drawn(Bond bond, const Terrain *terrain)
{
    if (bond == BOND_BEFORE)
        return terrain_has(terrain, TRAIT_BOUGHT);
    if (bond == BOND_ASTRIDE && (!terrain->passable || terrain_has(terrain, TRAIT_SOLID)))
        return false;
    return bond == BOND_TOWARD || terrain_has(terrain, TRAIT_AREA);
}

static bool can_draw(Bond bond, const Terrain *terrain)
{
    return bond == BOND_ASTRIDE ? terrain_has(terrain, TRAIT_TRAFFIC)
                                : bond != BOND_FLANK || terrain_has(terrain, TRAIT_LINEAR);
}

/* Passes over the terrain that the bond cannot work on. Returns whether any is left. */
static bool narrow(const Rules *rules, Bond bond, bool (*suits)(Bond, const Terrain *), bool chosen[MOST_TERRAINS])
{
    bool any = false;
    for (int i = 0; i < rules->terrain_count; i++) {
        chosen[i] = chosen[i] && suits(bond, &rules->terrains[i]);
        any = any || chosen[i];
    }
    return any;
}

static Affinity read_affinity(const Rules *rules, Report *report, const Node *node)
{
    const int faults = report_error_count(report);
    Affinity affinity = {.weight = read_number(report, node_get(node, "weight"), (Range){0, 10}, 1)};
    const Node *target = read_bond(report, node, &affinity.bond), *of = node_get(node, "of"),
               *landscapes = node_get(node, "hexes");
    const Bond bond = affinity.bond;
    affinity.landscapes = landscapes ? rules_read_landscapes(rules, report, landscapes) : G_MAXUINT64;
    if (bond == BOND_TOWARD)
        read_choice(report, target, "`toward`", NAMES("hex"), 0);
    else
        read_sorts(rules, report, target, affinity.to);
    read_sorts(rules, report, of, affinity.of);
    for (int i = 0; i < rules->terrain_count && !of; i++)
        affinity.of[i] = true;

    const bool moves = narrow(rules, bond, can_be_drawn, affinity.of),
               draws = narrow(rules, bond, can_draw, affinity.to) || bond == BOND_TOWARD;
    if (report_error_count(report) > faults)
        return affinity;
    if (!moves && of && !node_is_built_in(of))
        report_warning(report, of->span, "this affinity does nothing: `%s` moves only %s", BOND_NAMES[bond],
                       bond == BOND_BEFORE    ? "sangars"
                       : bond == BOND_ASTRIDE ? "the areas that a road may cross"
                                              : "the areas in `of`, such as hills and woods");
    else if (!draws && !node_is_built_in(target))
        report_warning(report, target->span, "this affinity does nothing: `%s` names no %s", BOND_NAMES[bond],
                       bond == BOND_ASTRIDE ? "road"
                       : bond == BOND_FLANK ? "line"
                                            : "terrain");
    return affinity;
}

void affinities_read(Rules *rules, Report *report, int built_in)
{
    const Node *map = node_get(rules->tree, "affinities"), *spare = node_get(rules->periods, "affinities");
    const int count = read_entry_count(report, map, MOST_AFFINITIES);
    for (int i = 0; i < count; i++) {
        const Node *node = map->items->pdata[i];
        if (read_says(node, "none|no|off")) {
            if (i >= built_in && !node_get(spare, node->key))
                report_warning(report, node->key_span, "there is no affinity `%s` to switch off", node->key);
        } else if (read_map(
                       report, node,
                       NAMES("of", "near", "flank", "astride", "against", "before", "toward", "hexes", "weight"))) {
            const Affinity affinity = read_affinity(rules, report, node);
            g_array_append_val(rules->affinities, affinity);
        }
    }
    FOR_EACH (const Node, node, spare->items) {
        const Affinity affinity = read_affinity(rules, report, node);
        if (!node_get(map, node->key))
            g_array_append_val(rules->affinities, affinity);
    }
}
