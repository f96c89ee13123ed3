/* YAML in and out. */
#pragma once

#include "base/source.h"
#include "yaml/node.h"

/* NULL after a syntax error or past a limit. Lesser faults, such as a repeated key, are reported and read past. */
Node *tree_parse(Report *report, const Source *source);

/* The path that `name` gives, relative to the file that holds `name`. */
char *tree_path_beside(const Node *name);

/* Reads that file. NULL after an error. */
Node *tree_load_beside(const Files *files, Report *report, const Node *name);

/* Parses a file compiled into the program. */
Node *tree_load_builtin(Report *report, const char *path);

/* A flag's value as a node, so that it is read and its faults are located just as in a file. */
Node *tree_from_flag(Report *report, const char *flag, const char *value);

/* Text is quoted wherever another reader would take it for a number, date or flag. NULL after an error. */
char *tree_to_yaml(Report *report, const Node *root);

/* The same on one line, in a form that may stand anywhere in a file. */
char *tree_to_flow(Report *report, const Node *value);

enum { YAML_LINE_CHARS = 110 }; /* at which written lines are wrapped */
