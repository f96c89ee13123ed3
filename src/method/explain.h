/* A method in words, so that players can follow it with their own dice. Each `char *` belongs to the caller. */
#pragma once

#include "method/method.h"

/* "hill or woods", from a list of terrains and tags; "all pieces" for NULL. */
char *explain_kinds(const Rules *rules, const Node *list);

/* "6 × 4″, in the north half", or "". */
char *explain_placing(const PlacingTerms *placing);

/* "in the north half", "more than 12″ from the centre". */
char *explain_tract(const Tract *tract, bool outside);

/* Gives a sound method its `procedure`, and each step its words. */
void explain_method(Method *method, const Node *tree, const Rules *rules, const Battle *battle);
