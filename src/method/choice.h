/* What `method` names: Chainmail's cards, nothing, a built-in method or a club's own. */
#pragma once

#include "table/battle.h"

typedef struct {
    MethodKind kind;
    Node *tree;    /* for METHOD_DATA, the method's keys, and under `with` its inputs; else NULL */
    bool built_in; /* and so its name is enough to write */
} MethodChoice;

/* The ids of the built-in methods that are data, from data/resources.xml. */
extern const char *const BUILT_IN_METHODS[];

/* The name of the file that a value of `method` gives; or NULL, as for a built-in one. */
const Node *method_choice_file(const Node *node);

/* If the scenario's `method` names a file, this puts the file's keys in its place. */
void method_choice_inline(const Files *files, Report *report, Node *scenario);

/* From the value of `method`, which may be NULL. It reads no file. */
MethodChoice method_choice_read(Report *report, const Node *node);
void method_choice_clear(MethodChoice *method_choice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MethodChoice, method_choice_clear)

/* The value of `method` that gives it again, with no file. */
Node *method_choice_write(const MethodChoice *method_choice);

/* The scenario's own value for a key; or else the method's, which may be NULL too. */
const Node *method_choice_default(const MethodChoice *method_choice, const Node *scenario, const char *key);
