/* What `method` names: Chainmail's cards, nothing, a built-in method or a club's own. */
#pragma once

#include "table/battle.h"

typedef struct {
    MethodKind kind;
    Node *tree;    /* for METHOD_DATA, the method's keys, and under `with` its inputs; else NULL */
    bool built_in; /* and so its name is enough to write */
} Recipe;

/* The ids of the built-in methods that are data. */
extern const char *const RECIPE_NAMES[];

/* If the scenario's `method` names a file, this puts the file's keys in its place. */
void recipe_inline(const Files *files, Report *report, Node *scenario);

/* From the value of `method`, which may be NULL. It reads no file. */
Recipe recipe_read(Report *report, const Node *node);
void recipe_clear(Recipe *recipe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recipe, recipe_clear)

/* The value of `method` that gives it again, with no file. */
Node *recipe_write(const Recipe *recipe);

/* The scenario's own value for a key; or else the method's, which may be NULL too. */
const Node *recipe_default(const Recipe *recipe, const Node *scenario, const char *key);
