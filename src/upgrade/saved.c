/* Saved tables of earlier formats (docs/saved-table.md). Every one that was ever released must keep opening. */
#include "upgrade/upgrade.h"

#include "table/saved.h"

/* The keys that each format brought in. Users may add keys of their own, so in an earlier file these are theirs.
 * Those of `owned` are not here, as no release opened a file that had others there. */
static const struct {
    int format;
    const char *list; /* whose entries have them; NULL for the root */
    const char *const *keys;
} NEW_KEYS[] = {
    {2, NULL, NAMES("method", "procedure", "symmetry", "thickness", "figures", "zones", "objectives", "entries")},
    {2, "features", NAMES("name", "upon", "along", "twin")},
    {2, "crossings", NAMES("name")},
    {2, "unplaced", NAMES("kind")},

    {3, NULL, NAMES("relief", "facing", "season", "credits", "country", "briefing", "marks", "print")},
    {3, "forces", NAMES("orders", "units", "hex", "known-to")},
    {3, "features", NAMES("known-to", "label", "style")},
    {3, "crossings", NAMES("known-to", "label")},
    {3, "unplaced", NAMES("known-to", "taken-off")},
    {3, "zones", NAMES("known-to")},
    {3, "objectives", NAMES("known-to")},
    {3, "entries", NAMES("known-to")},
};

static void drop_keys(Node *root, const char *list, const char *const *keys)
{
    const Node *maps = list ? node_get(root, list) : root;
    for (int i = 0; i < node_count(maps); i++)
        for (const char *const *key = keys; *key; key++)
            node_unset((Node *)node_at(maps, i), *key);
}

static void lift_format_1(Node *root)
{
    /* Version 1.1 wrote this format too, with `entry` where the scenario had `features`. Version 1.0 had neither. */
    if (!node_get(node_get(root, "scenario"), "features")) {
        drop_keys(root, "features", NAMES("entry"));
        drop_keys(root, "crossings", NAMES("entry"));
    }
    node_set_text(root, "method", "chainmail");
    node_set_list(root, "zones");
    node_set_list(root, "objectives");
    node_set_list(root, "entries");
}

static void lift_format_2(Node *root)
{
    const Node *unplaced = node_get(root, "unplaced");
    for (int i = 0; i < node_count(unplaced); i++) {
        const Node *reason = node_get(node_at(unplaced, i), "reason");
        if (reason && g_strcmp0(reason->text, "the players took it off the table") == 0)
            node_set_flag((Node *)node_at(unplaced, i), "taken-off", true);
    }
    /* The table itself opens even if its scenario is broken. */
    g_autoptr(Report) unheard = report_new();
    upgrade_pins(unheard, (Node *)node_get(root, "scenario"), true);
}

bool upgrade_saved(Report *report, Node *root)
{
    const Node *said = node_get(root, "format");
    const double format = read_number(report, said, (Range){1, HUGE_VAL}, 0);
    if (!said)
        report_error(report, root->span, "this saved table is damaged, or is some other JSON: it has no `format`");
    else if (format > SAVED_FORMAT)
        diagnostic_hint(
            report_error(report, root->span, "this table was made by a newer version of sandtable (format %g)", format),
            "upgrade sandtable: this one reads up to format %d", SAVED_FORMAT);
    if (format == 0 || format > SAVED_FORMAT)
        return false;
    for (int i = 0; i < COUNT_OF(NEW_KEYS); i++)
        if (format < NEW_KEYS[i].format)
            drop_keys(root, NEW_KEYS[i].list, NEW_KEYS[i].keys);
    if (format < 2)
        lift_format_1(root);
    if (format < 3)
        lift_format_2(root);
    node_set_number(root, "format", SAVED_FORMAT);
    return true;
}
