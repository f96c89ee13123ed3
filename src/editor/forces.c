/* Changes to the list of forces. */
#include "editor/edits.h"

#include "base/words.h"
#include "scenario/read.h"

void forces_fix_names(Change *change)
{
    const Battle *battle = change_battle(change);
    const Node *typed = draft_get(change->draft, "forces");
    const bool landscapes_listed = node_count(draft_get(change->draft, "terrain")) > 1;
    Node *list = node_new(NODE_LIST, NOWHERE);
    for (int i = 0; i < battle->force_count; i++) {
        const bool keyed = i < node_count(typed) && node_at(typed, i)->kind == NODE_MAP;
        Node *entry = keyed ? node_append(list, node_copy(node_at(typed, i))) : node_append_map(list);
        entry->flow = true;
        if (!node_get(entry, "name"))
            node_set_text(entry, "name", battle->forces[i].name);
        if (landscapes_listed && !node_get(entry, "terrain"))
            node_set_text(entry, "terrain", battle->forces[i].landscape->id);
    }
    if (draft_update(change->draft, "forces", list) && landscapes_listed)
        draft_set(change->draft, "terrain", NULL);
}

void forces_set(Change *change, int force, const char *key, Node *value)
{
    forces_fix_names(change);
    draft_set(change->draft, short_text("forces.%d.%s", force, key).text, value);
    if (forces_overrule_terrain(draft_get(change->draft, "forces")))
        draft_set(change->draft, "terrain", NULL);
}

static bool is_taken(const Battle *battle, const char *name)
{
    for (int i = 0; i < battle->force_count; i++)
        if (words_match(battle->forces[i].name, name))
            return true;
    return false;
}

void forces_add(Change *change)
{
    static const char *const COLOURS[] = {"Red", "Blue", "Green", "Gold", "Black", "White", "Purple", "Orange", "Grey"};
    G_STATIC_ASSERT(G_N_ELEMENTS(COLOURS) > LIMIT_FORCES);
    const Battle *battle = change_battle(change);
    int colour = 0;
    while (is_taken(battle, COLOURS[colour]))
        colour++;
    Node *entry = node_new_flow();
    node_set_text(entry, "name", COLOURS[colour]);
    node_set_text(entry, "terrain", battle->forces[0].landscape->id);
    forces_fix_names(change);
    draft_append(change->draft, "forces", entry);
}

static bool names_force(const Node *node, const char *name)
{
    return node && node->text && words_match(node->text, name);
}

static void remove_entries_of(Change *change, const char *key, const char *name)
{
    const Node *list = draft_get(change->draft, key);
    g_autofree bool *gone = g_new(bool, (gsize)node_count(list) + 1);
    for (int i = 0; i < node_count(list); i++)
        gone[i] = names_force(node_get(node_at(list, i), "force"), name);
    change_remove(change, key, gone, NULL);
}

void forces_remove(Change *change, int force)
{
    const Battle *battle = change_battle(change);
    const char *name = battle->forces[force].name;
    for (int i = 0; i < LENGTH(change->entries); i++) {
        const Description *entry = change_peek(change, i);
        if (entry && entry->owner == force && terrain_has(entry->terrain, TRAIT_BOUGHT))
            change_drop(change, i);
        else if (entry && entry->owner == force)
            change_entry(change, i)->owner = -1;
        if (entry && entry->region_name == name)
            change_entry(change, i)->region_name = NULL;
    }
    remove_entries_of(change, "deployment", name);
    remove_entries_of(change, "objectives", name);
    remove_entries_of(change, "cards", name);
    forces_fix_names(change);
    draft_set(change->draft, short_text("forces.%d", force).text, NULL);
}

static void rename_within(Node *node, const char *old, const char *name)
{
    if (node->key && g_strv_contains(NAMES("force", "in"), node->key) && names_force(node, old)) {
        g_free(node->text);
        node->text = g_strdup(name);
        node->plain = false;
    }
    for (int i = 0; node->items && i < LENGTH(node->items); i++)
        rename_within(node->items->pdata[i], old, name);
}

/* A held table's story names a force in its headings, and before what it threw. */
static void rename_in_story(const Node *story, const char *old, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(old, -1),
                    *pattern = g_strconcat("(?<!\\w)", escaped, "(?=\u2069?(?:[:,’]|$))", NULL);
    g_autoptr(GRegex) mention = g_regex_new(pattern, 0, 0, NULL);
    for (int i = 0; i < node_count(story); i++) {
        FOR_EACH (Node, words, node_at(story, i)->items) {
            g_autofree char *before = words->text;
            words->text = g_regex_replace_literal(mention, before, -1, 0, name, 0, NULL);
            words->plain = false;
        }
    }
}

void forces_rename(Change *change, int force, const char *name)
{
    if (!*name) {
        report_error(change->report, NOWHERE, "a force needs a name");
        return;
    }
    forces_set(change, force, "name", node_new_text(name));
    for (const char *const *key = NAMES("features", "deployment", "objectives", "cards", "held"); *key; key++) {
        Node *list = node_copy(draft_get(change->draft, *key));
        if (!list)
            continue;
        rename_within(list, change_battle(change)->forces[force].name, name);
        rename_in_story(node_get(list, "story"), change_battle(change)->forces[force].name, name);
        draft_update(change->draft, *key, list);
    }
}
