/* The parts of rules_load that have files of their own. */
#pragma once

#include "rules/rules.h"

/* Lays a method's `terrain` and `effects` on the rules' trees, before any house rules, and keeps a copy of both. */
void rules_take_method(Rules *rules, Report *report, const Node *method);

/* landscape.c: the `hexes`, once the terrains are known; and then the `exchange`. */
void landscapes_read(Rules *rules, Report *report);
void steps_read(Rules *rules, Report *report);

/* Reads the rules' `affinities`, once their terrains and landscapes are known. The first `built_in` have our names. */
void affinities_read(Rules *rules, Report *report, int built_in);
