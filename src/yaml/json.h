/* JSON in and out of the same tree as YAML. JSON nodes have no line, so their faults are located by key path. */
#pragma once

#include "yaml/node.h"

/* NULL after an error. */
Node *tree_parse_json(Report *report, const Source *source);

/* The text just as `source` has it, with every key, number and text, for the caller. It must have parsed. */
char *json_source_text(const Source *source);

char *tree_to_json(const Node *root);
