/* Changes to a source map's bytes, in the style of the text round them. None loses a comment. Whether the result means
 * what was intended is for draft.c to check. */
#pragma once

#include "yaml/source_map.h"

typedef struct {
    Report *report; /* for a failure to write a value */
    const SourceMap *source_map;
    GArray *splices;
} Splicer;

Splicer splicer_new(Report *report, const SourceMap *source_map);
void splicer_clear(Splicer *splicer);

void splice_replace(Splicer *splicer, const Extent *old, const Node *value);

/* Adds the children of `more`, a list or a map as `collection` is, at its end. */
void splice_append(Splicer *splicer, const Extent *collection, const Node *more);

/* `gone` has a flag for each of its children. */
void splice_remove(Splicer *splicer, const Extent *collection, const bool *gone);

/* The text with the splices made. */
GBytes *splicer_finish(Splicer *splicer);
