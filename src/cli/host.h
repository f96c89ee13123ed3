/* What the core needs from this machine: files, fonts, paper, the date and chance. */
#pragma once

#include "base/prose.h"
#include "cli/outbox.h"
#include "sandtable.h"

/* A core that reads the disk. Whatever it reads, the outbox will not write over. */
Sandtable *host_open(Outbox *outbox, bool quiet);

/* The bytes of a file, or of standard input for `-`: a Files.read, whose context is the Outbox. */
GBytes *host_read(void *outbox, Report *report, const char *path, size_t limit_bytes, Span named_at);

/* Seconds since 1970: SOURCE_DATE_EPOCH if it is set, so that a run can be repeated to the byte. */
gint64 host_now(void);

/* A seed of up to six digits that nobody chose. */
ShortText host_fresh_seed(void);
