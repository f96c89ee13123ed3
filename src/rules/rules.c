/* Questions about the rules. load.c reads them. */
#include "rules/rules.h"

#include "base/words.h"

static bool is_called(const char *folded, const char *name, const Node *aliases)
{
    for (int i = -1; i < node_count(aliases); i++) {
        const char *other = i < 0 ? name : node_at(aliases, i)->text;
        g_autofree char *other_folded = words_fold(other ? other : "");
        if (g_str_equal(folded, other_folded))
            return true;
    }
    return false;
}

static bool is_wanted(const Terrain *terrain, Want want)
{
    return want == WANT_ANY || want == WANT_FEATURE || (want == WANT_LINE ? terrain->line : terrain_is_card(terrain));
}

const Terrain *rules_find_terrain(const Rules *rules, const char *folded, Want want)
{
    const Terrain *end = rules->terrains + rules->terrain_count;
    for (const Terrain *terrain = rules->terrains; terrain < end; terrain++)
        if (is_wanted(terrain, want) && g_str_equal(folded, terrain->id))
            return terrain;
    for (const Terrain *terrain = rules->terrains; terrain < end; terrain++)
        if (is_wanted(terrain, want) &&
            (is_called(folded, terrain->text.name, terrain->aliases) || node_get(terrain->styles, folded)))
            return terrain;
    return NULL;
}

const Terrain *rules_find_style(const Rules *rules, const Terrain *terrain, const char *word)
{
    FOR_EACH (const Terrain, style, rules->styles)
        if (terrain && word && style->id == terrain->id && words_match(style->style, word))
            return style;
    return NULL;
}

const Terrain *rules_read_terrain(const Rules *rules, Report *report, const Node *node, Want want)
{
    if (!read_text(report, node, NULL))
        return NULL;
    g_autofree char *folded = words_fold(node->text), *plain = words_fold_plain(node->text);
    const Terrain *found = rules_find_terrain(rules, folded, want);
    found = found ? found : rules_find_terrain(rules, plain, want);
    if (found)
        return found;
    g_autofree const char **names = g_new0(const char *, MOST_TERRAINS + rules->styles->len + 3);
    int count = 0;
    for (int i = 0; i < rules->terrain_count; i++)
        if (is_wanted(&rules->terrains[i], want) && (want != WANT_STAR || rules->terrains[i].star))
            names[count++] = rules->terrains[i].id;
    for (int i = 0; want == WANT_FEATURE && i < LENGTH(rules->styles); i++)
        names[count++] = terrain_kind(rules->styles->pdata[i]);
    for (int i = 0; want == WANT_FEATURE && CROSSING_NAMES[i]; i++)
        names[count++] = CROSSING_NAMES[i];
    read_unknown(report, node,
                 want == WANT_ANY || want == WANT_FEATURE ? "terrain"
                 : want == WANT_LINE                      ? "line"
                                                          : "card",
                 names);
    return NULL;
}

const Landscape *rules_find_landscape(const Rules *rules, const char *folded)
{
    for (int i = 0; i < rules->landscape_count; i++)
        if (g_str_equal(folded, rules->landscapes[i].id))
            return &rules->landscapes[i];
    for (int i = 0; i < rules->landscape_count; i++)
        if (is_called(folded, rules->landscapes[i].name, rules->landscapes[i].aliases))
            return &rules->landscapes[i];
    return NULL;
}

const Landscape *rules_read_landscape(const Rules *rules, Report *report, const Node *node)
{
    if (!read_text(report, node, NULL))
        return NULL;
    g_autofree char *folded = words_fold(node->text), *plain = words_fold_plain(node->text);
    const Landscape *found = rules_find_landscape(rules, folded);
    found = found ? found : rules_find_landscape(rules, plain);
    if (found)
        return found;
    const char *names[MOST_LANDSCAPES + 1] = {0};
    for (int i = 0; i < rules->landscape_count; i++)
        names[i] = rules->landscapes[i].id;
    Diagnostic *fault = read_unknown(report, node, "terrain", names);
    const Terrain *line = rules_find_terrain(rules, folded, WANT_LINE);
    if (line)
        diagnostic_hint(fault, "name the hex's main terrain here, and add `lines: [%s]`", line->id);
    else if (strchr(node->text, ','))
        diagnostic_hint(fault, "give each force a `terrain` of its own, under `forces`");
    return NULL;
}

