/* A YAML file as it was typed, with the place in its bytes of every value and comment. */
#pragma once

#include "yaml/node.h"

/* Where one value stands. Offsets are into the typed text. */
typedef struct Extent Extent;
struct Extent {
    NodeKind kind; /* of an alias: NODE_TEXT */
    bool flow;     /* it has brackets or braces */
    char *anchor;  /* the name that it bears or is an alias of; or NULL */
    size_t start, end;
    char *key;    /* folded, when the parent is a map */
    size_t entry; /* where its key or its dash is; else `start` */
    size_t colon; /* just past the one that follows its key */
    Span span;
    GPtrArray *items; /* NULL unless it is a list or map */
    Extent *parent;
};

/* What `bare` has in place of the rest of a character, and of one that is never seen. */
#define UNSEEN '\1'

typedef struct {
    const char *typed;
    char *bare; /* byte for byte, with plain spaces and line ends, and with each comment as a `#` and then UNSEENs */
    const char *newline; /* the file's own */
    Extent *root;
} SourceMap;

/* The source must have parsed, must have `typed`, and must outlive the result. */
SourceMap source_map_new(const Source *source);
void source_map_clear(SourceMap *source_map);

/* The first byte from `at` on that is no space, line end or comment. */
size_t source_map_next_token(const SourceMap *source_map, size_t at);

/* The first from `at` on that is no space. */
size_t source_map_skip_spaces(const SourceMap *source_map, size_t at);

/* The end of the line that `at` is on, before the newline. */
size_t source_map_line_end(const SourceMap *source_map, size_t at);
