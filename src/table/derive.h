/* From a description to its features. Nothing here depends on the scenario's seed. */
#pragma once

#include "table/description.h"

/* Fills in the features of a description that has a position, cut to the table. Reports whatever stops it. */
void derive_features(Report *report, Description *description, const Battle *battle);

/* The feature for a description with a size and no position, about its own origin. Its shape is `shape`, or for a stack
 * the first from there on that has room for its layers. NULL if it cannot be made. */
Feature *derive_form(const Description *description, const Battle *battle, guint32 shape);
