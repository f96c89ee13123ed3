#include "editor/enclosures.h"

#include "editor/wire.h"

static GBytes *read_enclosed(void *context, Report *report, const char *path, size_t limit_bytes, Span named_at)
{
    const Enclosures *enclosures = context;
    if (json_object_get(enclosures->files, path))
        return wire_bytes(enclosures->files, path);
    if (enclosures->host.read)
        return enclosures->host.read(enclosures->host.context, report, path, limit_bytes, named_at);
    diagnostic_hint(report_error(report, named_at, "`%s` has not been opened here", path),
                    "open that file too, or drop it on the page");
    return NULL;
}

Files enclosures_files(Enclosures *enclosures)
{
    return (Files){read_enclosed, enclosures};
}
