/* One call of sandtable_make, and the ways in which a product hands over its files. */
#pragma once

#include "api/job.h"
#include "render/document.h"

typedef struct {
    Job *job;
    Format format;
    const char *name;
    const Table *table; /* the job's, for a product that shows it; or NULL */
    Output *output;
} Making;

Output *output_new(void);

/* Adds these GBytes under the name, numbered if there are several. */
void making_add_files(const Making *making, const GPtrArray *files);
void making_add_text(const Making *making, const char *text);
void making_add_json(const Making *making, const Node *root);

/* A document on the input's paper. NULL after an error. */
Document *making_open_any_paper(const Making *making, const char *title);

/* Pages other than cards need paper of some size. False, with a diagnostic, if the input's is smaller. */
bool making_check_paper(const Making *making, Severity severity);

/* A document for such pages. NULL after an error. */
Document *making_open(const Making *making, const char *title);

/* Finishes the document, adds its files and says what they hold. `table` gives the seed, and may be NULL. */
void making_close(const Making *making, Document *document, const Table *table);

/* Ends the phrase of contents with the table's seed, unless it is NULL. */
void making_tell_seed(const Making *making, const Table *table);
