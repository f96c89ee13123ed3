/* What a job reads: a scenario or a saved table, with its rules, theme, paper and material, and the options laid over
 * them. */
#pragma once

#include "api/order.h"
#include "rules/material.h"
#include "select/select.h"

typedef struct {
    StackStore *stacks; /* borrowed, and may be NULL */
    Node *tree;         /* the file's; what follows borrows from it */
    Rules *rules;
    Scenario *scenario;   /* NULL for a saved table, until input_scenario is asked */
    Selection *selection; /* for a scenario's own seed; NULL for a saved table */
    Node *released;       /* and from it, the scenario that input_sequel gives; NULL until that is asked */
    Scenario *sequel;
    Table *saved; /* NULL for a scenario */
    Theme *theme; /* to print with */
    Paper paper;
    Material material; /* as the file has it */
    const Node *print; /* its stored options; NULL unless they are sound */
    Node *style;       /* the paper, theme, material and `print` that the file itself has, to be saved with a table */
    Node *restyle;     /* the paper and theme that options put in their place */
} Input;

/* `source` may be NULL, for options alone. False after a fault; clear the input either way. */
bool input_read(Input *input, const Host *host, Report *report, const Source *source, const Order *order);
void input_clear(Input *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Input, input_clear)

/* The scenario, or the one that a saved table was rolled from. NULL after a fault. */
const Scenario *input_scenario(Input *input, Report *report);

/* The scenario for other tables than its own: with whatever is not locked let go. It must have been read already. */
const Scenario *input_sequel(Input *input, const Files *files);

/* What the table was laid to. For a saved table whose scenario is lost or broken, 0. */
double input_spacing_mm(const Input *input);

/* The saved text of a table rolled or loaded from this input. A loaded one is a copy of its file, so that it keeps
 * its format and any keys of the user's own. */
char *input_save(const Input *input, const Table *table);

/* Adds `rules` and the style, as the options have it, to a written scenario, so that it stands alone. */
void input_complete(const Input *input, Node *scenario);
