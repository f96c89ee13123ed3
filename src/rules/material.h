/* What hills are cut from, and how many plies of it make one hide on the table what it hides in the rules. */
#pragma once

#include "rules/rules.h"

typedef struct {
    double thickness_mm, figure_mm; /* each 0 if it is not known */
    int plies[LIMIT_LAYERS];        /* in all, of ground that is one layer high, two, and so on */
    bool true_to_rules;             /* a hill of it is meant to hide on the table what it hides in the rules */
    Span span;                      /* where the thickness was given */
} Material;

/* Each takes the value of its key or flag, and gives `fallback` for NULL or after a fault. */
double thickness_read(Report *report, const Node *node, double fallback);
double figures_read(Report *report, const Node *node, double fallback);

/* One ply to a layer, unless both sizes are known. */
Material material_plan(const Rules *rules, double thickness_mm, double figure_mm);

/* Gives every layer the same plies, as near as may be to the rules' layer, whatever that then hides. */
void material_even_out(Material *material, const Rules *rules);

static inline bool material_counts_plies(const Material *material)
{
    return material->thickness_mm > 0 && material->figure_mm > 0;
}

/* Reports an error if a layer would take more plies than anyone would cut. */
void material_check(const Material *material, Report *report);

/* For one layer of a stack. A body is always a low hill, and with its crown a medium one, so loose layers serve for
 * all three. */
int material_plies(const Material *material, const Stack *stack, int layer);

/* For one level of a landform, counted from 0. */
int material_level_plies(const Material *material, int level);

/* How tall a hill of this many layers stands. */
double material_height_mm(const Material *material, int layers);

/* In the units of the thickness. */
ShortText material_length(const Material *material, double mm);

/* A height in the rules, at the figures' scale. */
double material_scaled_mm(const Material *material, double feet);

/* The tallest creature that such a hill hides on the table but not in the rules, as it may if plies are thick; or NULL.
 */
const Creature *material_overshoot(const Material *material, const Rules *rules, int layers);

/* Whether it is thick enough to be given a slope. */
bool material_is_foam(const Material *material);
