/* What a run leaves on the disk. It makes all its files in memory and writes them together at the end, each under a
 * temporary name first, so that a fault or an interrupt leaves every earlier file whole. Runs that write to one folder
 * at once take turns.
 *
 * One rule decides what becomes of a file that is in the way. It is replaced or removed only if the user named it, or
 * if its checksum shows that we wrote it under that name; and never if it is a saved table that differs. Anything else
 * is set aside as `NAME.bak`. */
#pragma once

#include "sandtable.h"

typedef struct WriteQueue WriteQueue;

/* Who gave a file its name. */
typedef enum {
    NAMED_BY_PROGRAM,
    NAMED_BY_USER,
    NAMED_AS_RECORD, /* by the user, for a table or pins: whatever differs there is worth keeping */
    NAMED_AS_NEW,    /* by the user, for a file that must not exist yet */
} Naming;

WriteQueue *write_queue_new(void);
void write_queue_free(WriteQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WriteQueue, write_queue_free)

/* Names a file that the run read, which must never be written over. */
void write_queue_protect(WriteQueue *queue, const char *path);

void write_queue_add(WriteQueue *queue, const char *path, Naming naming, GBytes *bytes);

/* The NamedBytes that were made for this path. Other pages of an earlier run to it are removed. */
void write_queue_add_pages(WriteQueue *queue, const char *path, Naming naming, const GPtrArray *pages);

/* Leaves no pages under this path. */
void write_queue_withdraw_pages(WriteQueue *queue, const char *path);

/* Adds a line to `told` for what it removes or sets aside, even if it then fails. */
bool write_queue_flush(WriteQueue *queue, Report *report, GString *told);
