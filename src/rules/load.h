/* The parts of rules_load that have files of their own. */
#pragma once

#include "rules/rules.h"

/* Lays a method's `terrain` and `effects` on the rules' trees, before any house rules, and keeps a copy of both. */
void rules_take_method(Rules *rules, Report *report, const Node *method);

/* Reads the `hexes`, once the terrains are known. Returns a landscape_bit for each that is one of data/periods.yaml,
 * and so has that file's steps and affinities. A club's own hex of the same name has neither. */
guint64 landscapes_read(Rules *rules, Report *report);
void steps_read(Rules *rules, Report *report, guint64 of_periods);

/* Reads the rules' `affinities`, once their terrains and landscapes are known. The first `built_in` have our names. */
void affinities_read(Rules *rules, Report *report, int built_in, guint64 of_periods);
