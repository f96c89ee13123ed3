/* Where a job's pages and text go. Pages called `X` and the saved table `X.table.json` are a pair, and are never left
 * to disagree without a word. */
#pragma once

#include "cli/job.h"
#include "render/document.h"

/* The index in `extensions` of the output's. Reports any other. */
int job_output_format(Job *job, const char *const *extensions);

/* job_read, having also checked the flags that every printing command has. */
bool job_read_for_print(Job *job);

/* NULL if there was a fault. Pages other than cards need paper of some size. */
Document *job_open(Job *job, const char *title, bool only_cards);

/* Finishes the document and queues its files. `table` may be NULL. */
void job_close(Job *job, Document *document, const Table *table);

/* The same for a pack, which may have no pages, and whose table is saved beside it. */
void job_close_pack(Job *job, Document *document);

/* Queues files for `-o`, or for a name in out/ with this extension. Returns their names as a phrase for the user. */
char *job_add_files(Job *job, const char *extension, const GPtrArray *files);

/* Sends text to `-o`, or else to standard output. A record is a saved table or pins. */
void job_emit(Job *job, const char *text, bool record);
