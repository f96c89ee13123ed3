/* A seed keeps its table, and version 1.0 read each wide space (U+3000) in a YAML file as a plain one. */
#include "upgrade/upgrade.h"

void upgrade_seed(Node *scenario)
{
    Node *seed = (Node *)node_get(scenario, "seed");
    if (!seed || !seed->text || strstr(seed->span.source->text, "\\u3000"))
        return;
    GString *text = g_string_new(seed->text);
    g_string_replace(text, "\u3000", " ", 0);
    g_free(seed->text);
    seed->text = g_string_free(text, FALSE);
}
