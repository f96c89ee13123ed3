/* Pins as earlier versions wrote them: under `pinned`, in full and in millimetres, by version 1.0; and by the editor of
 * version 1.1, which kept a method's dice in check with entries for the pieces that it had never rolled. */
#include "upgrade/upgrade.h"

#include "table/record.h"

static void copy_key(Node *entry, const char *key, const Node *value)
{
    if (value)
        node_set(entry, key, node_copy(value));
}

/* What it stood for becomes the entry's own keys, and the rest is a feature as a saved table has it. */
static Node *lift_pinned(Report *report, const Node *old)
{
    const Node *card = node_get(old, "card"), *draw = node_get(old, "draw"), *line = node_get(old, "line");
    Node *entry = node_new(NODE_MAP, old->span);
    copy_key(entry, "kind", node_get(old, "kind"));
    copy_key(entry, "force", card ? read_required(report, card, "force") : node_get(old, "force"));
    if (card) {
        node_set(entry, "card",
                 draw ? node_new_number(read_whole(report, draw, (Range){0, LIMIT_CARDS}, 0) + 1)
                      : node_new_flag(true));
        node_set_flag(entry, "reserved", true);
    } else if (line) {
        node_set_number(entry, "line", read_whole(report, line, (Range){0, 1000}, 0) + 1);
    } else {
        node_set_flag(entry, "counted", true);
    }
    Node *saved = node_set(entry, "saved", node_copy(old));
    for (const char *const *key = NAMES("card", "draw", "line"); *key; key++)
        node_unset(saved, *key);
    return entry;
}

static bool was_never_rolled(const Node *entry)
{
    return node_get(entry, "left-out") &&
           g_strcmp0(node_get(entry, "left-out")->text, "it was not part of the roll") == 0;
}

/* Its method had come to throw for another table than the one that its pins give. So it is held, with no story. */
static void hold_untold(Node *scenario)
{
    Node *held = node_set_map(scenario, "held"),
         *paragraph = node_append(node_set_list(held, "story"), node_new(NODE_LIST, NOWHERE));
    copy_key(held, "seed", node_get(scenario, "seed"));
    copy_key(held, "method", node_get(scenario, "method"));
    node_append(paragraph, node_new_text(UNTOLD_HEADING));
    node_append(paragraph, node_new_text(UNTOLD_STORY "."));
}

static bool is_old(const Node *scenario)
{
    const Node *features = node_get(scenario, "features");
    bool old = false;
    for (int i = 0; scenario && scenario->kind == NODE_MAP && i < LENGTH(scenario->items); i++) /* it may be empty */
        old = old || g_str_equal(((const Node *)scenario->items->pdata[i])->key, "pinned");
    for (int i = 0; i < node_count(features); i++)
        old = old || was_never_rolled(node_at(features, i));
    return old;
}

static void append_lifted(Report *report, const Node *scenario, Node *list)
{
    const Node *pinned = node_get(scenario, "pinned");
    for (int i = 0; i < read_count(report, pinned, LIMIT_CARDS); i++)
        if (read_map(report, node_at(pinned, i),
                     NAMES("kind", "card", "draw", "line", "force", "piece", "mark", "angle", "art", "branch", "shrunk",
                           "make", "owned", "outline", "width", "path", "shore", "layers")))
            node_append(list, lift_pinned(report, node_at(pinned, i)));
}

void upgrade_pins(Report *report, Node *scenario, bool last)
{
    if (!is_old(scenario))
        return;
    const Node *features = node_get(scenario, "features");
    Node *list = node_new(NODE_LIST, features ? features->span : scenario->span);
    if (!last)
        append_lifted(report, scenario, list);
    for (int i = 0; i < node_count(features); i++) {
        Node *entry = node_append(list, node_copy(node_at(features, i)));
        if (!was_never_rolled(entry))
            continue;
        /* It keeps its index, and asks for nothing until the next roll removes it. */
        node_unset(entry, "left-out");
        node_unset(entry, "counted");
        node_set_number(entry, "count", 0);
        hold_untold(scenario);
    }
    if (last)
        append_lifted(report, scenario, list);
    node_set(scenario, "features", list);
    node_unset(scenario, "pinned");
}

Draft *upgrade_draft(Draft *draft)
{
    if (!draft || !is_old(draft_get(draft, "")))
        return draft;
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) root = node_copy(draft_get(draft, ""));
    upgrade_pins(unheard, root, false);
    for (const char *const *key = NAMES("pinned", "features", "held"); *key; key++)
        draft_set(draft, *key, node_copy(node_get(root, *key)));
    return draft;
}
