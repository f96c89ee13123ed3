#include "scenario/write.h"

#include "scenario/keys.h"
#include "scenario/positions.h"

static void write_plain(Node *root, const Scenario *scenario, const Key *key)
{
    const void *field = key_field(key, scenario);
    const bool overrules = key->from_method && node_get(scenario->method_choice.tree, key->name);
    if (key_is_usual(key, field) && !key->always && !overrules)
        return;
    node_set(root, key->name,
             key->type == KEY_LENGTH ? node_new_text(length_exact(*(const double *)field, scenario->battle.units).text)
                                     : key_write(key, field));
}

/* Those that are written after this key; or for NULL, in their own places. */
static void write_keys(Node *root, const Scenario *scenario, const char *after)
{
    for (const Key *key = KEYS; key->name; key++) {
        if (g_strcmp0(key->after, after) != 0)
            continue;
        if (key->write)
            key->write(root, scenario);
        else if (key->type != KEY_IRREGULAR)
            write_plain(root, scenario, key);
        write_keys(root, scenario, key->name);
    }
}

Node *scenario_write(const Scenario *scenario)
{
    Node *root = node_new(NODE_MAP, NOWHERE);
    write_keys(root, scenario, NULL);
    return root;
}

Node *write_seed(const char *text)
{
    Node *seed = node_new_text(text);
    seed->literal = *text != '0' && g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, NULL, NULL);
    return seed;
}
