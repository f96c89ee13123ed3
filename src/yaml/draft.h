/* Editing a YAML file's text. Every comment and every byte that an edit has no need to touch is kept.
 *
 * A path is keys and list indexes from 0, with dots between: `forces.1.name`. As for the readers, a lone value counts
 * as a list of one. Each edit takes the node that it is given. It is made whole or not at all: it is false after
 * reporting why not, and once the report has an error, no edit changes the text. */
#pragma once

#include "yaml/node.h"

typedef struct Draft Draft;

/* NULL after reporting a fault in the text. The draft is UTF-8, whatever the file was. */
Draft *draft_new(Report *report, const char *name, GBytes *text);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* Both belong to the draft, until its next edit. */
const char *draft_text(const Draft *draft);
const Node *draft_get(const Draft *draft, const char *path);

/* Makes any maps that are missing on the way. A NULL value removes the key or entry, if it is there. */
bool draft_set(Draft *draft, const char *path, Node *value);

/* As draft_set, but it touches only what differs, key by key and entry by entry. "" is the path of the whole file. It
 * may be half made when it fails. */
bool draft_update(Draft *draft, const char *path, Node *value);

/* Adds a list of entries, or a lone one, to the list at `path`, which it makes if need be. */
bool draft_append(Draft *draft, const char *path, Node *entries);

/* Removes entries from a list. `gone` has a flag for each. */
bool draft_remove(Draft *draft, const char *path, const bool *gone);
