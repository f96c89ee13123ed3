/* The terrain that a method brings, and the built-in rules that it leaves behind. */
#pragma once

#include "rules/rules.h"

/* Lays a method's `terrain` and `effects` on the rules' trees, before any house rules, and keeps a copy of both. */
void rules_take_method(Rules *rules, Report *report, const Node *method);
