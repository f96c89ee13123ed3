/* From a tree to a method. */
#pragma once

#include "method/method.h"

/* Without `objectives`, the method's own are checked and then dropped. After faults the result must not be run. */
Method *method_read(Report *report, const Node *tree, const Rules *rules, const Battle *battle, bool objectives);
void method_free(Method *method);
