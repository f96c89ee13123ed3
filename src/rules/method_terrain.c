/* The terrain that a method brings, and the built-in rules that it leaves behind. */
#include "rules/load.h"

#include "base/words.h"

static void forget(Node *map, const char *const *keys)
{
    for (; *keys; keys++)
        if (node_get(map, *keys))
            node_set(map, *keys, node_new(NODE_EMPTY, NOWHERE));
}

/* Another game has rules of its own for a wood, so ours must not be printed. */
static void forget_effects(const Rules *rules, const Node *terrains)
{
    FOR_EACH (Node, terrain, terrains->items) {
        if (!rules->chainmail) {
            forget(terrain, NAMES("movement", "charge", "effects", "ruling"));
            forget((Node *)node_get(terrain, "branch"), NAMES("movement", "charge", "effects"));
        }
        if (!rules->arid)
            forget(terrain, NAMES("desert"));
    }
}

/* A saved table's copy must give the same words, though it is no longer built in, and its keys are folded. */
static void spell_out(Node *terrain, bool is_new)
{
    const Node *name = node_get(terrain, "name");
    if (terrain->kind != NODE_MAP)
        return;
    if (!name && is_new && g_utf8_strlen(terrain->key, -1) <= LIMIT_NAME_CHARS) {
        g_autofree char *word = g_strdelimit(g_strdup(node_typed_key(terrain)), "-_", ' '),
                        *heading = words_capitalise(word);
        node_set_text(terrain, "name", heading);
        node_set_text(terrain, "word", word);
    } else if (name && node_is_built_in(name)) {
        g_autofree char *word = g_ascii_strdown(name->text, -1);
        node_set_text(terrain, "word", word);
    }
}

void rules_take_method(Rules *rules, Report *report, const Node *method)
{
    const Node *effects = node_get(method, "effects"), *given = node_get(method, "terrain");
    rules->chainmail = rules->arid = false;
    for (int i = 0; i < read_count(report, effects, 2); i++) {
        const int choice =
            read_choice(report, node_at(effects, i), "set of rules", NAMES("chainmail", "desert", "none"), 2);
        rules->chainmail |= choice == 0;
        rules->arid |= choice == 1;
    }
    Node *usual = (Node *)node_get(rules->tree, "terrain");
    forget_effects(rules, usual);
    forget_effects(rules, rules->settled);
    forget_effects(rules, node_get(rules->periods, "terrain"));

    rules->brought = node_new(NODE_MAP, NOWHERE);
    if (effects)
        node_set(rules->brought, "effects", node_copy(effects));
    Node *copies = node_set_map(rules->brought, "terrain");
    for (int i = 0, count = read_entry_count(report, given, LIMIT_TERRAINS); i < count; i++) {
        Node *terrain = node_append(copies, node_copy(given->items->pdata[i]));
        /* Unlike house rules, a method may amend settled country too, unless it gives the whole form. */
        const bool amends = terrain->kind == NODE_MAP && node_get(rules->settled, terrain->key) &&
                            !node_get(terrain, "like") && !node_get(terrain, "shape");
        spell_out(terrain, !amends && !node_get(usual, terrain->key));
        g_autoptr(Node) one = node_new(NODE_MAP, NOWHERE);
        node_append(one, node_copy(terrain));
        node_merge(amends ? rules->settled : usual, one);
    }
}
