/* The parts of a method in words. Each `char *` belongs to the caller. */
#pragma once

#include "method/method.h"

/* "hill or woods", from a list of terrains and tags; "all pieces" for NULL. */
char *explain_kinds(const Rules *rules, const Node *list);

/* "6 × 4″, in the north half", or "". */
char *explain_placing(const PlacingTerms *placing);

/* "in the north half", "more than 12″ from the centre". */
char *explain_region(const MethodRegion *region, bool outside);

/* "field and hedge", "a throw on “height”". */
char *explain_term(const Term *term);

/* With `order`, as a step of its own: "in each square, throw D3 times on “country”". */
char *explain_action(const Action *action, bool order);
