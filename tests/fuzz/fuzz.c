#include "fuzz.h"

#include "base/source.h"
#include "yaml/parse.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses the name. */

/* Linked in place of source_load, so that no input can make an entry open a file. */
const Source *__wrap_source_load(Report *report, const char *path, Span named_at);
const Source *__wrap_source_load(Report *report, const char *path, Span named_at)
{
    report_error(report, named_at, "cannot read `%s` while fuzzing", path);
    return NULL;
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

const Source *fuzz_source(Report *report, const char *name, const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    return source_decode(report, name, bytes);
}

Node *fuzz_map(Report *report, const uint8_t *data, size_t size)
{
    const Source *source = fuzz_source(report, "fuzz.yaml", data, size);
    g_autoptr(Node) tree = source ? tree_parse(report, source) : NULL;
    return tree && tree->kind == NODE_MAP ? g_steal_pointer(&tree) : NULL;
}

void fuzz_finish(Report *report)
{
    g_autofree char *text = report_render(report);
    if (!g_utf8_validate(text, -1, NULL))
        g_error("a message is not UTF-8");
    report_free(report);
}
