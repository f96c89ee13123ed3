/* Safe writing. A run makes all its files in memory and writes them together at the end, each under a temporary name
 * first, so that a fault or an interrupt leaves every earlier file whole. */
#pragma once

#include "base/report.h"

typedef struct Outbox Outbox;

Outbox *outbox_new(void);
void outbox_free(Outbox *outbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outbox, outbox_free)

/* Names a file that the run read, which must never be written over. */
void outbox_protect(Outbox *outbox, const char *path);

void outbox_add(Outbox *outbox, const char *path, GBytes *bytes);

/* As outbox_add, but a different file already there is kept as `PATH.bak`. */
void outbox_add_record(Outbox *outbox, const char *path, GBytes *bytes);

/* One page goes to `X.svg`; several go to `X-01.svg` and on. Pages left by a longer run are removed, but only if they
 * carry outbox_stamp(path) in their first kilobyte. Returns the names as a phrase for the user. */
char *outbox_add_pages(Outbox *outbox, const char *path, const GPtrArray *pages);
char *outbox_stamp(const char *path);

bool outbox_write(Outbox *outbox, Report *report);

bool same_file(const char *a, const char *b);

/* Whether it is a printer, pipe, terminal or the like, which keeps nothing. */
bool path_is_device(const char *path);

/* `path` without its extension. */
char *path_without_extension(const char *path);
