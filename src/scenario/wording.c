#include "scenario/wording.h"

#include "base/words.h"

/* "Battlefield: forest and hills", from the landscapes that the forces stand in. Without cards they shape nothing. */
static char *usual_title(const Scenario *scenario)
{
    const Node *title = node_get(scenario->method_choice.tree, "title");
    if (!battle_has_cards(&scenario->battle))
        return g_strdup(title && title->text ? title->text : "Battlefield");
    const char *names[LIMIT_FORCES + 1] = {0};
    for (int i = 0, count = 0; i < scenario->battle.force_count; i++)
        if (!g_strv_contains(names, scenario->battle.forces[i].landscape->name))
            names[count++] = scenario->battle.forces[i].landscape->name;
    g_autofree char *landscapes = prose_join(names, "and");
    return prose("Battlefield: %s", landscapes);
}

void default_title(Scenario *scenario, G_GNUC_UNUSED Report *report, G_GNUC_UNUSED const Node *value)
{
    if (*scenario->battle.title)
        return;
    g_autofree char *title = usual_title(scenario), *line = words_one_line(title, LIMIT_TITLE_CHARS - 1);
    scenario->battle.title = g_string_chunk_insert(scenario->texts, line);
}

void default_seed(Scenario *scenario, G_GNUC_UNUSED Report *report, G_GNUC_UNUSED const Node *value)
{
    if (!*scenario->battle.seed)
        scenario->battle.seed = "1";
}
