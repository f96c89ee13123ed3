/* A whole method set out for its chart, so that players can follow it with their own dice. */
#pragma once

#include "method/method.h"

/* Gives a sound method its `procedure`, and each step its words. */
void write_chart_text(Method *method, const Node *tree, const Rules *rules, const Battle *battle);
