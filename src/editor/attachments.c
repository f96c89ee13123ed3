#include "editor/attachments.h"

#include "editor/wire.h"

static GBytes *read_enclosed(void *context, Report *report, const char *path, size_t limit_bytes, Span named_at)
{
    const Attachments *attachments = context;
    if (json_object_get(attachments->files, path))
        return wire_bytes(attachments->files, path);
    if (attachments->host.read)
        return attachments->host.read(attachments->host.context, report, path, limit_bytes, named_at);
    diagnostic_hint(report_error(report, named_at, "`%s` has not been opened here", path),
                    "open that file too, or drop it on the page");
    return NULL;
}

Files attachments_files(Attachments *attachments)
{
    return (Files){read_enclosed, attachments};
}
