/* Where a scenario's text comes from: a file, a saved table or an example. */
#include "editor/requests.h"

#include "api/making.h"
#include "editor/owning.h"

const char *const EXAMPLE_NAMES[] = {"new-battle",      "empty-table",
                                     "hastings",        "river-crossing",
                                     "mountain-pass",   "waterloo",
                                     "round-tops",      "normandy",
                                     "eylau",           "ruined-city",
                                     "jungle-patrol",   "ridge-country",
                                     "desert-outpost",  "harvest-raid",
                                     "stirling-bridge", "flodden",
                                     "landing",         "dune-sea",
                                     "border-raid",     "club-night",
                                     "desert-edge",     NULL};

static char *stand_alone(Sandtable *core, Report *report, const char *name, GBytes *bytes, bool held)
{
    g_autoptr(Job) job = sandtable_start(core, report, &(Options){0});
    return sandtable_load(job, name, bytes) ? standalone_text(job, held) : NULL;
}

char *opening_alone(Sandtable *core, Report *report, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return stand_alone(core, report, name, bytes, false);
}

char *opening_text(Editor *editor, Report *report, const char *name, GBytes *bytes, bool *converted)
{
    const Source *source = source_fits(report, name, g_bytes_get_size(bytes), LIMIT_SAVED_BYTES, NOWHERE)
                               ? source_decode(report, name, bytes)
                               : NULL;
    *converted = source && (source->saved_table || g_str_has_suffix(name, ".json"));
    if (*converted)
        return stand_alone(&editor->core, report, name, bytes, true);
    return source && source_fits(report, name, source->size_bytes, LIMIT_FILE_BYTES, NOWHERE) ? g_strdup(source->typed)
                                                                                              : NULL;
}

static GBytes *read_builtin(G_GNUC_UNUSED void *context, G_GNUC_UNUSED Report *report, const char *path,
                            G_GNUC_UNUSED size_t limit_bytes, G_GNUC_UNUSED Span named_at)
{
    const char *text = source_builtin(path);
    return g_bytes_new_static(text, strlen(text));
}

char *opening_example(Editor *editor, int index)
{
    Sandtable core = editor->core;
    core.host.files = (Files){read_builtin, NULL};
    g_autoptr(Report) unheard = report_new();
    const ShortText path = short_text("data/examples/%s.yaml", EXAMPLE_NAMES[index]);
    const char *text = source_builtin(path.text);
    return strstr(text, ".yaml") ? opening_alone(&core, unheard, path.text, text) : g_strdup(text);
}

/* NULL if it is unsaid. */
static Node *habit_of(const json_t *habits, const Board *last, const char *key)
{
    const char *chosen = wire_text(habits, key, NULL);
    if (chosen)
        return *chosen ? node_new_text(chosen) : NULL;
    return last ? node_copy(node_get(last->job->input.tree, key)) : NULL;
}

/* `table` is the size to give it, or NULL. */
static char *make_personal(Editor *editor, const char *text, const char *table, const Board *last, const json_t *habits)
{
    if (!last && json_array_size(editor->owned) + json_object_size(habits) == 0)
        return g_strdup(text);
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Board) plain = board_open(editor, text);
    if (!plain->table)
        return g_strdup(text);
    g_auto(Change) change = change_begin(unheard, plain);
    if (table)
        draft_set(change.draft, "table", node_new_text(table));
    for (const char *const *key = NAMES("paper", "thickness", "figures"); *key; key++)
        draft_set(change.draft, *key, habit_of(habits, last, *key));
    if (last)
        owning_inherit(&change, last);
    owning_join(&change);
    if (draft_get(change.draft, "collection"))
        draft_set(change.draft, "shortage", habit_of(habits, last, "shortage"));
    g_autoptr(Board) own = change_finish(&change);
    return g_strdup(own ? own->text : text);
}

char *opening_fresh(Editor *editor, int index, const Board *last, const json_t *habits)
{
    g_autofree char *text = opening_example(editor, index);
    const bool metric =
        g_str_equal(wire_text(habits, "units", last && last->table->battle.units == UNITS_CM ? "cm" : "in"), "cm");
    return make_personal(editor, text, metric ? METRIC_TABLE : NULL, last, habits);
}

char *opening_personal(Editor *editor, const char *text, const json_t *habits)
{
    return make_personal(editor, text, NULL, NULL, habits);
}
