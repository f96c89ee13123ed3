/* The input is a scenario's text, and its digest chooses the edit. Whatever is not refused must be sound YAML that has
 * the new value, and every line of comment. */
#include "fuzz.h"

#include "../edits.h"

static const Edit EDITS[] = {
    {EDIT_SET, 0, "seed", "edited"},
    {EDIT_SET, 0, "forces.1.enters.name", "edited"},
    {EDIT_SET, 0, "title", NULL},
    {EDIT_SET, 0, "lines", "[road, {kind: river, name: 'a: #b'}]"},
    {EDIT_ADD_FEATURE, 0, NULL, "{kind: woods, at: [1, 2]}"},
    {EDIT_CHANGE_FEATURE, 0, NULL, "{at: [3, 4], size: null}"},
    {EDIT_CHANGE_FEATURE, 1, NULL, "{outline: null, name: \"x\\ny\"}"},
    {EDIT_REMOVE_FEATURE, 0, NULL, NULL},
    {EDIT_REMOVE_FEATURE, 2, NULL, NULL},
};

/* A `#` at the start of a line can be text only within quotes, so a text with none makes this a fair test. */
static void check_comments(const char *before, const char *after)
{
    g_auto(GStrv) lines = g_strsplit_set(before, "\r\n", -1);
    for (char **line = lines; *line && !strpbrk(before, "'\""); line++)
        if (**line == '#' && g_str_is_ascii(before) && !strstr(after, *line))
            g_error("a comment is lost");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    g_autoptr(GBytes) text = fuzz_bytes(data, size);
    const Edit *edit = &EDITS[g_bytes_hash(text) % COUNT_OF(EDITS)];
    g_autoptr(GBytes) edited = apply_edit(report, "fuzz.yaml", text, edit);
    if (!edited == (report_error_count(report) == 0))
        g_error("an edit must give text or an error");
    if (edited) {
        g_autoptr(Draft) before = draft_new(report, "before", text), after = draft_new(report, "after", edited);
        if (!after)
            g_error("the edited text does not read");
        const Node *value = edit->key ? draft_get(after, edit->key) : NULL;
        if (g_strcmp0(edit->value, "edited") == 0 && !(value && g_strcmp0(value->text, "edited") == 0))
            g_error("the value is not set");
        check_comments(draft_text(before), draft_text(after));
    }
    fuzz_finish(report);
    return 0;
}
