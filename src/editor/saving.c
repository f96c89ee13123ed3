/* The scenario's own file, in the host's folder. */
#include "editor/requests.h"

static bool may_use(const Editor *editor, Report *report, const char *name)
{
    const bool plain = g_regex_match_simple("^[^./\\\\[:cntrl:]][^/\\\\[:cntrl:]]*[.]ya?ml$", name,
                                            G_REGEX_CASELESS | G_REGEX_DOLLAR_ENDONLY, 0);
    if (!editor->folder.read)
        report_error(report, NOWHERE, "there is no folder here to keep files in");
    else if (!plain && g_strcmp0(name, editor->folder.start) != 0)
        diagnostic_hint(report_error(report, NOWHERE, "a scenario cannot be called `%s`", name),
                        "give a plain name that ends in `.yaml`, with no folder");
    return report_error_count(report) == 0;
}

json_t *saving_read(Editor *editor, Report *report, const char *name, const char *known)
{
    if (!may_use(editor, report, name))
        return NULL;
    g_autoptr(GBytes) bytes = editor->folder.read(editor->folder.context, report, name);
    g_autofree char *stamp = stamp_of(bytes);
    bool converted = false;
    g_autofree char *text =
        bytes && g_strcmp0(stamp, known) != 0 ? opening_text(editor, report, name, bytes, &converted) : NULL;
    if (report_error_count(report))
        return NULL;
    return json_pack("{ss ss ss* sb}", "name", name, "stamp", stamp, "text", text, "converted", converted);
}

json_t *saving_write(Editor *editor, Report *report, const json_t *request)
{
    const char *name = wire_text(request, "name", ""), *text = wire_text(request, "text", "");
    if (!may_use(editor, report, name) || !source_fits(report, name, strlen(text), LIMIT_FILE_BYTES, NOWHERE))
        return NULL;
    g_autoptr(GBytes) old = editor->folder.read(editor->folder.context, report, name),
                      bytes = g_bytes_new(text, strlen(text));
    g_autofree char *old_stamp = stamp_of(old), *stamp = stamp_of(bytes);
    if (report_error_count(report))
        return NULL;
    const bool unseen =
        old && !g_str_equal(old_stamp, wire_text(request, "stamp", "")) && !g_str_equal(old_stamp, stamp);
    if (unseen && !wire_flag(request, "replace"))
        return json_pack("{sb}", "clash", true);
    if (!editor->folder.write(editor->folder.context, report, name, bytes, unseen))
        return NULL;
    return json_pack("{sb ss}", "clash", false, "stamp", stamp);
}