guint64 rules_read_landscapes(const Rules *rules, Report *report, const Node *list)
{
    guint64 bits = 0;
    for (int i = 0; i < read_count(report, list, MOST_LANDSCAPES); i++) {
        const Node *word = node_at(list, i);
        const Landscape *landscape = rules_read_landscape(rules, report, word);
        const bool displaced = landscape && !landscape->of_periods && node_is_built_in(word) &&
                               node_get(node_get(rules->periods, "hexes"), word->text);
        bits |= landscape && !displaced ? landscape_bit(rules, landscape) : 0;
    }
    return bits;
}

Deck rules_read_deck(const Rules *rules, Report *report, const Node *node)
{
    Deck deck = {0};
    if (!read_map(report, node, NULL))
        return deck;
    for (int i = 0; i < MIN(LENGTH(node->items), 2 * MOST_TERRAINS); i++) {
        const Node *entry = node->items->pdata[i];
        const Node name = {
            .kind = NODE_TEXT, .text = entry->key, .key = entry->key, .parent = entry->parent, .span = entry->key_span};
        const Terrain *terrain = rules_read_terrain(rules, report, &name, WANT_CARD);
        const int count = read_whole(report, entry, (Range){0, LIMIT_CARDS}, 0);
        if (terrain)
            deck.of[rules_index(rules, terrain)] = count;
    }
    if (deck_size(&deck) <= LIMIT_CARDS)
        return deck;
    read_fault(report, node, "this deck has %d cards, past the limit of %d", deck_size(&deck), LIMIT_CARDS);
    return (Deck){0};
}

const Terrain *rules_find_card(const Rules *rules, const char *id)
{
    const Terrain *card = rules_find_terrain(rules, id, WANT_CARD);
    return card && g_str_equal(card->id, id) ? card : NULL;
}

const Terrain *rules_find_trait(const Rules *rules, Trait trait)
{
    for (int i = 0; i < rules->terrain_count; i++)
        if (terrain_has(&rules->terrains[i], trait))
            return &rules->terrains[i];
    return NULL;
}

bool landscape_brings(const Rules *rules, const Landscape *landscape, const Terrain *terrain)
{
    FOR_EACH_IN (const Step, step, rules->steps)
        FOR_EACH_IN (const Swap, swap, step->swaps)
            if (swap->in == terrain && step->landscapes & landscape_bit(rules, landscape))
                return true;
    return landscape->lays.of[rules_index(rules, terrain)] > 0;
}

const Node *rules_text(const Rules *rules, const char *topic)
{
    return node_get(node_get(rules->tree, "texts"), topic);
}

int deck_size(const Deck *deck)
{
    int size = 0;
    for (int i = 0; i < MOST_TERRAINS; i++)
        size += deck->of[i];
    return size;
}

Deck deck_beyond(const Deck *deck, const Deck *other)
{
    Deck beyond;
    for (int i = 0; i < MOST_TERRAINS; i++)
        beyond.of[i] = MAX(0, deck->of[i] - other->of[i]);
    return beyond;
}

double deck_odds(const Deck *deck, int terrain_index, int draws)
{
    const int size = deck_size(deck), others = size - deck->of[terrain_index];
    double none = 1;
    for (int i = 0; i < MIN(draws, size); i++)
        none *= (double)MAX(0, others - i) / (size - i);
    return 1 - none;
}

GArray *turn_order(int force_count, int margin, int each, int deck_size)
{
    GArray *order = g_array_new(FALSE, TRUE, sizeof(int));
    const int share = each == ALL_CARDS ? deck_size : each;
    int drawn[LIMIT_FORCES] = {share > 0 ? MIN(MAX(margin, 1), deck_size) : 0};
    g_array_set_size(order, (guint)drawn[0]);
    for (int rank = 1, passes = 0; passes < force_count && LENGTH(order) < deck_size; rank = (rank + 1) % force_count) {
        passes = drawn[rank] < share ? 0 : passes + 1;
        if (drawn[rank]++ < share)
            g_array_append_val(order, rank);
    }
    return order;
}
