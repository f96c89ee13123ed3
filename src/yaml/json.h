/* JSON in and out of the same tree as YAML. JSON nodes have no line, so their faults are located by key path. */
#pragma once

#include "yaml/node.h"

/* NULL after an error. */
Node *tree_parse_json(Report *report, const Source *source);

/* Gives a tree that was made from `source` all that reading it passed over: keys that it lacks, at any depth, and each
 * text exactly as it was given. The source must be one that has parsed. */
void tree_restore_json(Node *tree, const Source *source);

char *tree_to_json(const Node *root);
